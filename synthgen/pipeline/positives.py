"""Every form in which the run's speakers say the phrase."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from synthgen.core.plan import Phones
from synthgen.core.seeds import Dice
from synthgen.phrases.alphabet import encode
from synthgen.phrases.features import is_vowel
from synthgen.phrases.hearing import hearing, pattern
from synthgen.phrases.saying import Saying
from synthgen.phrases.wake_phrase import Reading, WakePhrase
from synthgen.speakers.tongue import Tongue

# Put in front, it shows whether the label rule would find a form in the middle of other speech too.
ANY_SOUND = "ʒ"


class Positives:
    """No accent may turn the phrase into a negative that is `reserved` or `stored`; it is said plainly instead."""

    def __init__(
        self, phrase: WakePhrase, tongues: Iterable[Tongue], reserved: Sequence[Saying], stored: Sequence[Phones] = ()
    ) -> None:
        self._phrase = phrase
        negatives = [*(each.sounds for each in reserved), *([encode(each)] * len(phrase.accents) for each in stored)]
        taken = "\n".join(
            sounds.translate(hearing(accent))
            for negative in negatives
            for sounds, accent in zip(negative, phrase.accents, strict=True)
        )
        self._forms: dict[tuple[Tongue, Reading], Phones] = {}
        patterns: dict[str, None] = {}
        for tongue in tongues:
            for reading in phrase.readings:
                phones, plain = (
                    each.say(reading.whole, phrase.accents) for each in (tongue, replace(tongue, dialect=None))
                )
                # Without its h, "hey" would be inside "say" and every other rhyme.
                if plain[0] == "h" and is_vowel(phones[0]):
                    phones = ("h", *phones)
                if not phrase.heard_in((ANY_SOUND, *phones), tongue.accent):
                    heard_as = pattern(encode(phones), tongue.accent)
                    if heard_as in patterns or not re.search(heard_as, taken, re.MULTILINE):
                        patterns[heard_as] = None
                    else:
                        phones = plain
                self._forms[tongue, reading] = phones
        self._accented = re.compile("|".join(patterns) or "(?!)")

    def draw(self, tongue: Tongue, dice: Dice) -> tuple[str, Phones]:
        readings = self._phrase.readings
        (reading,) = dice.choices(readings, [reading.weight for reading in readings])
        return reading.whole.text, self._forms[tongue, reading]

    def heard_in(self, phones: Phones, accent: str) -> bool:
        """Whether these phones sound like, or contain, the phrase as any speaker of the run says it."""
        accented = self._accented.search(encode(phones).translate(hearing(accent)))
        return bool(accented) or self._phrase.heard_in(phones, accent)
