"""`synthgen cache`."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from synthgen.core.array_cache import BUCKETS, SHELVES, entries, limit_bytes, trim
from synthgen.core.files import PARTIAL_PATTERN, cache_path

UNLIMITED = ("models", "lexicons", "rooms", "noise")


@dataclass(frozen=True)
class Cache:
    folder: Path
    size_mb: dict[str, float]  # by what is kept
    limit_mb: float
    other_mb: float  # prepared models, word lists and decoded recordings


def cache(*, clear: bool = False) -> Cache:
    """What the cache holds of takes, transcripts, rooms and features. With `clear`, they are removed first."""
    limit_mb = limit_bytes() / 1e6
    if clear:
        for bucket in BUCKETS:
            trim(bucket, 0)
        # A killed `train` leaves its joined features behind.
        for leftover in cache_path("features").glob(PARTIAL_PATTERN):
            shutil.rmtree(leftover, ignore_errors=True)
    size_mb: dict[str, float] = {
        shelf: sum(entry.size_bytes for bucket in BUCKETS for entry in entries(shelf, bucket)) / 1e6
        for shelf in SHELVES
    }
    others = [file for name in UNLIMITED for file in cache_path(name).rglob("[!.]*") if file.is_file()]
    return Cache(cache_path(), size_mb, limit_mb, sum(file.stat().st_size for file in others) / 1e6)
