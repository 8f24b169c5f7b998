"""A language's common words and how they sound in one accent: the index that every search starts from."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from itertools import chain
from typing import Any

from synthgen.core.files import cache_path
from synthgen.core.plan import WORD_GAP, bare
from synthgen.core.sealed import sealed_file
from synthgen.core.seeds import digest
from synthgen.phrases.alphabet import LINE_END, Coded, code_of
from synthgen.phrases.espeak import pronounce_all
from synthgen.phrases.features import is_vowel
from synthgen.phrases.phonotactics import Phonotactics, attested_patterns
from synthgen.phrases.vocabulary import vocabulary

REVISION = 3  # raise it with any change to what is stored, or to the vocabulary
# The commonest words are also listed as they sound before another word: "a" and "to" with a weak vowel.
WEAK_FORMS = 100
# Rarer words are too often foreign or misspelt to show the language's sounds.
TYPICAL_WORDS = 20_000
LEAST_PHONE_SHARE = 0.0015
_FIRST_STORED_CODE = 0x100


@dataclass(frozen=True)
class Lexicon:
    """Commonest first. A language's accents all list the same words. It is empty if there is no word list."""

    words: list[str]
    frequencies: list[float]
    sounds: list[Coded]
    phone_shares: dict[str, float]  # the accent's own phones, and how many words have each
    patterns: list[list[str]]

    @cached_property
    def lines(self) -> str:
        """Every word's sounds as one text, for regular expressions."""
        return LINE_END.join([*self.sounds, ""])

    @cached_property
    def rank(self) -> dict[str, int]:
        return dict(zip(reversed(self.words), reversed(range(len(self.words))), strict=True))

    @cached_property
    def phonotactics(self) -> Phonotactics:
        return Phonotactics(self.patterns, self.phone_shares)


@cache
def load_lexicon(accent: str) -> Lexicon:
    key = digest(accent, REVISION, version("wordfreq"), version("espeakng-loader"))
    path = cache_path("lexicons", f"{key}.json")
    stored = json.loads(sealed_file(path, lambda: json.dumps(_build(accent), ensure_ascii=False).encode()).read_bytes())
    recoding = {code: code_of(phone) for code, phone in enumerate(stored["phones"], _FIRST_STORED_CODE)}
    sounds = stored["sounds"].translate(recoding).split(LINE_END)[:-1]
    return Lexicon(stored["words"].split(), stored["frequencies"], sounds, stored["phone_shares"], stored["patterns"])


def _build(accent: str) -> dict[str, Any]:
    frequencies = vocabulary(accent)
    words = list(frequencies)
    phones = pronounce_all(words, accent)
    following = next((word for word in words if re.fullmatch(r"[bdp]\w{5,}", word)), "")
    in_context = pronounce_all([f"{word} {following}" for word in words[:WEAK_FORMS]], accent)
    for rank in reversed(range(len(in_context))):
        pair = in_context[rank]
        words.insert(rank + 1, words[rank])
        phones.insert(rank + 1, pair[: pair.index(WORD_GAP)] if pair.count(WORD_GAP) == 1 else phones[rank])
    typical = [bare(word) for word in phones[:TYPICAL_WORDS] if any(map(is_vowel, word))]
    # An English flap is only a way of saying t or d.
    if accent.startswith("en"):
        typical = [tuple("t" if phone == "ɾ" else phone for phone in word) for word in typical]
    counts = Counter(phone for word in typical for phone in dict.fromkeys(word))
    shares = {phone: count / len(typical) for phone, count in counts.most_common()}
    codes = {phone: chr(code) for code, phone in enumerate(dict.fromkeys(chain(*phones)), _FIRST_STORED_CODE)}
    return {
        "words": " ".join(words),
        "frequencies": [float(f"{frequencies[word]:.3g}") for word in words],
        "phones": list(codes),
        "sounds": "".join("".join(map(codes.__getitem__, word)) + LINE_END for word in phones),
        "phone_shares": {phone: round(share, 4) for phone, share in shares.items() if share >= LEAST_PHONE_SHARE},
        "patterns": attested_patterns(typical),
    }
