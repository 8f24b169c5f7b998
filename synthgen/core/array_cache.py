"""Arrays that are dear to make, kept between workers and runs, up to a limit."""

import math
import os
import re
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from synthgen.core.errors import SynthgenError
from synthgen.core.files import PARTIAL_PATTERN, cache_path, whole_or_absent

Arrays = dict[str, NDArray[Any]]
Shelf = Literal["takes", "transcripts", "simulated-rooms", "features"]

SHELVES: tuple[Shelf, ...] = get_args(Shelf)
LIMIT_VARIABLE, USUAL_LIMIT_GB = "SYNTHGEN_CACHE_GB", 10
# Keys are hashes, so these fill evenly. Each keeps to its part of the limit, and no writer needs to see the others.
BUCKETS = [f"{number:02x}" for number in range(256)]
ENTRY_NAME = re.compile(r"[0-9a-f]{16}\.npz")
CHECKSUM_BYTES = 4
DISK_BLOCK_BYTES = 4096
ABANDONED_AFTER_S = 600


class Entry(NamedTuple):
    used_at_s: float
    size_bytes: int
    path: str


def limit_bytes() -> int:
    written = os.environ.get(LIMIT_VARIABLE) or str(USUAL_LIMIT_GB)
    with suppress(ValueError):
        if 0 <= float(written) < math.inf:
            return round(float(written) * 1e9)
    raise SynthgenError(f"{LIMIT_VARIABLE} must be a number of gigabytes, such as 10 or 0.5, not {written!r}.")


def entry_path(shelf: Shelf, key: str) -> Path:
    return cache_path(shelf, key[:2], f"{key}.npz")


def stored_arrays(shelf: Shelf, key: str) -> Arrays | None:
    try:
        content = (path := entry_path(shelf, key)).read_bytes()
    except OSError:
        return None
    if content[-CHECKSUM_BYTES:] != _checksum(archive := content[:-CHECKSUM_BYTES]) or not archive:
        return None
    # In a cache that is shared, another user's entry cannot be marked as used.
    with suppress(OSError):
        os.utime(path)
    with np.load(BytesIO(archive)) as stored:
        return dict(stored)


def cached_arrays(shelf: Shelf, key: str, make: Callable[[], Arrays]) -> Arrays:
    """A missing or damaged entry is made again. Those that were used longest ago make room for it."""
    if stored := stored_arrays(shelf, key):
        return stored
    arrays = make()
    np.savez(archive := BytesIO(), allow_pickle=False, **arrays)
    with whole_or_absent(entry_path(shelf, key)) as partial:
        partial.write_bytes(archive.getvalue() + _checksum(archive.getvalue()))
    trim(key[:2], limit_bytes() // len(BUCKETS))
    return arrays


def _checksum(archive: bytes) -> bytes:
    """The archive's own leave out its list of contents, and numpy does not always read as far as them."""
    return zlib.crc32(archive).to_bytes(CHECKSUM_BYTES)


def trim(bucket: str, room_bytes: int) -> None:
    for entry in sorted((entry for shelf in SHELVES for entry in entries(shelf, bucket)), reverse=True):
        if (room_bytes := room_bytes - entry.size_bytes) < 0:
            # Another worker may have removed it, or on Windows be reading it.
            with suppress(OSError):
                Path(entry.path).unlink()


def entries(shelf: Shelf, bucket: str) -> Iterator[Entry]:
    """Only files of ours, among them those that a killed run left unfinished."""
    with suppress(FileNotFoundError), os.scandir(cache_path(shelf, bucket)) as files:
        for file in files:
            with suppress(FileNotFoundError):
                facts = file.stat()
                if ENTRY_NAME.fullmatch(file.name) or (
                    fnmatch(file.name, PARTIAL_PATTERN) and time.time() - facts.st_mtime > ABANDONED_AFTER_S
                ):
                    blocks = math.ceil(facts.st_size / DISK_BLOCK_BYTES) or 1
                    yield Entry(facts.st_mtime, blocks * DISK_BLOCK_BYTES, file.path)
