"""The commands and their options."""

import json
from typing import Any

import click

import synthgen
from synthgen.cli import dataset_commands, detector_commands
from synthgen.cli.options import LANG, PHRASE_OPTIONS, PRONUNCIATION_OPTIONS, RECIPE_OPTIONS, formats, with_options
from synthgen.cli.printing import print_assessments, print_cache, print_records, print_summary

TABLE_ROWS = 50


@click.group(
    commands=[*dataset_commands.COMMANDS, *detector_commands.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="synthgen")
def cli() -> None:
    """Turn a wake phrase into a training set."""


@cli.command()
@click.argument("phrase", required=False)
@click.option("--out", metavar="DIR|URL", help="A new or empty folder, or a dataset to finish or grow.")
@click.option("--clips", type=int, help="Clips in all, in the recipe's mix of kinds.")
@with_options(RECIPE_OPTIONS)
@click.option("--background", metavar="SOURCE", help="Real speech to add as negatives: librispeech, or as for `add`.")
@click.option("--background-hours", type=float, help="How much of it.  [default: 20 from the hub, otherwise all]")
@click.option("--device", default="cpu", metavar="cpu|cuda", help="Where speech is synthesised.  [default: cpu]")
@click.option("--shard", metavar="I/N", help="Make only job I's share of the shards, of N jobs. I counts from 0.")
@click.option("--scheduler", metavar="ADDRESS", help="A Dask cluster to make the shards, such as tcp://HOST:8786.")
@click.option("--dry-run", is_flag=True, help="Print counts, hours, disk and time, and make nothing.")
def generate(phrase: str | None, out: str | None, **options: Any) -> None:
    """Build a dataset for PHRASE."""
    print_summary(synthgen.generate(phrase, out, **options), out)


@cli.command()
@click.argument("subject", metavar="[PHRASE|DIR]", required=False)
@click.option("--out", metavar="FILE.html", required=True, help="The page to write.")
@click.option("--per-kind", default=8, show_default=True, help="Clips of each kind.")
@click.option("--speakers", type=int, metavar="N", help="Audition N speakers on the phrase, in place of every kind.")
@with_options(RECIPE_OPTIONS)
def preview(subject: str | None, out: str, **options: Any) -> None:
    """Write a page of clips to listen to, for a phrase or from a dataset."""
    click.echo(synthgen.preview(subject, out, **options))


@cli.command()
@click.argument("phrase", required=False)
@click.option("--limit", type=int, help=f"The most to list.  [default: {TABLE_ROWS} in a table, otherwise all]")
@click.option("--kind", "kinds", metavar="KIND", multiple=True, help="Only this kind, such as word. Repeatable.")
@formats("table", "json", "csv")
@with_options(PHRASE_OPTIONS)
def confusables(phrase: str | None, limit: int | None, form: str, **options: Any) -> None:
    """List what sounds nearly like PHRASE, nearest first."""
    limit = TABLE_ROWS if limit is None and form == "table" else limit
    print_records([each._asdict() for each in synthgen.confusables(phrase, limit=limit, **options)], form)


@cli.command()
@click.argument("phrases", metavar="[PHRASE]...", nargs=-1)
@formats("text", "json")
@with_options(PRONUNCIATION_OPTIONS)
def check(phrases: tuple[str, ...], form: str, **options: Any) -> None:
    """Say how PHRASE will be pronounced and how good a wake phrase it is. Several are ranked."""
    assessments = synthgen.check(*phrases, **options)
    if form == "json":
        print_records([vars(each) for each in assessments], form)
    else:
        print_assessments(assessments)


@cli.command()
@click.argument("source")
@click.option("--keyword", "keywords", multiple=True, help="Repeatable.  [default: the dataset's own, or common ones]")
@LANG
@click.option("--split", metavar="NAME", help="Only the tables with this in their name or folder, such as test.")
@click.option("--column", metavar="NAME", help="The column of transcripts, if it has an unusual name.")
@click.option("--limit", type=int, help="The most pairs of each relation for each keyword.  [default: all]")
@formats("csv", "json", "table")
def pairs(source: str, form: str, **options: Any) -> None:
    """List same, similar and different pairs of keyword and recording in SOURCE, by the MOCKS rule."""
    print_records([each._asdict() for each in synthgen.pairs(source, **options)], form)


@cli.command()
@click.option("--lang", metavar="CODE", help="Only this language.")
@click.option(
    "--engine", metavar="NAME", help="Only kokoro, piper, coqui, another package's engine, or simulated accents."
)
@click.option("--accent", metavar="NAME", help="Only this accent.")
@click.option("--gender", metavar="female|male", help="Only this gender.")
@formats("table", "json", "csv")
def voices(form: str, **filters: Any) -> None:
    """List voices, accents and licences."""
    if not (found := synthgen.voices(**filters)):
        click.echo("No listed voice matches. Any Piper voice can still be given to --voice by name or file.", err=True)
    print_records([each._asdict() for each in found], form)


@cli.command()
@click.option("--clear", is_flag=True, help="Remove them. Models stay.")
def cache(clear: bool) -> None:
    """Show the disk that cached takes, transcripts, rooms and features use."""
    print_cache(synthgen.cache(clear=clear))


@cli.command()
@click.argument("of", metavar="[recipe|training|evaluation|gap|topup]", default="recipe")
def schema(of: str) -> None:
    """Print the JSON Schema of recipe files, or of a command's JSON."""
    click.echo(json.dumps(synthgen.schema(of), indent=2))
