"""The words of each take."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from synthgen.core.errors import SynthgenError
from synthgen.core.plan import POSITIVE_KINDS, WORD_GAP, Kind, Phones, Split
from synthgen.core.recipe import Recipe
from synthgen.core.seeds import Dice
from synthgen.phrases.alphabet import BARE, Coded, decode
from synthgen.phrases.confusables.lists import Exclusions
from synthgen.phrases.confusables.search import Confusable, Found
from synthgen.phrases.espeak import joined
from synthgen.phrases.features import is_stressed
from synthgen.phrases.saying import Saying, read_aloud
from synthgen.phrases.sentences import CARRIED, Rule, compose
from synthgen.phrases.text import normalise
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.pipeline.deck import TRAIN_ONLY_KINDS, Deck
from synthgen.pipeline.positives import Positives
from synthgen.speakers.tongue import Tongue

COMMA_BEFORE_COMMAND_SHARE = 0.35
SPEECH_COMMAND_SHARE = 0.15
MOST_DRAWS = 200
CARRIED_KINDS = ("run", "mined")
OPENING_PHONEMES = 2

Setting = Literal["alone", "command", "sentence"]


@dataclass(frozen=True)
class Script:
    text: str
    phones: Phones
    marked: tuple[int, int] | None = None
    confusable: Confusable | None = None


def _opening(saying: Saying) -> Coded:
    return saying.sounds[0].translate(BARE)[:OPENING_PHONEMES]


def _is_weak_part(found: Found) -> bool:
    """Nobody says an unstressed syllable by itself, and it is much like the whole phrase heard from afar."""
    return found.confusable.kind == "part" and not any(map(is_stressed, decode(found.saying.sounds[0])))


class Scriptwriter:
    def __init__(
        self, phrase: WakePhrase, recipe: Recipe, tongues: Iterable[Tongue], negatives: Sequence[Phones], progress: bool
    ) -> None:
        self._phrase = phrase
        self._recipe = recipe
        self._deck = Deck(phrase, recipe, progress)
        self._positives = Positives(phrase, tongues, self._deck.reserved, negatives)
        self._openings = {_opening(reading.whole) for reading in phrase.readings}
        self._excluded = Exclusions(phrase, recipe.confusables)
        self.notes, self.reserved = self._deck.notes, self._deck.reserved

    def script(self, split: Split, kind: Kind, tongue: Tongue, ending: str, dice: Dice) -> Script:
        for _ in range(MOST_DRAWS):
            if kind == "speech":
                script = self._general(tongue, dice)
            else:
                script = self._around_target(split, kind, tongue, ending, dice)
            speakable = not (tongue.reads_letters and "/" in script.text)
            if speakable and self._has_right_label(script, kind, tongue.accent):
                return script
        raise SynthgenError(f"{self._phrase.texts[0]!r} turns up in almost everything said. Choose a longer phrase.")

    def phrase_alone(self, tongue: Tongue, ending: str, dice: Dice) -> Script:
        text, phones = self._positives.draw(tongue, dice)
        return Script(text, (*phones, ending), (0, len(phones)))

    def _has_right_label(self, script: Script, kind: Kind, accent: str) -> bool:
        """The whole of a negative is checked, since the phrase can also form where two of its pieces meet."""
        phrase, phones = self._phrase, script.phones
        if kind in POSITIVE_KINDS:
            assert script.marked
            # A second, unmarked phrase would be a wrong label for that stretch of the clip.
            around = phones[: script.marked[0]], phones[script.marked[1] :]
            return not any(self._positives.heard_in(part, accent) for part in around)
        if self._positives.heard_in(phones, accent) or self._excluded.occur_in(script.text):
            return False
        if script.confusable and script.confusable.text.startswith("/"):
            return True
        return phrase.free_of_it([read_aloud(normalise(script.text), phrase.accents)])[0]

    def _general(self, tongue: Tongue, dice: Dice) -> Script:
        if dice.chance(SPEECH_COMMAND_SHARE):
            text = f"{self._compose('lead_in', dice)}, {self._compose('command', dice)}."
        else:
            text = self._compose("sentence", dice)
        clauses = re.findall(r"([^,.!?]+)([,.!?]?)", text)
        return Script(text, joined([(*tongue.read(words.strip()), mark or ".") for words, mark in clauses]))

    def _around_target(self, split: Split, kind: Kind, tongue: Tongue, ending: str, dice: Dice) -> Script:
        """Positives, and confusables not put in a sentence, get the same lead-ins, pauses, commands and endings."""
        settings, confusable = self._recipe.speech, None
        setting = "command" if kind == "positive_command" else "alone"
        if kind == "confusable":
            found = self._deck.draw(split, dice)
            confusable, text, phones = (
                found.confusable,
                found.saying.text,
                tongue.say(found.saying, self._phrase.accents),
            )
            if (setting := self._setting(found, split, dice)) == "sentence":
                return self._in_sentence(phones, confusable, tongue, ending, dice)
        else:
            text, phones = self._positives.draw(tongue, dice)
        pause_share = max(settings.pause_share, tongue.dialect.pause_share if tongue.dialect else 0)
        gaps = [index for index, phone in enumerate(phones) if phone == WORD_GAP]
        if dice.chance(pause_share) and gaps:
            gap = dice.choice(gaps)
            phones = (*phones[:gap], ",", *phones[gap:])
        marked_length = len(phones)
        if dice.chance(settings.lead_in_share):
            lead_in = self._compose("lead_in", dice)
            text, phones = f"{lead_in}, {text}", joined([(*tongue.read(lead_in), ","), phones])
        marked = len(phones) - marked_length, len(phones)
        if setting == "command":
            command = self._compose("command", dice)
            comma = (",",) if dice.chance(COMMA_BEFORE_COMMAND_SHARE) else ()
            text, phones = f"{text}{''.join(comma)} {command}", joined([phones + comma, tongue.read(command)])
        return Script(text, (*phones, ending), marked, confusable)

    def _setting(self, found: Found, split: Split, dice: Dice) -> Setting:
        """Trained on near misses said alone, a detector turns so strict that it misses real people twice as often.

        The worst start as the phrase does, since people trail off and rooms blur an ending. A few of those are enough.
        """
        settings, kind, luck = self._recipe.confusables, found.confusable.kind, dice.random()
        carried, commanded = dice.chance(settings.sentence_share), luck < self._recipe.speech.confusable_command_share
        too_near = kind not in TRAIN_ONLY_KINDS and found.weighted_edits < settings.least_edits_alone
        if split == "train" and (too_near or _is_weak_part(found)):
            return "command" if commanded else "sentence"
        if split == "train" and kind != "own" and _opening(found.saying) in self._openings:
            return "alone" if luck < settings.same_start_alone_share else "sentence" if carried else "command"
        if kind in CARRIED_KINDS and carried:
            return "sentence"
        return "command" if commanded else "alone"

    def _in_sentence(self, phones: Phones, confusable: Confusable, tongue: Tongue, ending: str, dice: Dice) -> Script:
        before, after = (side.strip() for side in self._compose("carrier", dice).split(CARRIED))
        so_far = joined([tongue.read(before), phones])
        sentence, marked = (*joined([so_far, tongue.read(after)]), ending), (len(so_far) - len(phones), len(so_far))
        return Script(f"{before} {confusable.text} {after}".strip(), sentence, marked, confusable)

    def _compose(self, rule: Rule, dice: Dice) -> str:
        return compose(rule, self._recipe.lang, dice)
