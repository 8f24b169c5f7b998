"""Audio with what is known about it."""

from dataclasses import dataclass

from synthgen.core.audio import Samples
from synthgen.core.plan import Kind


@dataclass(frozen=True)
class Take:
    """Dry speech, and the start and end of its marked phrase."""

    samples: Samples
    marked_s: tuple[float, float] | None


@dataclass(frozen=True)
class Reject:
    """A take that was not kept."""

    reason: str
    voice: str  # the lead of a blend
    text: str
    heard: str | None = None  # by the recogniser
    flac: bytes = b""


@dataclass(frozen=True, kw_only=True)
class Clip:
    """One row of a dataset, real or synthetic. What is unknown is None."""

    id: str
    flac: bytes
    label: int
    kind: Kind
    origin: str
    batch: int
    source: str | None = None
    licence: str | None = None
    phrase: str | None
    duration_s: float
    recording: str | None = None
    offset_s: float | None = None
    text: str | None = None
    phonemes: str | None = None
    language: str | None = None
    phrase_start_s: float | None = None
    phrase_end_s: float | None = None
    take: str | None = None
    speaker: str | None = None
    parents: list[str] | None = None
    engine: str | None = None
    accent: str | None = None
    gender: str | None = None
    age_band: str | None = None
    room: str | None = None
    rt60_s: float | None = None
    distance_m: float | None = None
    noise: str | None = None
    snr_db: float | None = None
    device: str | None = None
    confusable_kind: str | None = None
    phoneme_edits: int | None = None
    doubt: str | None = None
    spec: str | None = None
