"""Metadata as people and corpora write it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import PureWindowsPath
from typing import Any

from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.plan import KINDS, SPLITS, Kind, Split
from synthgen.core.tables import Record, column_key
from synthgen.intake.entry import Details
from synthgen.shards.transcripts import TEXT_COLUMNS

# Each of our columns, and the names that it goes by, in order of preference.
Columns = Mapping[str, tuple[str, ...]]
COLUMNS: Columns = {
    "file_name": ("file_name", "filename", "audio_filepath", "audio", "path", "file", "file_path"),
    "text": TEXT_COLUMNS,
    "speaker": ("speaker", "speaker_id", "client_id", "speaker_name"),
    "accent": ("accent", "accents"),
    "gender": ("gender", "sex"),
    "age_band": ("age_band", "age_group", "age"),
    "distance_m": ("distance_m", "distance_(m)", "distance"),
    "language": ("language", "locale"),
    "licence": ("licence", "license"),
    **{name: (name,) for name in ("device", "room", "source", "phrase_start_s", "phrase_end_s", "kind", "split")},
    "origin": ("origin",),
}
UNKNOWN = {"", "-", "?", "n/a", "#n/a", "na", "nan", "none", "null", "unknown"}
GENDERS = dict.fromkeys(["f", "woman", "female_feminine"], "female") | dict.fromkeys(
    ["m", "man", "male_masculine"], "male"
)
SPLIT_NAMES: dict[str, Split] = {split: split for split in SPLITS}
SPLIT_NAMES.update(dev="validation", val="validation", valid="validation")
METRES = {
    "": 1,
    "m": 1,
    "metre": 1,
    "meter": 1,
    "cm": 0.01,
    "mm": 0.001,
    **dict.fromkeys(["ft", "feet", "foot", "'"], 0.3048),
}
SECONDS = {"": 1, "s": 1, "sec": 1, "ms": 0.001}
ADULT_YEARS = (16, 60)
_QUANTITY = re.compile(r"((?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d\d?)?) ?([a-z']*)")


def mapped_columns(mapping: Mapping[str, str] | Sequence[str] | str) -> Columns:
    """The usual names, with those that the user gave as OURS=THEIRS in their place."""
    typed = [mapping] if isinstance(mapping, str) else mapping
    pairs = typed.items() if isinstance(typed, Mapping) else (each.partition("=")[::2] for each in typed)
    columns = dict(COLUMNS)
    for name, theirs in pairs:
        ours = next((key for key, names in COLUMNS.items() if column_key(name) in names), None)
        if not theirs.strip():
            raise SynthgenError(f"Write --column as OURS=THEIRS, such as speaker=talker, not {name!r}.")
        if ours is None:
            raise unknown("column", name, COLUMNS, f"Write OURS=THEIRS, where OURS is one of: {', '.join(COLUMNS)}.")
        columns[ours] = (column_key(theirs),)
    return columns


def refuse_absent(columns: Columns, present: set[str], source: object) -> None:
    for ours, names in columns.items():
        if names != COLUMNS[ours] and names[0] not in present:
            raise SynthgenError(f"{source} has no column {names[0]!r} to take {ours} from. Check --column.")


def cell(record: Record, names: tuple[str, ...]) -> str | None:
    values = (record.get(name) for name in names)
    texts = (" ".join(str(value).split()) for value in values if isinstance(value, str | int | float))
    return next(filter(None, texts), None)


def kind_named(name: str) -> Kind | None:
    return next((kind for kind in KINDS if kind == column_key(name)), None)


def details_of(record: Record, columns: Columns) -> Details:
    """Raises ValueError for a value that can be read in no way, or in two."""
    cells = {ours: cell(record, names) for ours, names in columns.items() if ours != "file_name"}
    known: dict[str, Any] = {name: value for name, value in cells.items() if value and value.lower() not in UNKNOWN}
    if "source" in known and re.match(r"[/~\\]|\w:[/\\]", known["source"]):
        known["source"] = PureWindowsPath(known["source"]).name
    for name, units in {"distance_m": METRES, "phrase_start_s": SECONDS, "phrase_end_s": SECONDS}.items():
        if name in known:
            known[name] = _quantity(known[name], units, columns[name][0])
    if ("phrase_start_s" in known) != ("phrase_end_s" in known):
        raise ValueError("give both phrase_start_s and phrase_end_s, or neither")
    if gender := known.get("gender", "").lower():
        known["gender"] = GENDERS.get(gender, gender)
    if years := re.fullmatch(r"(1?\d?\d)(?:[.,]0+)? ?(?:y|yrs?|years?)?", known.get("age_band", "").lower()):
        known["age_band"] = ("child", "adult", "older")[sum(int(years[1]) >= edge for edge in ADULT_YEARS)]
    if "split" in known:
        if known["split"].lower() not in SPLIT_NAMES:
            raise ValueError(f"the split {known['split']!r} is none of {', '.join(SPLITS)}")
        known["split"] = SPLIT_NAMES[known["split"].lower()]
    # Other things go by this name too, such as the kinds of a noise.
    known["kind"] = "speech" if known.get("kind", "").lower() == "negative" else kind_named(known.get("kind", ""))
    return Details(**known)


def _quantity(text: str, units: Mapping[str, float], column: str) -> float:
    match = _QUANTITY.fullmatch(unicodedata.normalize("NFKC", text).lower())
    unit = (match[2] if match[2] in units else match[2].removesuffix("s")) if match else "?"
    if not match or unit not in units:
        raise ValueError(f"{column} is {text!r}, not a number such as 1.5; change it, or rename the column")
    return round(float(match[1].replace(",", ".")) * units[unit], 4)
