"""`synthgen evaluate`."""

import logging
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from synthgen.core import store
from synthgen.core.audio import SAMPLE_RATE, read_audio
from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath, local_path
from synthgen.core.store import StrLocation, location_of
from synthgen.core.tables import TABLE_SUFFIXES
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR, PATIENCE, PAUSE_S, hours_to_measure, threshold_text
from synthgen.detector.model_file import MODEL_FILE, Detector, Scorer, read_detector
from synthgen.detector.rows import is_background, read_rows
from synthgen.detector.streams import feature_rows, padded, step_times_s
from synthgen.evaluation.bench import bench_of
from synthgen.evaluation.candidates import EVEN_SCORE
from synthgen.evaluation.figures import curve_of, figures_of, notes_on
from synthgen.evaluation.firing import Timeline, Track, Trigger
from synthgen.evaluation.near_misses import mocks_classes
from synthgen.evaluation.report import HELD_OUT, ORIGINS, Report, Threshold
from synthgen.evaluation.score_table import read_scores
from synthgen.evaluation.scored import Judge, Scored, refuse_without_background
from synthgen.pipeline.pool import worker_count, worker_pool
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import Row

# Starting workers takes as long as scoring this many clips does.
FEW_CLIPS = 300

log = logging.getLogger(__name__)


class Wake(NamedTuple):
    time_s: float
    score: float


def evaluate(
    model: StrPath,
    dataset: StrLocation,
    out: StrPath | None = None,
    *,
    false_alarms: float = FALSE_ALARMS_AN_HOUR,
    threshold: float | None = None,
    patience: int | None = None,
    pause: float | None = None,
    models: StrPath | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> Report | list[Wake]:
    """Measure a detector, or a table of its scores, on a dataset; with `out`, write the report there.

    Given an audio file in place of the dataset, it returns the moments at which the detector fires.
    """
    source, folder = Path(model).expanduser(), location_of(dataset)
    source, out_folder = source / MODEL_FILE if source.is_dir() else source, local_path(out) if out else None
    detector = None if source.suffix.lower() in TABLE_SUFFIXES else read_detector(source)
    facts = detector.facts if detector else {}
    trigger = Trigger(
        int(facts.get("patience", PATIENCE)) if patience is None else patience,
        float(facts.get("pause_s", PAUSE_S)) if pause is None else pause,
    )
    hours_to_measure(false_alarms)
    if threshold is not None and not math.isfinite(threshold):
        raise SynthgenError(f"--threshold must be a number, not {threshold}.")
    if detector and threshold is not None and not 0 <= threshold <= 1:
        raise SynthgenError(f"--threshold must be from 0 to 1, as a detector's scores are, not {threshold:g}.")
    if not store.exists(folder):
        raise SynthgenError(f"There is no dataset or audio file at {folder}. Check the path.")
    if isinstance(folder, Path) and folder.is_file():
        if not detector or out:
            raise SynthgenError("An audio file takes an .onnx detector, and no --out. For a report, give a dataset.")
        chosen = float(facts.get("threshold", EVEN_SCORE)) if threshold is None else threshold
        return _wakes(detector, folder, chosen, trigger, models)

    # Here, since its plots take a second to import.
    from synthgen.reports.measurements import refuse_other_files, write_evaluation

    manifest, rows = read_manifest(folder), read_rows(folder, HELD_OUT)
    if out_folder:
        refuse_other_files(out_folder, "evaluation")
    if not any(row["split"] == "test" for row in rows):
        raise SynthgenError(
            f"{folder} has no test split. Add to it with `synthgen add --split test`, or generate more."
        )
    if threshold is None:
        refuse_without_background(rows)
    if detector:
        scored, notes = _scored(detector, rows, trigger, models, workers, progress), list[str]()
    else:
        scored, notes = read_scores(source, rows, trigger)
        if threshold is None and not scored.where(is_background, split="validation"):
            raise SynthgenError(
                f"{source} scores no speech or noise of the validation split. Add those, or --threshold."
            )
    if facts.get("phrase", manifest.recipe.phrase) != manifest.recipe.phrase:
        notes.append(f"The detector was trained for {facts['phrase']!r}, which is not this dataset's phrase.")
    given = None if threshold is None else Threshold(value=threshold, chosen_on=[], hours=0)
    used, classes = given or Judge(scored).threshold(false_alarms), mocks_classes(rows, manifest.recipe, progress)
    if not given and not math.isclose(own := float(facts.get("threshold", used.value)), used.value):
        notes.append(f"The model carries another threshold, {threshold_text(own)}. To measure that, give --threshold.")
    validation, test = (
        {
            each: figures_of(scored.where(split=split, origin=each), classes, used.value, false_alarms)
            for each in ORIGINS
        }
        for split in HELD_OUT
    )
    report = Report(
        phrase=manifest.recipe.phrase,
        detector=source.name,
        dataset_fingerprint=read_contents(folder, manifest).fingerprint,
        target_false_alarms_an_hour=false_alarms,
        **vars(trigger),
        threshold=used,
        validation=validation,
        test=test,
        curve=curve_of(scored.where(split="test")),
        notes=[*notes, *filter(None, [used.note]), *notes_on(scored, used.value)],
    )
    if out_folder:
        write_evaluation(out_folder, report, rows)
    return report


def _scored(
    detector: Detector,
    rows: Sequence[Row],
    trigger: Trigger,
    models: StrPath | None,
    workers: int | None,
    progress: bool,
) -> Scored:
    front_end, workers = detector.front_end(models), worker_count(workers)
    with (
        worker_pool(workers if len(rows) > FEW_CLIPS else 1) as pool,
        bench_of(rows, front_end, pool, progress) as bench,
    ):
        return bench.scored(detector, range(len(rows)), trigger)


def _wakes(detector: Detector, file: Path, threshold: float, trigger: Trigger, models: StrPath | None) -> list[Wake]:
    try:
        samples = read_audio(file)
    except ValueError as error:
        raise SynthgenError(f"{file} is neither a dataset's folder nor audio that can be read.") from error
    front_end = detector.front_end(models)
    scores = Scorer(detector, front_end.window_shape[0]).scores(feature_rows(padded(samples), front_end))
    track = Track(step_times_s(len(scores), is_padded=True), scores, len(samples) / SAMPLE_RATE)
    firings = Timeline([track.sustained(trigger.patience)], trigger.pause_s).firings(threshold)
    if not firings:
        log.info("It never fires. Its highest score is %.6g, and the threshold %.6g.", scores.max(), threshold)
    return [Wake(round(each.time_s, 2), round(each.score, 4)) for each in firings]
