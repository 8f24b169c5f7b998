"""Where synthgen keeps things, and how it writes them."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from synthgen.core.errors import SynthgenError

PARTIAL_PATTERN = ".synthgen-*.partial"
# A protocol has two letters or more, unlike a Windows drive. One slash is what `Path` leaves of two.
URL = re.compile(r"(?P<protocol>[a-zA-Z][\w+.:-]+://?)(?P<user_and_password>[^/]*@)?")
StrPath = str | os.PathLike[str]


def local_path(given: StrPath) -> Path:
    """A URL would be taken for a folder with a colon in its name."""
    if url := URL.match(str(given)):
        raise SynthgenError(f"Only a dataset can be at {url['protocol']}. Give --out a path on this machine.")
    return Path(given).expanduser()


def bundled(folder: str) -> Path:
    """`voices`, `rir` or `recipes`: beside the package in a checkout, inside it in a wheel."""
    package = Path(__file__).parents[1]
    return package / "bundled" / folder if (package / "bundled").is_dir() else package.parent / folder


def cache_path(*parts: str) -> Path:
    return Path(os.environ.get("SYNTHGEN_CACHE") or user_cache_path("synthgen")).expanduser().joinpath(*parts)


def partial_name() -> str:
    return PARTIAL_PATTERN.replace("*", uuid4().hex)


@contextmanager
def whole_or_absent(path: Path) -> Iterator[Path]:
    """A temporary name to write to, which becomes `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(partial_name())
    try:
        yield partial
        partial.replace(path)
    except OSError as error:
        # Name the file that the user knows.
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


def read_text(path: Path, max_bytes: int) -> str:
    """A file of the user's, with any line endings and with or without a byte-order mark."""
    if path.stat().st_size > max_bytes:
        raise SynthgenError(f"{path} is over the limit of {max_bytes // 1_000_000} MB. Use a part of it.")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise SynthgenError(f"{path} is not UTF-8 text. Save it as plain text in UTF-8.") from error


def write_text(path: Path, text: str) -> None:
    with whole_or_absent(path) as partial:
        partial.write_text(text, encoding="utf-8")


def refuse_used_folder(folder: Path) -> None:
    if folder.is_file() or any(not entry.match(PARTIAL_PATTERN) for entry in folder.glob("*")):
        raise SynthgenError(f"{folder} is already there, and is not an empty folder. Give --out a new one.")


@contextmanager
def whole_or_absent_folder(folder: Path) -> Iterator[Path]:
    """A temporary folder, whose contents appear in `folder` only if the block ends well. That must be new or empty."""
    refuse_used_folder(folder)
    is_new, partial = not folder.exists(), folder / PARTIAL_PATTERN.replace("*", "folder")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    try:
        yield partial
        for entry in list(partial.iterdir()):
            entry.replace(folder / entry.name)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
        if is_new and not any(folder.iterdir()):
            folder.rmdir()
