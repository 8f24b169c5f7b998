"""The wake phrases with every accepted pronunciation, and the one rule that keeps them out of negatives."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from synthgen.core.errors import SynthgenError
from synthgen.core.plan import Phones, bare
from synthgen.core.recipe import Recipe
from synthgen.phrases.alphabet import BARE, IPA, Coded, decode, encode
from synthgen.phrases.espeak import pronounce, pronounce_all
from synthgen.phrases.hearing import hearing, pattern
from synthgen.phrases.languages import MAIN_ACCENTS, base_language, check_script
from synthgen.phrases.pronunciations import espeak_words, given_words, misreadings, with_variants
from synthgen.phrases.saying import Saying, joined_sayings
from synthgen.phrases.text import normalise

MAX_CHARACTERS = 100
MIN_PHONEMES = 3
MAX_PHONEMES = 40
# Of one phrase. Every mix of its words' variants is kept out of negatives, even those past this many.
MOST_READINGS = 32
# How often a word is said in a variant that the user did not ask for, against once in espeak's way.
VARIANT_WEIGHT = 0.3


def checked_phrase(typed: str, language: str, fewest_phonemes: int = MIN_PHONEMES) -> str:
    """The phrase as the dataset records it: lower case, without punctuation."""
    if len(typed) > MAX_CHARACTERS:
        raise SynthgenError(f"The phrase has {len(typed):,} characters; the limit is {MAX_CHARACTERS}.")
    if not typed.strip():
        raise SynthgenError('The phrase is empty. Give one, such as "hey juniper", as an argument or in the recipe.')
    text = normalise(typed)
    check_script(text, language)
    if not any(character.isalnum() for character in text) or not (count := len(bare(pronounce(text, language)))):
        raise SynthgenError(f"{typed!r} cannot be pronounced in {language}. Write it in letters, as it sounds.")
    if not fewest_phonemes <= count <= MAX_PHONEMES:
        raise SynthgenError(
            f"{text!r} has {count} phonemes; a phrase needs {MIN_PHONEMES} to {MAX_PHONEMES}, and 6 to 16 work best."
        )
    return text


@dataclass(frozen=True)
class Reading:
    """One phrase, said one way."""

    words: tuple[Saying, ...]
    weight: float  # its share of that phrase's positives

    @cached_property
    def whole(self) -> Saying:
        return joined_sayings(self.words)

    @property
    def phonemes(self) -> Coded:
        return self.whole.sounds[0].translate(BARE)

    @property
    def ipa(self) -> str:
        return self.whole.sounds[0].translate(IPA)


class WakePhrase:
    """`recipe` must be resolved. The first reading is the first phrase's usual one."""

    def __init__(self, recipe: Recipe, spoken_accents: Iterable[str] = ()) -> None:
        self.language = language = recipe.lang
        self.texts: tuple[str, ...] = (recipe.phrase, *recipe.also)
        self.accents = tuple(dict.fromkeys([language, *MAIN_ACCENTS.get(base_language(language), ()), *spoken_accents]))
        given = given_words(recipe.pronunciations, self.texts, self.accents)
        self.readings: list[Reading] = []
        self._patterns: dict[str, re.Pattern[str]] = {}
        for text in self.texts:
            usual = [with_variants(word, self.accents) for word in espeak_words(text, self.accents)]
            self.readings += _readings(usual, given)
            self._patterns[text] = self._pattern(
                [[*ways, *given.get(ways[0].text, ()), *misreadings(ways[0], recipe, self.accents)] for ways in usual]
            )
        self._accepted = re.compile("|".join(each.pattern for each in self._patterns.values()))

    @property
    def most_phonemes(self) -> int:
        return max(len(reading.phonemes) for reading in self.readings)

    @cached_property
    def forms(self) -> tuple[Phones, ...]:
        """What a recogniser's transcript is compared with. It may write a name as spelt, however it is said."""
        said = [decode(sounds) for reading in self.readings for sounds in reading.whole.sounds]
        return tuple(dict.fromkeys([*said, *(pronounce(text, self.language) for text in self.texts)]))

    def only(self, text: str) -> "WakePhrase":
        """One of the phrases, as if the others had not been given."""
        alone = copy(self)
        alone.texts, alone.readings = (text,), self.readings_of(text)
        alone._patterns, alone._accepted = {text: self._patterns[text]}, self._patterns[text]
        return alone

    def readings_of(self, text: str) -> list[Reading]:
        return [reading for reading in self.readings if reading.whole.text == text]

    def free_of_it(self, sayings: Sequence[Saying]) -> list[bool]:
        """The rule: in no accent may a negative sound like, or contain, an accepted pronunciation."""
        spelt = re.compile("|".join(map(_spelling_pattern, self.texts)))
        faults = [map(spelt.search, (saying.text for saying in sayings))]
        for index, accent in enumerate(self.accents):
            faults.append(map(self._accepted.search, hearing(accent).each(saying.sounds[index] for saying in sayings)))
        return [not any(found) for found in zip(*faults, strict=True)]

    def said_in(self, texts: Sequence[str]) -> list[bool]:
        """Whether each transcript breaks that rule."""
        plain = list(map(normalise, texts))
        spoken = [text for text in dict.fromkeys(plain) if text]
        by_accent = [map(encode, pronounce_all(spoken, accent)) for accent in self.accents] if spoken else []
        sayings = [Saying(text, tuple(sounds), 0) for text, *sounds in zip(spoken, *by_accent, strict=True)]
        free = dict(zip(spoken, self.free_of_it(sayings), strict=True))
        return [not free.get(text, True) for text in plain]

    def heard_in(self, phones: Phones, accent: str) -> bool:
        return bool(self._accepted.search(encode(phones).translate(hearing(accent))))

    def fault_in(self, saying: Saying) -> str:
        """Why a saying breaks the rule."""
        for accent, sounds in zip(self.accents, saying.sounds, strict=True):
            heard = sounds.translate(hearing(accent))
            for text, accepted in self._patterns.items():
                if accepted.search(heard):
                    relation = "sounds like" if accepted.fullmatch(heard) else "contains the sounds of"
                    return f"in {accent} it is /{sounds.translate(IPA)}/, which {relation} {text!r}"
        return "it is spelt as the phrase is"

    def _pattern(self, words: Sequence[Sequence[Saying]]) -> re.Pattern[str]:
        choices = (
            dict.fromkeys(
                pattern(sounds, accent, first=not position, last=position == len(words) - 1)
                for way in ways
                for sounds, accent in zip(way.sounds, self.accents, strict=True)
            )
            for position, ways in enumerate(words)
        )
        return re.compile("".join(f"(?:{'|'.join(choice)})" for choice in choices))


def _spelling_pattern(text: str) -> str:
    """Its letters however they are spaced or drawn out, as in "heyyy": espeak misreads such spellings."""
    words = (" ?".join(f"{each}(?:{each}{{2,}})?" for each in map(re.escape, word)) for word in text.split())
    return rf"(?<!\S){' ?'.join(words)}(?!\S)"


def _readings(usual: Sequence[Sequence[Saying]], given: dict[str, list[Saying]]) -> list[Reading]:
    readings = [Reading((), 1)]
    for ways in usual:
        options = [(word, 1.0) for word in given.get(ways[0].text, ())] or [
            (word, VARIANT_WEIGHT if index else 1) for index, word in enumerate(ways)
        ]
        longer = (Reading((*each.words, word), each.weight * weight) for each in readings for word, weight in options)
        readings = sorted(longer, key=lambda each: -each.weight)[:MOST_READINGS]
    total = sum(each.weight for each in readings)
    return [Reading(each.words, each.weight / total) for each in readings]
