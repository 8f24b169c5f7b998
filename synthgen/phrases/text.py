"""Typed text, reduced to the words that a person would say."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

import regex

T = TypeVar("T")

# Letters and digits, with apostrophes and decimal points inside them; or a sign that is read aloud.
_WORD = regex.compile(r"[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|'(?=\p{L})|(?<=\d)[.,](?=\d))*|[&+%@]")
# "A.I." is one word, or its first letter would be read as "a".
_INITIALS = regex.compile(r"\b\p{L}(?:\.\p{L})+\b")
# A transcript with no words, or with a hole, cannot show that the phrase was not said.
HOLED = regex.compile(r"^\W*$|^[\[(<][^\])>]*[\])>]$|[\[(<](?:inaudible|unintelligible|unclear|unk)", regex.I)


def spoken_words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).lower().replace("’", "'").replace("\xad", "")
    return _WORD.findall(_INITIALS.sub(lambda initials: initials[0].replace(".", ""), plain))


def normalise(text: str) -> str:
    return " ".join(spoken_words(text))


def runs_of(words: Sequence[T]) -> Iterator[Sequence[T]]:
    """Every run of neighbouring words, the whole among them."""
    return (words[start:stop] for start, stop in combinations(range(len(words) + 1), 2))
