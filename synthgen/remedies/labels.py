"""From what people call a group to what synthgen calls it."""

import re
from collections.abc import Iterable
from functools import cache

import yaml

from synthgen.core.files import bundled
from synthgen.intake.details import ADULT_YEARS
from synthgen.speakers.accents import NATIVE

FILLERS = {"en", "english", "accent", "accented", "l1", "speaker", "speakers"}
SHORT_LETTERS = 3
# Where a band such as "50 and over" or "under 25" is taken to end.
YOUNGEST_YEARS, OPEN_BAND_YEARS = 10, 25


def our_name(column: str, label: str, own_names: Iterable[str] = ()) -> str | None:
    """`own_names` are those of the user's accent files. They win."""
    words = _words(label)
    if column == "age_band" and (years := [int(each) for each in re.findall(r"\d{1,3}", label)]):
        return _age_band(years, label)
    names = _names(column) | {_words(name): name for name in own_names}
    # "Non-native" and "native Spanish" hold the word, too.
    within = [name for name in names if len(name) > SHORT_LETTERS and name != NATIVE and f" {name} " in f" {words} "]
    meant = {names[name] for name in within if not any(name != other and name in other for other in within)}
    # "Indian American" could be either, and "non-American" is neither.
    is_plain = len(meant) == 1 and not re.search(r"\b(non|not)\b", words)
    return names.get(words) or (meant.pop() if is_plain else None)


def _words(label: str) -> str:
    words = re.findall(r"\w+", label.casefold().replace("_", " "))
    # "Northern English" is a region, but "northern" alone could be anywhere.
    return " ".join(word for word in words if word not in FILLERS or (word == "english" and "northern" in words))


@cache
def _names(column: str) -> dict[str, str]:
    known = yaml.safe_load((bundled("voices") / "labels.yaml").read_bytes())[column]
    return {_words(label): name for name, labels in known.items() for label in (name, *labels)}


def _age_band(years: list[int], label: str) -> str:
    """That of the band's middle."""
    if re.search(r"\b(under|below|less|up to)\b|<", label.lower()):
        years = [min(YOUNGEST_YEARS, years[0] - 1), years[0] - 1]
    elif re.search(r"\b(over|above|more|up|older)\b|[+>]", label.lower()):
        years = [years[0], years[0] + OPEN_BAND_YEARS]
    return ("child", "adult", "older")[sum((years[0] + years[-1]) / 2 >= edge for edge in ADULT_YEARS)]
