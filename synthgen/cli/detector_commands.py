"""The commands that train and measure detectors."""

from collections.abc import Callable
from typing import Any

import click

import synthgen
from synthgen.cli.dataset_commands import DATASET
from synthgen.cli.detector_printing import print_evaluation, print_gap, print_top_up, print_training
from synthgen.cli.options import MODELS, WORKERS, formats, with_options
from synthgen.cli.printing import print_records
from synthgen.core import targets

TARGET_MISSED = 1
FALSE_ALARMS = click.option(
    "--false-alarms",
    type=float,
    help=f"The rate, an hour, that sets the threshold.  [default: {targets.FALSE_ALARMS_AN_HOUR}]",
)
SHARED_OPTIONS = [
    FALSE_ALARMS,
    click.option("--patience", type=int, help=f"High scores in a row that fire it.  [default: {targets.PATIENCE}]"),
    click.option("--pause", type=float, help=f"Seconds of rest after firing.  [default: {targets.PAUSE_S:g}]"),
    MODELS,
    WORKERS,
    formats("text", "json"),
]
TRAINING_OPTIONS = [
    click.option("--seed", type=int, help="The first seed.  [default: 0]"),
    click.option("--steps", type=int, help="Batches to train on.  [default: by the dataset's size]"),
]
CANDIDATES = click.option("--candidates", type=int, help=f"Detectors to choose from.  [default: {targets.CANDIDATES}]")


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _show(result: Any, form: str, as_text: Callable[[Any, str | None], None], out: str | None) -> None:
    if form == "json":
        click.echo(result.model_dump_json())
    else:
        as_text(result, out)


@click.command()
@DATASET
@click.option("--out", metavar="DIR", required=True, help="A new or empty folder.")
@click.option("--architecture", metavar="NAME", help="embedding (the default), or lstm to train from scratch.")
@click.option("--mining-rounds", type=int, help=f"Searches for hard negatives.  [default: {targets.MINING_ROUNDS}]")
@with_options([CANDIDATES, *TRAINING_OPTIONS, *SHARED_OPTIONS])
def train(dataset: str, out: str, form: str, **options: Any) -> None:
    """Train detectors on a dataset, and keep the best as model.onnx."""
    _show(synthgen.train(dataset, out, **_given(options)), form, print_training, out)


@click.command()
@click.argument("model")
@click.argument("dataset", metavar="DIR|AUDIO")
@click.option("--out", metavar="DIR", help="Where to write report.html and report.json.")
@click.option("--threshold", type=float, help="Use this one, and do not choose it on validation.")
@with_options(SHARED_OPTIONS)
def evaluate(model: str, dataset: str, out: str | None, form: str, **options: Any) -> None:
    """Measure MODEL's misses and false alarms on a dataset, or list when it fires in an audio file.

    MODEL is an .onnx detector in openWakeWord's format, a folder from `train`, or a CSV of any detector's scores.
    """
    result = synthgen.evaluate(model, dataset, out, **_given(options))
    if isinstance(result, list):
        print_records([wake._asdict() for wake in result], form)
    else:
        _show(result, form, print_evaluation, out)


@click.command()
@DATASET
@click.option("--out", metavar="DIR", required=True, help="Where to write report.html and report.json.")
@click.option(
    "--subset",
    "subsets",
    metavar="COLUMN=VALUE",
    multiple=True,
    help="Also train on only these, such as room=none. Repeatable.",
)
@click.option("--seeds", type=int, help=f"Detectors for each training set.  [default: {targets.GAP_SEEDS}]")
@with_options([*TRAINING_OPTIONS, *SHARED_OPTIONS])
def gap(dataset: str, out: str, form: str, **options: Any) -> None:
    """Compare training on synthetic speech, on real speech and on both."""
    _show(synthgen.gap(dataset, out, **_given(options)), form, print_gap, out)


@click.command()
@DATASET
@click.option("--report", metavar="FILE", help="A report.json from `evaluate`.")
@click.option("--accent", "accents", metavar="NAME", multiple=True, help='Such as "Indian English". Repeatable.')
@click.option("--clips", type=int, help="The most to add at a time.  [default: 30% of those generated]")
@click.option(
    "--target-misses", type=float, metavar="PCT", help="Train, evaluate and top up until no group misses more."
)
@click.option("--out", metavar="DIR", help="With a target: a new folder for models and reports.")
@click.option("--rounds", type=int, help=f"With a target: the most top-ups.  [default: {targets.TOP_UP_ROUNDS}]")
@click.option("--budget", type=int, metavar="CLIPS", help="With a target: the most to add in all.")
@with_options([CANDIDATES, *TRAINING_OPTIONS, *SHARED_OPTIONS])
def topup(dataset: str, form: str, **options: Any) -> None:
    """Add training clips for the groups that a detector fails. Exits with 1 if a target is not met."""
    result = synthgen.topup(dataset, **_given(options))
    _show(result, form, print_top_up, options["out"])
    if result.target_met is False:
        raise SystemExit(TARGET_MISSED)


COMMANDS = (train, evaluate, gap, topup)
