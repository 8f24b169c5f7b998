"""A recording plan as text, its prompt sheets as a page to print, and its table as `add` reads it."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader

from synthgen.core.plan import SPLITS
from synthgen.core.tables import spreadsheet_text
from synthgen.core.targets import FEWEST_EXPECTED_ALARMS, FEWEST_SLICE_SPEAKERS, hours_to_measure
from synthgen.intake import briefing
from synthgen.intake.briefing import Sitting
from synthgen.shards.card import markdown_literal

TRAITS = ("accent", "gender", "age_band")
PROMPT_COLUMNS = ("file_name", "kind", "text", "device", "distance_m")
SITTING_COLUMNS = ("speaker", *TRAITS, "room", "split")


def plan_text(phrase: str, sittings: Sequence[Sitting], false_alarms_an_hour: float) -> str:
    slices: dict[str, Counter[str]] = {}
    for trait in TRAITS:
        for sitting in sittings:
            if value := getattr(sitting, trait):
                slices.setdefault(f"{trait.replace('_', ' ')}: {value}", Counter())[sitting.split] += 1
    template = _environment(autoescape=False).get_template("brief.md.jinja")
    return template.render(
        phrase=phrase,
        sittings=sittings,
        slices=slices,
        splits=SPLITS[::-1],
        thin=any(counts["test"] < FEWEST_SLICE_SPEAKERS for counts in slices.values()),
        fewest=FEWEST_SLICE_SPEAKERS,
        target=false_alarms_an_hour,
        alarms=FEWEST_EXPECTED_ALARMS,
        hours=hours_to_measure(false_alarms_an_hour),
        briefing=briefing,
    )


def prompt_sheets(phrase: str, sittings: Sequence[Sitting]) -> str:
    return _environment(autoescape=True).get_template("prompts.html.jinja").render(phrase=phrase, sittings=sittings)


def metadata_template(sittings: Sequence[Sitting]) -> str:
    file = io.StringIO()
    table = csv.writer(file, lineterminator="\n")
    table.writerow([*PROMPT_COLUMNS, *SITTING_COLUMNS])
    for sitting in sittings:
        for prompt in sitting.prompts:
            cells = [
                *(getattr(prompt, name) for name in PROMPT_COLUMNS),
                *(getattr(sitting, n) for n in SITTING_COLUMNS),
            ]
            table.writerow(map(spreadsheet_text, cells))
    # Without a byte-order mark, Excel misreads anything beyond ASCII.
    return "\ufeff" * (not file.getvalue().isascii()) + file.getvalue()


def _environment(autoescape: bool) -> Environment:
    loader = PackageLoader("synthgen.reports", ".")
    environment = Environment(loader=loader, autoescape=autoescape, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["literal"] = markdown_literal
    return environment
