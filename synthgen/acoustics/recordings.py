"""A user's folder of room responses or noise, decoded once and then read piecemeal."""

import logging
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from synthgen.core import local
from synthgen.core.audio import Samples, read_audio
from synthgen.core.errors import SynthgenError
from synthgen.core.files import cache_path
from synthgen.core.plan import Recording
from synthgen.core.progress import progress_bar
from synthgen.core.sealed import sealed_file
from synthgen.core.seeds import digest
from synthgen.core.tables import read_table

log = logging.getLogger(__name__)


def import_folder(folder: str, role: str, tidy: Callable[[Samples], Samples], progress: bool) -> list[Recording]:
    """Caches each file as `tidy` leaves it. A file for which that raises ValueError is named and skipped."""
    root = local.locate(folder)
    files = local.audio_files(root)
    usable, skipped = [], []
    with progress_bar(f"Reading {role}", len(files), progress) as advance:
        for file in files:
            recording = Recording(folder, file.relative_to(root).as_posix())
            try:
                sealed_file(_decoded_path(recording, role), partial(_as_npy, file, tidy))
                usable.append(recording)
            except ValueError as problem:
                skipped.append(f"{recording.name!r}: {problem}")
            advance(1)
    if not usable:
        raise SynthgenError(f"No file in {root} can be used for {role}. For example, {skipped[0]}.")
    for problem_text in skipped:
        log.warning("Skipped %s.", problem_text)
    return usable


def decoded(recording: Recording, role: str) -> NDArray[np.float16]:
    samples: NDArray[np.float16] = np.load(_decoded_path(recording, role), mmap_mode="r")
    return samples


def by_subfolder(recordings: list[Recording]) -> list[list[Recording]]:
    """Files that share a subfolder stay together; the others, and those of a lone subfolder, stand alone."""
    lone = len({Path(recording.name).parent for recording in recordings}) == 1
    groups = defaultdict(list)
    for recording in recordings:
        groups[recording.name if lone or "/" not in recording.name else recording.name.rpartition("/")[0]].append(
            recording
        )
    return list(groups.values())


def by_room(recordings: list[Recording]) -> list[list[Recording]]:
    """As the `room` column of the folder's metadata.csv has them, or else by subfolder."""
    table, rooms = local.locate(recordings[0].folder) / "metadata.csv", {}
    if table.is_file():
        rooms = {
            row.get("file_name"): row.get("room") for row in read_table(table, ("file_name", "room"), ["file_name"])
        }
    groups = defaultdict(list)
    for recording in recordings:
        groups[(rooms.get(recording.name) or "").casefold()].append(recording)
    return [*by_subfolder(groups.pop("", [])), *groups.values()]


def _as_npy(file: Path, tidy: Callable[[Samples], Samples]) -> bytes:
    np.save(stream := BytesIO(), tidy(_audible(read_audio(file))).astype(np.float16))
    return stream.getvalue()


def _audible(samples: Samples) -> Samples:
    if not samples.any():
        raise ValueError("it is silent")
    return samples / np.float32(np.abs(samples).max())


def _decoded_path(recording: Recording, role: str) -> Path:
    return cache_path(role, digest(recording.folder), f"{digest(recording.name)}.npy")
