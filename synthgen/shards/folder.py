"""Making sure that an output folder is ours to write in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from synthgen.core.errors import SynthgenError
from synthgen.core.files import PARTIAL_PATTERN
from synthgen.shards.manifest import MANIFEST_FILE, STAGING_FOLDER, Manifest, read_manifest
from synthgen.shards.staging import READY_FILE, settle

LOCK_FILE = ".synthgen.lock"
# What a fresh clone of a hub repository, a new volume or a file browser leaves in an empty folder.
HARMLESS = {LOCK_FILE, STAGING_FOLDER, ".DS_Store", ".git", ".gitattributes", ".gitkeep", "Thumbs.db", "lost+found"}


def existing_manifest(folder: Path) -> Manifest | None:
    """None for a folder that is absent or empty. One that holds anything but a dataset is refused."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise SynthgenError(f"{nearest} is a file. Give a new or empty folder.")
    if (folder / STAGING_FOLDER / READY_FILE).exists():
        with locked(folder):
            pass
    if (folder / MANIFEST_FILE).exists():
        return read_manifest(folder)
    if not os.access(nearest, os.W_OK):
        raise SynthgenError(f"{nearest} cannot be written to. Give another folder.")
    for entry in folder.glob("*"):
        if entry.name not in HARMLESS and not entry.match(PARTIAL_PATTERN):
            raise SynthgenError(f"{folder} holds other files, such as {entry.name!r}. Give a new or empty folder.")
    return None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The operating system frees the lock if the run dies; the next run settles what it left half done."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / LOCK_FILE).acquire(blocking=False)
    except Timeout as error:
        raise SynthgenError(f"Another run is writing to {folder}. Wait for it, or use another folder.") from error
    with held:
        for leftover in [*folder.glob(PARTIAL_PATTERN), *folder.glob(f"data/{PARTIAL_PATTERN}")]:
            leftover.unlink()
        settle(folder)
        try:
            yield
        finally:
            settle(folder)


@contextmanager
def locked_dataset(folder: Path) -> Iterator[Manifest]:
    """Its manifest once the lock is held. A folder that is no dataset is refused before it gets a lock file."""
    read_manifest(folder)
    with locked(folder):
        yield read_manifest(folder)
