"""One recording of a source, and what the source says about it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from synthgen.core.plan import Kind, Split


@dataclass(frozen=True)
class Details:
    """What is not known is None. Most of these become the columns of the same names."""

    text: str | None = None
    speaker: str | None = None
    accent: str | None = None
    gender: str | None = None
    age_band: str | None = None
    device: str | None = None
    distance_m: float | None = None
    room: str | None = None
    language: str | None = None
    source: str | None = None
    licence: str | None = None
    phrase_start_s: float | None = None
    phrase_end_s: float | None = None
    kind: Kind | None = None
    split: Split | None = None
    origin: str | None = None


@dataclass(frozen=True)
class Entry:
    name: str  # within its source
    audio: Path | bytes
    details: Details = Details()

    @property
    def size_bytes(self) -> int:
        return len(self.audio) if isinstance(self.audio, bytes) else self.audio.stat().st_size


@dataclass(frozen=True)
class Problem:
    name: str
    cause: str


@dataclass
class Listing:
    entries: Iterable[Entry]
    count: int | None  # None for a stream
    skipped: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unused_columns: set[str] = field(default_factory=set)


def storable(file_name: str) -> str:
    """A name from an old archive may not be valid Unicode."""
    return os.fsencode(file_name).decode(errors="replace")
