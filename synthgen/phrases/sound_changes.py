"""Rules such as `z > s / _ #`, by which an accent changes the phones of each word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from synthgen.core.plan import MARKS, STRESS_MARKS, Phones
from synthgen.phrases.features import is_vowel, letters

NOTHING, EDGE, VOWEL, CONSONANT = "∅", "#", "V", "C"
_RULE = re.compile(r"([^>/_]+)>([^>/_]+)(?:/([^>/_]*)_([^>/_]*))?")

Context = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class SoundChange:
    outcomes: tuple[tuple[str, Phones], ...]  # for each phone that it changes, or for NOTHING if it inserts
    before: Context
    after: Context

    def outcome(self, word: Sequence[str], start: int, stop: int) -> Phones | None:
        """What a phone, or the empty place before one, becomes. `word` is bare, with an edge at each end."""
        outcome = dict(self.outcomes).get(word[start] if stop > start else NOTHING)
        if outcome is None or start < len(self.before) or stop + len(self.after) > len(word):
            return None
        neighbours = [*word[start - len(self.before) : start], *word[stop : stop + len(self.after)]]
        return outcome if all(map(_fits, neighbours, (*self.before, *self.after))) else None


def parse_change(rule: str) -> SoundChange:
    """Raises ValueError."""
    match = _RULE.fullmatch(rule.replace("g", "ɡ").replace("->", ">"))
    if not match or not (match[1].split() and match[2].split()):
        raise ValueError("write it as FROM > TO, or FROM > TO / BEFORE _ AFTER")
    sources, results = match[1].split(), match[2].split()
    before, after = (tuple(tuple(token.split(",")) for token in (side or "").split()) for side in match.groups()[2:])
    in_context = [phone for options in (*before, *after) for phone in options if phone not in (EDGE, VOWEL, CONSONANT)]
    for phone in (*sources, *results, *in_context):
        if phone != NOTHING and not letters(phone):
            raise ValueError(f"{phone!r} is not IPA")
    each = [[result] for result in results] if len(sources) == len(results) else [results] * len(sources)
    outcomes = (tuple(phone for phone in result if phone != NOTHING) for result in each)
    return SoundChange(tuple(zip(sources, outcomes, strict=True)), before, after)


def changed(phones: Phones, changes: Sequence[SoundChange]) -> Phones:
    """At each place the first change that fits is made. None sees the result of another."""
    pieces = (tuple(piece) for _, piece in groupby(phones, MARKS.__contains__))
    return tuple(phone for piece in pieces for phone in (piece if piece[0] in MARKS else _changed_word(piece, changes)))


def _changed_word(phones: Phones, changes: Sequence[SoundChange]) -> Phones:
    word = [EDGE, *(phone.lstrip(STRESS_MARKS) for phone in phones), EDGE]

    def outcomes(start: int, stop: int) -> Iterator[Phones]:
        return (found for change in changes if (found := change.outcome(word, start, stop)) is not None)

    result: list[str] = []
    for index, phone in enumerate(phones, 1):
        result += next(outcomes(index, index), ())
        new = list(next(outcomes(index, index + 1), [word[index]]))
        if nuclei := [at for at, each in enumerate(new) if is_vowel(each)]:
            new[nuclei[0]] = phone.removesuffix(word[index]) + new[nuclei[0]]
        result += new
    result += next(outcomes(len(word) - 1, len(word) - 1), ())
    return tuple(result) or phones


def _fits(phone: str, options: tuple[str, ...]) -> bool:
    return phone in options or (phone != EDGE and (VOWEL if is_vowel(phone) else CONSONANT) in options)
