"""What `synthgen topup` returns, and writes as JSON."""

from typing import Literal

from pydantic import Field

from synthgen.evaluation.report import Origin, Part

JSON_FILE = "topup.json"


class Addition(Part):
    name: str
    """`synthgen remove` takes it out by this."""
    aim: str
    clips: int


class Round(Part):
    """One training, its misses on validation, and what was added after it."""

    folder: str
    miss_pct: float
    worst_group: str
    """Of everyone, and of each accent, age band and gender with enough speakers."""
    worst_miss_pct: float
    added_clips: int = 0


class TopUp(Part):
    """What was added, and in an unattended run how it ended."""

    kind: Literal["topup"] = "topup"
    schema_version: Literal[1] = 1
    failing: list[str]
    """Groups, as `column: value`."""
    nothing_for: list[str]
    """Those that no clips could be made for."""
    added: list[Addition]
    chosen_on: Origin | None = None
    """The validation positives behind the choice."""
    rounds: list[Round] = Field(default_factory=list)
    best_round: str | None = None
    """The folder whose model was copied to `model.onnx`."""
    target_miss_pct: float | None = None
    target_met: bool | None = None
    stopped_by: Literal["target", "rounds", "budget", "nothing to add"] | None = None

    @property
    def new_clips(self) -> int:
        return sum(each.clips for each in self.added)
