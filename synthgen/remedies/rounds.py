"""The account of an unattended run, and when it stops."""

from dataclasses import dataclass

from synthgen.core.errors import SynthgenError
from synthgen.evaluation.report import Report
from synthgen.evaluation.slices import SPEAKER_COLUMNS
from synthgen.remedies.outcome import Round, TopUp

MOST_ROUNDS = 20


@dataclass(frozen=True)
class Limits:
    miss_pct: float
    top_ups: int
    clips_a_round: int
    clips: int

    def __post_init__(self) -> None:
        if not 0 <= self.miss_pct <= 100:
            raise SynthgenError(f"--target-misses is a percentage, from 0 to 100, not {self.miss_pct}.")
        if not 0 <= self.top_ups <= MOST_ROUNDS:
            raise SynthgenError(f"--rounds must be from 0 to {MOST_ROUNDS}, not {self.top_ups}.")
        if self.clips < 0:
            raise SynthgenError(f"--budget is a count of clips, not {self.clips}.")


def with_round(so_far: TopUp, folder: str, report: Report, limits: Limits) -> TopUp:
    origin, figures = report.judged_on("validation")
    groups = {f"{each.column}: {each.group}": each.pct for each in figures.slices if each.column in SPEAKER_COLUMNS}
    misses = {name: pct for name, pct in ({"everyone": figures.misses.pct} | groups).items() if pct is not None}
    worst = max(misses, key=misses.__getitem__)
    latest = Round(folder=folder, miss_pct=misses["everyone"], worst_group=worst, worst_miss_pct=misses[worst])
    rounds, met = [*so_far.rounds, latest], misses[worst] <= limits.miss_pct
    reasons = {"target": met, "rounds": len(rounds) > limits.top_ups, "budget": so_far.new_clips >= limits.clips}
    return so_far.model_copy(
        update={
            "rounds": rounds,
            "chosen_on": origin,
            "best_round": min(rounds, key=lambda each: (each.worst_miss_pct, each.miss_pct)).folder,
            "target_met": met,
            "stopped_by": next((reason for reason, holds in reasons.items() if holds), None),
        }
    )


def with_top_up(so_far: TopUp, latest: TopUp) -> TopUp:
    *earlier, last = so_far.rounds
    return so_far.model_copy(
        update={
            "rounds": [*earlier, last.model_copy(update={"added_clips": latest.new_clips})],
            "failing": list(dict.fromkeys(so_far.failing + latest.failing)),
            "nothing_for": list(dict.fromkeys(so_far.nothing_for + latest.nothing_for)),
            "added": so_far.added + latest.added,
            "stopped_by": None if latest.added else "nothing to add",
        }
    )
