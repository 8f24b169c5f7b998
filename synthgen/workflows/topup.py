"""`synthgen topup`."""

import logging
import shutil
from collections.abc import Sequence
from inspect import signature
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath, local_path, read_text, refuse_used_folder, write_text
from synthgen.core.store import Location, StrLocation, location_of
from synthgen.core.targets import TOP_UP_ROUNDS
from synthgen.detector.model_file import MODEL_FILE
from synthgen.detector.rows import read_rows
from synthgen.evaluation import report as evaluation
from synthgen.evaluation.shares import telling_origin, unmeasured
from synthgen.pipeline.pool import worker_count
from synthgen.remedies.adding import clips_to_add, top_up
from synthgen.remedies.aims import Group, aims_for
from synthgen.remedies.outcome import JSON_FILE, TopUp
from synthgen.remedies.rounds import Limits, with_round, with_top_up
from synthgen.shards.manifest import read_manifest
from synthgen.workflows.evaluate import evaluate
from synthgen.workflows.train import train

MAX_REPORT_BYTES = 50_000_000

log = logging.getLogger(__name__)


def topup(
    dataset: StrLocation,
    report: StrPath | evaluation.Report | None = None,
    *,
    accents: Sequence[str] = (),
    clips: int | None = None,
    target_misses: float | None = None,
    out: StrPath | None = None,
    rounds: int | None = None,
    budget: int | None = None,
    workers: int | None = None,
    progress: bool = True,
    **training: Any,
) -> TopUp:
    """Add training clips for the groups that fail in a report, or for `accents`.

    With `target_misses` and `out` it trains, evaluates and tops up in turn; `training` is passed to `train`.
    """
    folder, workers = location_of(dataset), worker_count(workers)
    manifest, accents = read_manifest(folder), [accents] if isinstance(accents, str) else accents
    clips = clips_to_add(folder, manifest, clips)
    if strange := training.keys() - signature(train).parameters.keys():
        raise TypeError(f"unexpected keyword argument {min(strange)!r}")
    if target_misses is not None:
        if report or accents or not out:
            raise SynthgenError("--target-misses makes its own reports. Give it --out, and no --report or --accent.")
        rounds = TOP_UP_ROUNDS if rounds is None else rounds
        budget = rounds * clips if budget is None else budget
        limits = Limits(target_misses, rounds, clips, budget)
        return _until(folder, local_path(out), limits, training, workers, progress)
    if out or training or rounds is not None or budget is not None:
        raise SynthgenError("--out, --rounds, --budget and the training options need --target-misses.")
    if not report and not accents:
        raise SynthgenError(
            "Say what to add: --report FILE from `synthgen evaluate`, --accent NAME or --target-misses."
        )
    groups = [("accent", accent) for accent in accents]
    if groups and not report and not aims_for(groups, manifest.recipe)[0]:
        raise SynthgenError(
            f"These voices have nothing for the accent {accents[0]!r}. "
            "`synthgen voices --engine simulated` lists the accents."
        )
    if not report:
        return top_up(folder, groups, [], clips, workers, progress)
    read = report if isinstance(report, evaluation.Report) else _read_report(Path(report).expanduser())
    if read.phrase != manifest.recipe.phrase:
        raise SynthgenError(f"The report is for {read.phrase!r}, but {folder} is for {manifest.recipe.phrase!r}.")
    return _from_report(folder, read, groups, clips, workers, progress)


def _read_report(path: Path) -> evaluation.Report:
    path = path / evaluation.JSON_FILE if path.is_dir() else path
    path = path.with_name(evaluation.JSON_FILE) if path.name == evaluation.PAGE_FILE else path
    try:
        return evaluation.Report.model_validate_json(read_text(path, MAX_REPORT_BYTES))
    except ValidationError as error:
        raise SynthgenError(f"{path} is not a report.json from `synthgen evaluate`. Make one with that.") from error


def _from_report(
    folder: Location, report: evaluation.Report, more: Sequence[Group], clips: int, workers: int, progress: bool
) -> TopUp:
    """Nothing of the test split is looked at."""
    origin, figures = report.judged_on("validation")
    failing = [(each.column, each.group) for each in figures.slices if each.worse_than_chance]
    alarms = next(filter(None, (report.validation[each].worst_false_alarms for each in evaluation.ORIGINS)), [])
    added = top_up(folder, [*more, *failing], alarms, clips, workers, progress)
    return added.model_copy(update={"chosen_on": origin})


def _until(
    folder: Location, out: Path, limits: Limits, training: dict[str, Any], workers: int, progress: bool
) -> TopUp:
    """The dataset keeps each top-up, and `out` each round, even if a later one is interrupted."""
    refuse_used_folder(out)
    positives = [row for row in read_rows(folder, ["validation"]) if row["label"]]
    origin = telling_origin(positives)
    if note := unmeasured([row for row in positives if row["origin"] == origin]).note:
        raise SynthgenError(f"A target needs positives in the validation split. {note}")
    shared = {name: training[name] for name in ("false_alarms", "models") if name in training}
    outcome = TopUp(failing=[], nothing_for=[], added=[], target_miss_pct=limits.miss_pct)
    while not outcome.stopped_by:
        here = out / f"round-{len(outcome.rounds)}"
        best = train(folder, here, **training, workers=workers, progress=progress).best
        report = evaluate(here, folder, here, threshold=best.threshold, **shared, workers=workers, progress=progress)
        assert isinstance(report, evaluation.Report)
        outcome = with_round(outcome, here.name, report, limits)
        last = outcome.rounds[-1]
        log.info(
            "%s: %.1f%% missed on validation; %s, %.1f%%.",
            here.name,
            last.miss_pct,
            last.worst_group,
            last.worst_miss_pct,
        )
        if not outcome.stopped_by:
            clips = min(limits.clips_a_round, limits.clips - outcome.new_clips)
            outcome = with_top_up(outcome, _from_report(folder, report, [], clips, workers, progress))
        shutil.copyfile(out / str(outcome.best_round) / MODEL_FILE, out / MODEL_FILE)
        write_text(out / JSON_FILE, outcome.model_dump_json(indent=1) + "\n")
    return outcome
