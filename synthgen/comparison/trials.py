"""Training and testing every arm with every seed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from synthgen.comparison.arms import ArmPlan
from synthgen.comparison.results import Outcome
from synthgen.core.progress import progress_bar
from synthgen.detector.examples import examples_of
from synthgen.detector.model_file import detector_from
from synthgen.detector.rows import is_background
from synthgen.detector.schedule import Schedule
from synthgen.evaluation.bench import Bench
from synthgen.evaluation.candidates import train_one
from synthgen.evaluation.firing import Trigger
from synthgen.evaluation.scored import Judge


def outcomes_of(
    bench: Bench,
    plans: Mapping[int, Sequence[ArmPlan]],
    schedule: Schedule,
    trigger: Trigger,
    target_an_hour: float,
    workers: int,
) -> dict[str, list[Outcome]]:
    """By arm, and then by seed. Two arms with the same clips share one detector."""
    jobs = list(dict.fromkeys((seed, frozenset(plan.clips)) for seed, own in plans.items() for plan in own))
    quiet, done = replace(bench, progress=False), {}
    with progress_bar("Detectors", len(jobs), bench.progress) as advance:
        # A few at a time, since each one's windows take memory.
        for start in range(0, len(jobs), workers):
            group = jobs[start : start + workers]
            calls = [
                (bench.bank, examples_of(bench.rows, sorted(clips), bench.bank), schedule, seed)
                for seed, clips in group
            ]
            for job, content in zip(group, quiet.map(train_one, calls, ""), strict=True):
                done[job] = _outcome(quiet, content, trigger, target_an_hour)
                advance(1)
    outcomes = defaultdict(list)
    for seed, own in plans.items():
        for plan in own:
            outcomes[plan.name].append(done[seed, frozenset(plan.clips)])
    return outcomes


def _outcome(bench: Bench, content: bytes, trigger: Trigger, target_an_hour: float) -> Outcome:
    clips = [
        clip
        for clip, row in enumerate(bench.rows)
        if (row["split"] == "validation" and is_background(row)) or (row["split"], row["origin"]) == ("test", "real")
    ]
    scored = bench.scored(detector_from(content), clips, trigger)
    threshold, test = Judge(scored).threshold(target_an_hour), scored.where(split="test")
    background = test.where(is_background)
    alarms = len(background.firings(threshold.value))
    return Outcome(test.where(label=1).peaks < threshold.value, alarms, background.hours, threshold.note)
