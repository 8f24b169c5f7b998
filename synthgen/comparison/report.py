"""What `report.json` of `synthgen gap` holds."""

from typing import Literal

from synthgen.evaluation.report import AlarmRate, Part, Share

Section = Literal["full", "equal", "subset", "curve"]


class Difference(Part):
    """In points of misses, with its 95% interval. Above 0 is worse."""

    points: float
    low_points: float
    high_points: float


class Misses(Share):
    """The mean over the seeds. Its interval resamples both speakers and seeds."""

    gap: Difference | None = None
    """From the arm that this one is compared with, on the same speakers."""


class GroupMisses(Misses):
    column: str
    group: str


class Arm(Part):
    """One training set."""

    name: str
    section: Section
    compared_with: str | None
    real_takes: int
    synthetic_takes: int
    """Distinct utterances of the phrase; each may be in several scenes."""
    misses: Misses
    miss_pct_by_seed: list[float]
    false_alarms: AlarmRate
    """On the real test negatives, as a mean over the seeds."""
    slices: list[GroupMisses]


class Worth(Part):
    """How many real recordings train as good a detector as the synthetic set does."""

    real_takes: int | None
    """Null where that lies off the curve."""
    statement: str


class Spread(Part):
    p5: float
    median: float
    p95: float


class Trait(Part):
    name: str
    real: Spread
    synthetic: Spread


class Band(Part):
    """Its share of the phrase's power, as a mean over the clips."""

    centre_hz: float
    real_db: float
    synthetic_db: float


class Audio(Part):
    """The phrase itself, in the clearest clip of each take."""

    takes: int
    """Of each origin."""
    traits: list[Trait]
    spectrum: list[Band]
    embedding_distance: float
    """Fréchet's, between the synthetic takes' mean embeddings and the real ones'."""
    real_embedding_distance: float
    """The same between two halves of the real speakers, which is what no difference looks like."""


class GapReport(Part):
    """Detectors trained on different parts of one dataset, tested on the same real speakers."""

    kind: Literal["gap"] = "gap"
    schema_version: Literal[1] = 1
    phrase: str
    dataset_fingerprint: str
    seeds: list[int]
    target_false_alarms_an_hour: float
    patience: int
    pause_s: float
    arms: list[Arm]
    worth: Worth
    audio: Audio | None
    notes: list[str]
