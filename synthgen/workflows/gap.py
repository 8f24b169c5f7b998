"""`synthgen gap`."""

import importlib.util
from collections.abc import Iterator, Sequence

from synthgen.comparison.arms import SYNTHETIC, Arms
from synthgen.comparison.audio import compare_audio
from synthgen.comparison.report import GapReport
from synthgen.comparison.results import arm_of, worth_of
from synthgen.comparison.subsets import parse_subset
from synthgen.comparison.trials import outcomes_of
from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath, local_path
from synthgen.core.plan import SPLITS
from synthgen.core.store import StrLocation, location_of
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR, GAP_SEEDS, PATIENCE, PAUSE_S, hours_to_measure
from synthgen.detector.rows import read_rows
from synthgen.detector.schedule import schedule_for, seeds_from
from synthgen.evaluation.bench import bench_of
from synthgen.evaluation.firing import Trigger
from synthgen.evaluation.scored import refuse_without_background
from synthgen.evaluation.shares import unmeasured
from synthgen.phrases.stretches import phonemes_of
from synthgen.pipeline.pool import process_pool, worker_count
from synthgen.reports.measurements import refuse_other_files, write_gap
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import Row

MOST_SUBSETS = 20


def gap(
    dataset: StrLocation,
    out: StrPath | None = None,
    *,
    subsets: Sequence[str] = (),
    seeds: int = GAP_SEEDS,
    seed: int = 0,
    steps: int | None = None,
    false_alarms: float = FALSE_ALARMS_AN_HOUR,
    patience: int = PATIENCE,
    pause: float = PAUSE_S,
    models: StrPath | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> GapReport:
    """Train on synthetic speech, on real and on both, and test all on the same real speakers."""
    folder, trigger, workers = location_of(dataset), Trigger(patience, pause), worker_count(workers)
    all_seeds, subsets = seeds_from(seed, seeds, "--seeds"), [subsets] if isinstance(subsets, str) else subsets
    hours_to_measure(false_alarms)
    manifest, rows = read_manifest(folder), read_rows(folder, SPLITS)
    if out:
        refuse_other_files(local_path(out), "gap")
    positives = _real_test_positives(rows)
    arms = [Arms(rows, each) for each in all_seeds]
    if not arms[0].synthetic_takes:
        raise SynthgenError(f"{folder} has no synthetic positives to compare. Run `synthgen generate` on it.")
    if len(subsets) > MOST_SUBSETS:
        raise SynthgenError(f"There are {len(subsets)} subsets; the limit is {MOST_SUBSETS}.")
    synthetic = [row for row in rows if row["split"] == "train" and row["origin"] == "synthetic"]
    tests = {text: parse_subset(text, synthetic) for text in subsets}
    plans = {each: list(own.plans(tests)) for each, own in zip(all_seeds, arms, strict=True)}
    schedule = schedule_for(rows, steps=steps)
    refuse_without_background(rows)
    if not importlib.util.find_spec("parselmouth"):
        raise SynthgenError("Measuring pitch needs an extra: install synthgen[train].")
    with process_pool(workers) as pool, bench_of(rows, schedule.front_end(models), pool, progress) as bench:
        outcomes = outcomes_of(bench, plans, schedule, trigger, false_alarms, workers)
        audio = compare_audio(bench, len(phonemes_of(manifest.recipe.phrase, manifest.recipe.lang)))
    results = [arm_of(plan, rows, positives, outcomes, false_alarms) for plan in plans[seed]]
    report = GapReport(
        phrase=manifest.recipe.phrase,
        dataset_fingerprint=read_contents(folder, manifest).fingerprint,
        seeds=all_seeds,
        target_false_alarms_an_hour=false_alarms,
        **vars(trigger),
        arms=results,
        worth=worth_of(results),
        audio=audio,
        notes=[
            *_notes(arms[0], positives, seeds),
            *filter(None, [outcomes[SYNTHETIC][0].note, results[0].false_alarms.note]),
        ],
    )
    if out:
        write_gap(local_path(out), report)
    return report


def _real_test_positives(rows: Sequence[Row]) -> list[Row]:
    positives = [row for row in rows if row["split"] == "test" and row["origin"] == "real" and row["label"]]
    if not positives:
        raise SynthgenError(
            "The test split has no real recording of the phrase, so there is no gap to measure. "
            "Add some with `synthgen add DIR SOURCE --kind positive`, with their speakers or --split test."
        )
    if note := unmeasured(positives).note:
        raise SynthgenError(f"{note} Add more real people who say the phrase to the test split.")
    return positives


def _notes(arms: Arms, positives: Sequence[Row], seeds: int) -> Iterator[str]:
    if not arms.real_takes:
        yield "Train has no real recording of the phrase, so only synthetic sets are compared."
    elif not arms.real_background:
        yield "Train has no real speech, so every set has synthetic negatives. That flatters those with real positives."
    if not all(row["speaker"] for row in positives):
        yield "Some test recordings name no speaker, who may also be in train. The intervals may be too narrow."
    if seeds == 1:
        yield "With one seed, the intervals leave out the spread between seeds."
