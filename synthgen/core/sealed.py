"""Cached files that are too big to read through on each use, such as prepared models."""

import zlib
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from synthgen.core.files import whole_or_absent, write_text

CHUNK_BYTES = 1 << 20


def sealed_file(path: Path, make: Callable[[], bytes]) -> Path:
    """Made if it is missing or does not match the checksum beside it. A process reads it through only once."""
    seal = path.with_suffix(".crc32")
    if not (path.exists() and seal.exists() and seal.read_bytes() == b"%d" % _crc32(path, path.stat().st_mtime_ns)):
        content = make()
        # The seal first, so that another run never meets the file without it.
        write_text(seal, str(zlib.crc32(content)))
        with whole_or_absent(path) as unfinished:
            unfinished.write_bytes(content)
    return path


@lru_cache
def _crc32(path: Path, modified_ns: int) -> int:
    checksum = 0
    with path.open("rb") as file:
        for chunk in iter(partial(file.read, CHUNK_BYTES), b""):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
