"""The commands for real recordings and finished datasets."""

import json
from dataclasses import asdict
from typing import Any

import click

import synthgen
from synthgen.cli.options import MODELS, PHRASE_OPTIONS, PRONUNCIATION_OPTIONS, WORKERS, formats, with_options
from synthgen.cli.printing import print_audit, print_intake, print_table
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR

DATASET = click.argument("dataset", metavar="DIR")
FALSE_ALARMS = click.option(
    "--false-alarms", default=FALSE_ALARMS_AN_HOUR, show_default=True, help="The target, an hour, to be measured."
)


@click.command()
@DATASET
@click.argument("source")
@click.option("--kind", metavar="KIND", help="positive, positive_command, confusable, speech or noise.")
@click.option("--phrase", help="The wake phrase, for a dataset that has none yet.")
@click.option("--split", metavar="NAME", help="Put it all in train, validation or test.  [default: by speaker]")
@click.option("--column", "columns", metavar="OURS=THEIRS", multiple=True, help="Such as speaker=talker. Repeatable.")
@click.option("--scenes", default=0, help="Copies of each training clip, through rooms and noise.  [default: 0]")
@click.option("--hours", type=float, help="Stop after this much.  [default: 20 from the hub, otherwise all]")
@click.option("--name", help="What the dataset calls the source.  [default: its folder's name]")
@click.option("--licence", "--license", "licence", help="For the card, and for rows whose metadata gives none.")
@click.option("--config", metavar="NAME", help="The configuration of a Hugging Face dataset.")
@click.option("--from-split", metavar="NAME", help="Only this split of a Hugging Face dataset.")
@click.option("--recogniser/--no-recogniser", default=True, help="Listen for the phrase.  [default: in English]")
@with_options([*PRONUNCIATION_OPTIONS, WORKERS, formats("text", "json")])
def add(dataset: str, source: str, form: str, **options: Any) -> None:
    """Put the real recordings in SOURCE into a dataset, which may be new.

    SOURCE is a folder, a table, an audio file, hf:OWNER/NAME or librispeech.
    """
    intake = synthgen.add(dataset, source, **options)
    if form == "json":
        click.echo(json.dumps(asdict(intake), ensure_ascii=False))
    else:
        print_intake(intake)


@click.command()
@DATASET
@click.argument("source")
def remove(dataset: str, source: str) -> None:
    """Take out all that was added from SOURCE, or a top-up by its name."""
    click.echo(f"Removed {synthgen.remove(dataset, source):,} clips.")


@click.command()
@DATASET
@click.option("--undo", is_flag=True, help="Let the test split change again.")
def freeze(dataset: str, undo: bool) -> None:
    """Keep the test split as it is from now on."""
    fingerprint = synthgen.freeze(dataset, undo=undo)
    click.echo(f"The test split is frozen: {fingerprint}" if fingerprint else "The test split is not frozen.")


@click.command()
@DATASET
@click.option("--strict", is_flag=True, help="Exit with 1 for warnings too.")
@click.option("--fix-card", is_flag=True, help="First write the card again, losing any edits to it.")
@with_options([FALSE_ALARMS, WORKERS, formats("text", "json")])
def audit(dataset: str, strict: bool, form: str, **options: Any) -> None:
    """Look for damage, leaks, wrong labels and thin slices."""
    found = synthgen.audit(dataset, **options)
    if form == "json":
        click.echo(json.dumps(asdict(found), ensure_ascii=False))
    else:
        print_audit(found)
    if found.errors or (strict and found.warnings):
        raise SystemExit(1)


@click.command()
@DATASET
@click.option("--to", metavar="FORMAT", required=True, help="openwakeword, livekit, microwakeword or audiofolder.")
@click.option("--out", metavar="DIR", required=True, help="A new or empty folder.")
@MODELS
@WORKERS
def export(dataset: str, to: str, out: str, **options: Any) -> None:
    """Write a dataset as another trainer reads it."""
    exported = synthgen.export(dataset, to, out, **options)
    print_table(["folder", "clips"], exported.counts.items())
    click.echo(f"Next, in {out}:\n  {exported.next_step}")


@click.command()
@click.argument("phrase", required=False)
@click.option("--out", metavar="DIR", help="A new folder for the plan, prompt sheets and metadata template.")
@click.option("--speakers", type=int, help="People to record.  [default: enough for every slice]")
@click.option("--accent", "accents", metavar="NAME", multiple=True, help="An accent of your users. Repeatable.")
@with_options([FALSE_ALARMS, *PHRASE_OPTIONS])
def brief(phrase: str | None, out: str | None, **options: Any) -> None:
    """Write a plan for recording real people."""
    click.echo(synthgen.brief(phrase, out, **options), nl=False)
    if out is None:
        click.echo("Add --out DIR for the prompt sheets and metadata.csv.", err=True)


COMMANDS = (add, remove, freeze, audit, export, brief)
