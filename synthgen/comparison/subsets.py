"""A choice of synthetic rows, written as `engine=kokoro` or `room=none,snr_db>10`."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from synthgen.core.errors import SynthgenError, unknown
from synthgen.shards.reader import Row

NUMBER_COLUMNS = ("batch", "rt60_s", "distance_m", "snr_db", "phoneme_edits")
TEXT_COLUMNS = (
    *("kind", "source", "engine", "speaker", "accent", "gender", "age_band"),
    *("room", "noise", "device", "confusable_kind"),
)
ORDERS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
NOTHING = ("none", "null", "no")
_CONDITION = re.compile(r"\s*([\w -]+?)\s*(!=|<=|>=|<|>|==?)\s*(\S.*?)\s*")

Test = Callable[[Row], bool]


def parse_subset(text: str, rows: Sequence[Row]) -> Test:
    """`rows` are those to choose from, so that a misspelt value is noticed."""
    tests = [_condition(part, rows) for part in text.split(",")]
    return lambda row: all(test(row) for test in tests)


def _condition(text: str, rows: Sequence[Row]) -> Test:
    if not (match := _CONDITION.fullmatch(text)):
        raise SynthgenError(f"Write --subset as COLUMN=VALUE, such as engine=kokoro or room=none, not {text!r}.")
    column, sign, written = match[1].lower(), match[2], match[3].lower()
    if column not in (*NUMBER_COLUMNS, *TEXT_COLUMNS):
        raise unknown("column", column, (*TEXT_COLUMNS, *NUMBER_COLUMNS))
    if sign in ORDERS:
        if column not in NUMBER_COLUMNS or not re.fullmatch(r"-?\d*\.?\d+", written):
            raise SynthgenError(f"{text!r} needs a number, and one of these columns: {', '.join(NUMBER_COLUMNS)}.")
        # Where it does not apply, as SNR to noise alone, it excludes nothing.
        return lambda row: row[column] is None or ORDERS[sign](row[column], float(written))
    values = {"none" if (each := part.strip()) in NOTHING else each for part in written.split("|")}
    present = {name for row in rows for name in _names(row[column])}
    if absent := values - present:
        raise unknown(column, min(absent), sorted(present), "No synthetic training row has it.")
    return lambda row: values.isdisjoint(_names(row[column])) == (sign == "!=")


def _names(value: Any) -> tuple[str, ...]:
    """A room or a noise also goes by its kind, which is what comes before the slash."""
    return ("none",) if value is None else (str(value).lower(), str(value).lower().split("/")[0])
