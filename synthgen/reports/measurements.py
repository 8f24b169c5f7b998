"""The two files of a report."""

import json
from collections.abc import Sequence
from pathlib import Path

from synthgen.comparison.arms import SYNTHETIC
from synthgen.comparison.report import GapReport
from synthgen.comparison.results import real_curve
from synthgen.core.audio import encode_flac, to_samples
from synthgen.core.errors import SynthgenError
from synthgen.core.files import write_text
from synthgen.core.targets import threshold_text
from synthgen.detector.rows import audio_of
from synthgen.evaluation.report import JSON_FILE, ORIGINS, PAGE_FILE, Event, Point, Report
from synthgen.evaluation.slices import COLUMNS
from synthgen.reports.pages import page
from synthgen.reports.plots import spectrum_plot, trade_off_plot, worth_plot
from synthgen.shards.reader import Row

HEARD_OF_EACH = 6
AROUND_ALARM_S = (2.5, 0.5)
LONGEST_MISS_S = 10
TITLES = dict(zip(COLUMNS, ("Accent", "Age band", "Gender", "Device", "Distance", "SNR"), strict=True))


def refuse_other_files(folder: Path, kind: str) -> None:
    """Only an earlier report of the same kind is replaced."""
    if folder.is_file():
        raise SynthgenError(f"{folder} is a file. Give --out a folder, for {PAGE_FILE} and {JSON_FILE}.")
    if not any((folder / name).exists() for name in (JSON_FILE, PAGE_FILE)):
        return
    try:
        if json.loads((folder / JSON_FILE).read_bytes())["kind"] == kind:
            return
    except (FileNotFoundError, KeyError, TypeError, ValueError):
        pass
    raise SynthgenError(f"{folder} holds another sort of report, which this would replace. Give another --out.")


def write_evaluation(folder: Path, report: Report, rows: Sequence[Row]) -> None:
    events = [
        event
        for figures in report.test.values()
        for event in (*figures.worst_misses[:HEARD_OF_EACH], *figures.worst_false_alarms[:HEARD_OF_EACH])
    ]
    ids = {event.id for event in events}
    audio = audio_of(row for row in rows if row["id"] in ids)

    def excerpt(event: Event) -> bytes:
        before_s, after_s = AROUND_ALARM_S
        span_s = (0, LONGEST_MISS_S) if event.time_s is None else (event.time_s - before_s, event.time_s + after_s)
        # A detector may fire after its clip has ended.
        stop = min(len(audio[event.id]), to_samples(span_s[1]))
        return encode_flac(audio[event.id][max(0, stop - to_samples(span_s[1] - span_s[0])) : stop])

    plot = None
    if curve := report.curve:
        rate, misses = report.test[curve.negatives].false_alarms, report.test[curve.positives].misses
        chosen = Point(
            threshold=report.threshold.value, false_alarms_an_hour=rate.an_hour or 0, miss_pct=misses.pct or 0
        )
        plot = trade_off_plot(curve, report.target_false_alarms_an_hour, chosen)
    values = {"origins": ORIGINS, "excerpt": excerpt, "heard_of_each": HEARD_OF_EACH, "plot": plot}
    threshold = threshold_text(report.threshold.value)
    _write(folder, report, page("evaluation", report=report, threshold=threshold, titles=TITLES, **values))


def write_gap(folder: Path, report: GapReport) -> None:
    arms, curve = {arm.name: arm for arm in report.arms}, real_curve(report.arms)
    plots = {
        "worth": worth_plot(curve, arms[SYNTHETIC]) if curve[1:] else None,
        "spectrum": spectrum_plot(report.audio.spectrum) if report.audio else None,
    }
    _write(folder, report, page("gap", report=report, arms=arms, titles=TITLES, plots=plots))


def _write(folder: Path, report: Report | GapReport, html: str) -> None:
    write_text(folder / JSON_FILE, report.model_dump_json(indent=1) + "\n")
    write_text(folder / PAGE_FILE, html)
