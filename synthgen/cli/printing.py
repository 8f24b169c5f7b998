"""Results on standard output."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import click

from synthgen.core.plan import KINDS, SPLITS
from synthgen.core.tables import spreadsheet_text

if TYPE_CHECKING:
    from synthgen.intake.collector import Intake
    from synthgen.phrases.verdict import Assessment
    from synthgen.workflows.audit import Audit
    from synthgen.workflows.cache import Cache
    from synthgen.workflows.generate import Summary

MOST_NAMED = 20


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Numbers are set right, and text left."""
    rows = list(rows)
    numeric = [type(cell) in (int, float) for cell in (rows or [header])[0]]
    lines = [list(header), *([_shown(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    layout = "  ".join(f"{{:{'>' if right else '<'}{width}}}" for right, width in zip(numeric, widths, strict=True))
    click.echo("\n".join(layout.format(*line).rstrip() for line in lines))


def _shown(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:.3f}" if isinstance(cell, float) else str(cell)


def print_records(records: Sequence[Mapping[str, object]], form: str) -> None:
    if form == "json":
        click.echo("[" + ",\n ".join(json.dumps(record, ensure_ascii=False) for record in records) + "]")
    elif records and form == "csv":
        file = io.StringIO()
        rows = ([spreadsheet_text(cell) for cell in record.values()] for record in records)
        csv.writer(file, lineterminator="\n").writerows([list(records[0]), *rows])
        click.echo(file.getvalue(), nl=False)
    elif records:
        print_table(list(records[0]), (list(record.values()) for record in records))


def print_assessments(assessments: Sequence["Assessment"]) -> None:
    for rank, each in enumerate(assessments, 1):
        facts = {
            "said as": " or ".join(f"/{ipa}/" for ipa in each.pronunciations),
            "syllables": f"{len(each.syllables)}: {' · '.join(each.syllables)}",
            "phonemes": f"{each.phonemes} (6 to 16 work well)",
            "near words": ", ".join(each.nearest_words) or "none",
            "near runs": ", ".join(each.nearest_runs) or "none",
            "close calls": _how_often(each.close_calls_an_hour),
            "verdict": f"{each.verdict.capitalize()}. {' '.join(each.reasons)}",
        }
        click.echo(f"{chr(10) * (rank > 1)}{f'{rank}. ' * (len(assessments) > 1)}{each.phrase}")
        click.echo("\n".join(f"  {name:<13}{fact}" for name, fact in facts.items()))


def _how_often(an_hour: float | None) -> str:
    if an_hour is None:
        return "unknown"
    if an_hour < 0.001:
        return "under one in 1,000 hours of talk"
    return (
        f"about {an_hour:.0f} an hour of talk"
        if an_hour > 0.67
        else f"about one in {float(f'{1 / an_hour:.2g}'):.0f} hours of talk"
    )


def print_summary(summary: "Summary", out: str | None) -> None:
    if summary.new_clips and not summary.missing_shards:
        splits = summary.clips.values()
        rows = [(kind, *(counts[kind] for counts in splits)) for kind in summary.clips["train"]]
        print_table(["kind", *summary.clips], rows)
    total = sum(sum(counts.values()) for counts in summary.clips.values())
    size = f"{total:,} clips, {_duration(summary.hours * 3600)} of audio, {summary.size_mb:,.0f} MB on disk"
    if summary.missing_shards:
        done = f"This job made {summary.new_clips:,} clips" if summary.new_clips else "This job has nothing to make"
        click.echo(f"{done}. Shards that {out} still needs from the others: {summary.missing_shards:,}.")
    elif not summary.new_clips and summary.estimated_s is not None:
        click.echo("There is nothing to make.")
    elif not summary.new_clips:
        click.echo(f"{out} is already finished: {size}.")
    elif summary.estimated_s is not None:
        making = f"Making {summary.new_clips:,} clips would take about {_duration(summary.estimated_s)}"
        click.echo(f"{size}. Shards: {summary.shards:,}. {making}.")
    else:
        rejected = sum(summary.rejected_takes.values())
        click.echo(f"{out}: {size}; {summary.new_clips:,} clips are new. Takes rejected and replaced: {rejected:,}.")
    if summary.background:
        print_intake(summary.background)


def print_cache(cache: "Cache") -> None:
    print_table(["kept", "MB"], [(name, round(size_mb)) for name, size_mb in cache.size_mb.items()])
    click.echo(f"{sum(cache.size_mb.values()):,.0f} MB of at most {cache.limit_mb:,.0f} MB, in {cache.folder}")
    click.echo(f"Models and other files there, outside the limit: {cache.other_mb:,.0f} MB")


def print_intake(intake: "Intake") -> None:
    if intake.new_clips:
        splits = [split for split in SPLITS if split in intake.clips]
        rows = [(kind, *(intake.clips[split].get(kind, 0) for split in splits)) for kind in KINDS]
        print_table(["kind", *splits], [row for row in rows if any(row[1:])])
    # By cause, so that a thousand rows without files do not hide one file without a row.
    for cause in dict.fromkeys(each.cause.split(":")[0] for each in intake.skipped):
        alike = [each for each in intake.skipped if each.cause.split(":")[0] == cause]
        _print_some("Skipped", [f"{each.name!r}: {each.cause}" for each in alike])
    _print_some("Doubtful, but kept", [f"{each.name!r}: {each.cause}" for each in intake.doubtful])
    _print_some("Labelled positive", [f"{name!r}: it holds the phrase" for name in intake.found])
    for note in intake.notes:
        click.echo(note)
    others = {
        "copies in scenes": intake.scene_clips,
        "with near misses": intake.mined,
        "already there": intake.duplicates,
        "doubtful": len(intake.doubtful),
        "skipped": len(intake.skipped),
    }
    rest = "".join(f"; {count:,} {what}" for what, count in others.items() if count)
    click.echo(f"Added {intake.new_clips:,} clips ({_duration(intake.hours * 3600)}) from {intake.source!r}{rest}.")


def _print_some(title: str, lines: Sequence[str]) -> None:
    for line in lines[:MOST_NAMED]:
        click.echo(f"{title}: {line}.")
    if lines[MOST_NAMED:]:
        click.echo(f"{title}: {len(lines) - MOST_NAMED:,} more. `add --format json` lists them all.")


def print_audit(audit: "Audit") -> None:
    for finding in (*audit.errors, *audit.warnings):
        click.echo(f"{finding.level} [{finding.check}] {finding.message}")
    click.echo(f"{audit.clips:,} clips. Errors: {len(audit.errors)}. Warnings: {len(audit.warnings)}.")


def _duration(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 6000 else f"{seconds / 3600:.1f} hours"
