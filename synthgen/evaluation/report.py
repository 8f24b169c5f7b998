"""What `report.json` of `synthgen evaluate` holds."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Origin = Literal["real", "synthetic"]
ORIGINS: tuple[Origin, ...] = ("real", "synthetic")
HeldOut = Literal["validation", "test"]
HELD_OUT: tuple[HeldOut, ...] = ("validation", "test")
JSON_FILE, PAGE_FILE = "report.json", "report.html"


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)


class Share(Part):
    """A share of clips, with its 95% interval. Where it cannot be measured, `note` stands in for the numbers."""

    clips: int
    speakers: int | None
    """Null if some clips name no speaker."""
    pct: float | None = None
    low_pct: float | None = None
    high_pct: float | None = None
    note: str | None = None


class Slice(Share):
    """The misses of one group."""

    column: str
    group: str
    worse_than_chance: bool
    """Whether its speakers are missed more than chance explains, beside the column's other groups."""


class AlarmRate(Part):
    """False alarms on general speech and noise, with the exact 95% Poisson interval."""

    alarms: int | float
    hours: float
    an_hour: float | None = None
    low_an_hour: float | None = None
    high_an_hour: float | None = None
    note: str | None = None


class Separation(Part):
    """Of the phrase from one class of other speech, by each clip's highest score."""

    auc: float
    eer_pct: float


class Mocks(Part):
    """Clips with a transcript, classed as the MOCKS test set classes them."""

    setting: Literal["cut_out", "running_speech"]
    relation: Literal["same", "similar", "different"]
    accepted: Share
    from_same: Separation | None


class Event(Part):
    """A clip to listen to."""

    id: str
    score: float
    time_s: float | None
    """Of a false alarm's highest score, within its clip."""
    fired: bool
    text: str | None
    about: str


class Figures(Part):
    """On the audio of one origin in one split, at the report's threshold."""

    misses: Share
    false_alarms: AlarmRate
    slices: list[Slice]
    confusables: dict[str, Share]
    """Those accepted: `all`, and each kind."""
    mocks: list[Mocks]
    worst_misses: list[Event]
    worst_false_alarms: list[Event]
    """The highest scores on general speech and noise, down to ten times the target rate."""


class Point(Part):
    threshold: float
    false_alarms_an_hour: float
    miss_pct: float


class Curve(Part):
    """Misses against false alarms on the test split, on real audio where there is any."""

    positives: Origin
    negatives: Origin
    points: list[Point]


class Threshold(Part):
    value: float
    """A score of at least this counts."""
    chosen_on: list[Origin]
    """The validation negatives behind it. Empty if it was given."""
    hours: float
    note: str | None = None


class Report(Part):
    """How one detector does on one dataset."""

    kind: Literal["evaluation"] = "evaluation"
    schema_version: Literal[1] = 1
    phrase: str
    detector: str
    """Its file's name."""
    dataset_fingerprint: str
    target_false_alarms_an_hour: float
    patience: int
    pause_s: float
    threshold: Threshold
    validation: dict[Origin, Figures]
    test: dict[Origin, Figures]
    curve: Curve | None
    notes: list[str]

    def judged_on(self, split: HeldOut) -> tuple[Origin, Figures]:
        """The real figures, unless there are too few real speakers and synthetic ones can stand in."""
        figures = self.validation if split == "validation" else self.test
        can_stand_in = figures["real"].misses.pct is None and figures["synthetic"].misses.clips
        origin: Origin = "synthetic" if can_stand_in else "real"
        return origin, figures[origin]
