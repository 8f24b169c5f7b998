"""`synthgen train`."""

from collections.abc import Iterator, Sequence

from synthgen.core.files import StrPath, local_path, whole_or_absent_folder, write_text
from synthgen.core.store import StrLocation, location_of
from synthgen.core.targets import CANDIDATES, FALSE_ALARMS_AN_HOUR, MINING_ROUNDS, PATIENCE, PAUSE_S, hours_to_measure
from synthgen.detector.examples import examples_of, is_usable_positive
from synthgen.detector.model_file import MODEL_FILE, detector_from, finished
from synthgen.detector.rows import is_background, read_rows
from synthgen.detector.schedule import schedule_for, seeds_from
from synthgen.evaluation.bench import bench_of
from synthgen.evaluation.candidates import JSON_FILE, Training, judged, train_one
from synthgen.evaluation.firing import Trigger
from synthgen.evaluation.scored import Judge, Scored, refuse_without_background
from synthgen.pipeline.pool import process_pool, worker_count
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import Row


def train(
    dataset: StrLocation,
    out: StrPath,
    *,
    architecture: str = "embedding",
    candidates: int = CANDIDATES,
    seed: int = 0,
    steps: int | None = None,
    mining_rounds: int = MINING_ROUNDS,
    false_alarms: float = FALSE_ALARMS_AN_HOUR,
    patience: int = PATIENCE,
    pause: float = PAUSE_S,
    models: StrPath | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> Training:
    """Train detectors from several seeds into a new or empty folder. The best on validation is `model.onnx`."""
    folder, trigger, workers = location_of(dataset), Trigger(patience, pause), worker_count(workers)
    seeds = seeds_from(seed, candidates, "--candidates")
    hours_to_measure(false_alarms)
    manifest, rows = read_manifest(folder), read_rows(folder, ["train", "validation"])
    schedule = schedule_for(rows, architecture, steps, mining_rounds)
    refuse_without_background(rows)
    train_clips, validation_clips = (
        [n for n, row in enumerate(rows) if row["split"] == s] for s in ("train", "validation")
    )
    with (
        whole_or_absent_folder(local_path(out)) as partial,
        process_pool(workers) as pool,
        bench_of(rows, schedule.front_end(models), pool, progress) as bench,
    ):
        examples = examples_of(rows, train_clips, bench.bank)
        contents = bench.map(train_one, [(bench.bank, examples, schedule, each) for each in seeds], "Candidates")
        ranks, results = [], []
        (partial / "candidates").mkdir()
        for each, content in zip(seeds, contents, strict=True):
            validation = bench.scored(detector_from(content), validation_clips, trigger)
            candidate, rank = judged(validation, each, false_alarms)
            facts = {"phrase": manifest.recipe.phrase, "threshold": candidate.threshold, **vars(trigger)}
            (partial / candidate.file).write_bytes(finished(content, facts))
            results.append(candidate)
            ranks.append(rank)
        best = results[ranks.index(min(ranks))]
        (partial / MODEL_FILE).write_bytes((partial / best.file).read_bytes())
        training = Training(
            phrase=manifest.recipe.phrase,
            dataset_fingerprint=read_contents(folder, manifest).fingerprint,
            **vars(schedule),
            target_false_alarms_an_hour=false_alarms,
            **vars(trigger),
            positives=validation.positives().origin,
            negatives=validation.background().origin,
            candidates=results,
            best=best,
            notes=list(_notes([rows[clip] for clip in train_clips], validation, false_alarms)),
        )
        write_text(partial / JSON_FILE, training.model_dump_json(indent=1) + "\n")
    return training


def _notes(train_rows: Sequence[Row], validation: Scored, false_alarms_an_hour: float) -> Iterator[str]:
    if left_out := sum(row["label"] and not is_usable_positive(row) for row in train_rows):
        yield f"Positives left out, because they are doubtful or their phrase has no known place: {left_out:,}."
    if not any(row["origin"] == "real" and is_background(row) for row in train_rows):
        yield "Train has no real speech. Some, added with `synthgen add --kind speech`, makes a better detector."
    if validation.positives().origin == "synthetic":
        yield "Too few real people say the phrase in validation, so nothing here says how many are missed."
    if note := Judge(validation).threshold(false_alarms_an_hour).note:
        yield note
