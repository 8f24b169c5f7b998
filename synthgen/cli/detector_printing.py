"""Detectors' results on standard output."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from synthgen.cli.printing import print_table
from synthgen.core.targets import threshold_text

if TYPE_CHECKING:
    from synthgen.comparison.report import GapReport
    from synthgen.evaluation.candidates import Training
    from synthgen.evaluation.report import AlarmRate, Report, Share
    from synthgen.remedies.outcome import TopUp


def print_training(training: "Training", out: str | None) -> None:
    click.echo(f"On validation, with {training.positives} positives and {training.negatives} negatives:")
    print_table(
        ["seed", "false alarms an hour at 0.5", "misses at 0.5", "threshold", "misses at that"],
        [
            (
                each.seed,
                _rate(each.false_alarms),
                _share(each.misses),
                threshold_text(each.threshold),
                _share(each.misses_at_threshold),
            )
            for each in training.candidates
        ],
    )
    best = training.best
    _print_lines([best.misses.note, *training.notes])
    click.echo(
        f"{Path(out or '', 'model.onnx')} is seed {best.seed}. "
        f"Fire it on {training.patience} scores in a row of at least {threshold_text(best.threshold)}."
    )


def print_evaluation(report: "Report", out: str | None) -> None:
    click.echo(f"On the test split, at a threshold of {threshold_text(report.threshold.value)}:")
    rows = []
    for origin, figures in report.test.items():
        misses, rate = figures.misses, figures.false_alarms
        if misses.clips:
            rows.append((origin, "misses", _share(misses), misses.note))
        if rate.an_hour is not None:
            rows.append((origin, "false alarms an hour", _rate(rate), rate.note))
        if accepted := figures.confusables.get("all"):
            rows.append((origin, "confusables accepted", _share(accepted), accepted.note))
    print_table(["audio", "figure", "value (95% interval)", ""], rows)
    origin, figures = report.judged_on("validation")
    if worse := [f"{each.column}: {each.group}" for each in figures.slices if each.worse_than_chance]:
        click.echo(f"Missed more than chance explains, on {origin} validation audio: {'; '.join(worse)}.")
    _print_lines([*report.notes, out and f"See {Path(out, 'report.html')}."])


def print_gap(report: "GapReport", out: str | None) -> None:
    def difference(points: float, low_points: float, high_points: float) -> str:
        return f"{points:+.1f} ({low_points:+.1f} to {high_points:+.1f})"

    print_table(
        [
            "trained on",
            "real takes",
            "synthetic takes",
            "real misses (95% interval)",
            "gap, points",
            "from",
            "false alarms an hour",
        ],
        [
            (
                arm.name,
                arm.real_takes,
                arm.synthetic_takes,
                _share(arm.misses),
                gap and difference(**dict(gap)),
                arm.compared_with,
                _rate(arm.false_alarms),
            )
            for arm, gap in ((arm, arm.misses.gap) for arm in report.arms)
        ],
    )
    _print_lines([report.worth.statement, *report.notes, out and f"See {Path(out, 'report.html')}."])


def print_top_up(top_up: "TopUp", out: str | None) -> None:
    if top_up.failing and top_up.chosen_on:
        click.echo(f"Chosen on {top_up.chosen_on} validation audio: {'; '.join(top_up.failing)}.")
    elif top_up.chosen_on:
        click.echo(f"No group is missed more than chance explains, on {top_up.chosen_on} validation audio.")
    _print_lines(f"There is nothing to add for {group}." for group in top_up.nothing_for)
    if top_up.added:
        print_table(["batch", "clips", "for"], [(each.name, each.clips, each.aim) for each in top_up.added])
    click.echo(f"Added {top_up.new_clips:,} clips to train.")
    if top_up.rounds:
        rows = [
            (each.folder, f"{each.miss_pct:.1f}%", f"{each.worst_miss_pct:.1f}%", each.worst_group)
            for each in top_up.rounds
        ]
        print_table(["round", "misses", "at worst", "for"], rows)
        verdict = "met" if top_up.target_met else f"not met (stopped by: {top_up.stopped_by})"
        click.echo(f"The target was {verdict}. {Path(out or '', 'model.onnx')} is from {top_up.best_round}.")
        if top_up.best_round != top_up.rounds[-1].folder:
            click.echo("The top-ups after that round did not help. `synthgen remove DIR NAME` takes one out.")


def _share(share: "Share") -> str:
    return "not measured" if share.pct is None else f"{share.pct:.1f}% ({share.low_pct:.1f} to {share.high_pct:.1f})"


def _rate(rate: "AlarmRate") -> str:
    if rate.an_hour is None:
        return "not measured"
    return f"{rate.an_hour:.2f} ({rate.low_an_hour:.2f} to {rate.high_an_hour:.2f})"


def _print_lines(lines: Iterable[str | None]) -> None:
    for line in filter(None, lines):
        click.echo(line)
