"""Making sure that an output folder is ours to write in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

from synthgen.core import store
from synthgen.core.errors import SynthgenError
from synthgen.core.files import PARTIAL_PATTERN
from synthgen.core.store import Location
from synthgen.shards.claims import CLAIM, claimed, holds_claim
from synthgen.shards.manifest import MANIFEST_FILE, STAGING_FOLDER, Manifest, read_manifest
from synthgen.shards.share import WHOLE, Share
from synthgen.shards.staging import READY_FILE, settle

# What a fresh clone of a hub repository, a new volume or a file browser leaves in an empty folder.
HARMLESS = {STAGING_FOLDER, ".DS_Store", ".git", ".gitattributes", ".gitkeep", "Thumbs.db", "lost+found"}


def existing_manifest(folder: Location) -> Manifest | None:
    """None for a folder that is absent or empty. One that holds anything but a dataset is refused."""
    nearest = folder
    if isinstance(folder, Path):
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if store.is_file(nearest):
        raise SynthgenError(f"{nearest} is a file. Give a new or empty folder.")
    if store.exists(folder / STAGING_FOLDER / READY_FILE):
        with locked(folder):
            pass
    # Listed once, since another job may be starting the dataset.
    if MANIFEST_FILE in (names := store.entries(folder)):
        return read_manifest(folder)
    if isinstance(nearest, Path) and not os.access(nearest, os.W_OK):
        raise SynthgenError(f"{nearest} cannot be written to. Give another folder.")
    for name in names:
        if not (name in HARMLESS or fnmatch(name, PARTIAL_PATTERN) or CLAIM.fullmatch(name)):
            raise SynthgenError(f"{folder} holds other files, such as {name!r}. Give a new or empty folder.")
    return None


@contextmanager
def locked(folder: Location, share: Share = WHOLE) -> Iterator[None]:
    """A run that has the whole dataset settles what an earlier one left half done."""
    with claimed(folder, share):
        if share != WHOLE:
            yield
            return
        remove_partial_files(folder)
        remove_partial_files(folder / "data")
        settle(folder)
        try:
            yield
        finally:
            # What is staged may now be the work of a run that took over.
            if holds_claim(folder):
                settle(folder)


@contextmanager
def locked_dataset(folder: Location) -> Iterator[Manifest]:
    """Its manifest once the lock is held. A folder that is no dataset is refused before anything is written in it."""
    read_manifest(folder)
    with locked(folder):
        yield read_manifest(folder)


def remove_partial_files(folder: Location) -> None:
    for name in store.entries(folder):
        if fnmatch(name, PARTIAL_PATTERN):
            store.remove(folder / name)
