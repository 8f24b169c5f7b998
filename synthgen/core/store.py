"""A dataset's folder and files, on this machine or at an fsspec URL."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import has_magic
from pathlib import Path
from traceback import walk_tb
from typing import IO, Any
from warnings import catch_warnings

from upath import UPath
from upath.implementations.cloud import CloudPath

from synthgen.core.errors import RunError, SynthgenError
from synthgen.core.files import URL, StrPath, partial_name, whole_or_absent

Location = Path | UPath
StrLocation = StrPath | UPath

# fsspec would read 50 MB ahead, and so fetch a whole shard for the sake of its footer.
READ_AHEAD_BYTES = 262_144


def location_of(given: StrLocation) -> Location:
    """A URL is tried at once, so that a mistake in it or in the credentials is found before any work."""
    if not (url := URL.match(text := str(given))):
        return Path(text).expanduser()
    if not url["protocol"].endswith("//"):
        raise SynthgenError(f"A URL starts {url['protocol']}/, with two slashes. In Python, give it as text.")
    options = given.storage_options if isinstance(given, UPath) else {}
    try:
        # UPath warns of each protocol that it has no class of its own for.
        with catch_warnings(action="ignore"):
            # Other runs write here too, so a remembered listing would be wrong.
            folder: UPath = UPath(text, **{**options, "use_listings_cache": False})
        if has_magic(folder.path):
            raise ValueError("fsspec takes *, ? and [ for wildcards")
        if folder.protocol in ("file", "local"):
            return Path(folder.path)
        if isinstance(folder, CloudPath):
            _refuse_missing_bucket(folder)
        with suppress(FileNotFoundError):
            folder.fs.ls(folder.path)
    # Each store's client has errors of its own.
    except Exception as error:
        shown = URL.sub(r"\g<protocol>", text)
        raise SynthgenError(f"Cannot use {shown}: {str(error).rstrip('.')}. Check the URL and credentials.") from error
    return folder


def _refuse_missing_bucket(folder: CloudPath) -> None:
    if not folder.drive:
        raise ValueError("it names no bucket")
    try:
        folder.fs.info(folder.drive)
    except PermissionError:
        # Credentials may reach a folder and not the bucket around it.
        pass
    except FileNotFoundError as error:
        raise ValueError(f"there is no bucket named {folder.drive!r}") from error


@contextmanager
def _failures_named() -> Iterator[None]:
    """A store that fails must not pass for a damaged file. Its errors are known only by where they came from."""
    try:
        yield
    except (FileNotFoundError, SynthgenError):
        raise
    except Exception as error:
        modules = (frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__))
        if any(name.startswith("fsspec.") and name != "fsspec.implementations.local" for name in modules):
            cause = str(error).rstrip(".")
            raise RunError(f"The store failed: {cause}. The same command goes on from here.") from error
        raise


@_failures_named()
def exists(path: Location) -> bool:
    return path.exists()


def is_file(path: Location) -> bool:
    """fsspec's own test says no when the store fails, so `exists` asks first."""
    return exists(path) and path.is_file()


@_failures_named()
def entries(folder: Location) -> dict[str, dict[str, Any]]:
    """What fsspec tells of each entry, by name, from one request. An absent folder has none."""
    path = UPath(folder)
    with suppress(FileNotFoundError):
        found = {each["name"].rstrip("/"): each for each in path.fs.ls(path.path, detail=True)}
        # An object store may list a marker of the folder itself.
        return {name.rpartition("/")[2]: each for name, each in found.items() if name != path.path.rstrip("/")}
    return {}


@contextmanager
def opened(path: Location) -> Iterator[IO[bytes]]:
    with (
        _failures_named(),
        path.open("rb") if isinstance(path, Path) else path.open("rb", block_size=READ_AHEAD_BYTES) as file,
    ):
        yield file


@_failures_named()
def read(path: Location) -> bytes:
    return path.read_bytes()


@_failures_named()
def make_folder(folder: Location) -> None:
    """Object stores have no folders, and would make a mistyped bucket."""
    if not isinstance(folder, CloudPath):
        UPath(folder).fs.makedirs(UPath(folder).path, exist_ok=True)


@_failures_named()
def write(path: Location, content: bytes) -> None:
    """The file is whole or absent, even after a power cut."""
    if isinstance(path, Path):
        with whole_or_absent(path) as partial, partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    elif isinstance(path, CloudPath):
        # An object appears only once all of it has arrived.
        path.fs.pipe_file(path.path, content)
    else:
        make_folder(path.parent)
        (uploaded := path.with_name(partial_name())).write_bytes(content)
        move(uploaded, path)


@_failures_named()
def overwrite(path: Location, content: bytes) -> None:
    """In place, for a file that may be seen half written."""
    path.write_bytes(content)


@_failures_named()
def move(source: Location, target: Location) -> None:
    if isinstance(source, Path):
        source.replace(str(target))
    else:
        source.fs.mv(source.path, UPath(target).path)


@_failures_named()
def remove(path: Location) -> None:
    path.unlink(missing_ok=True)


@_failures_named()
def remove_folder(folder: Location) -> None:
    if isinstance(folder, Path):
        shutil.rmtree(folder, ignore_errors=True)
    elif folder.exists():
        folder.fs.rm(folder.path, recursive=True)
