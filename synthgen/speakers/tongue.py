"""The phones that one kind of speaker is given for some words."""

from dataclasses import dataclass

from synthgen.core.plan import Phones, bare
from synthgen.phrases.alphabet import decode, encode
from synthgen.phrases.espeak import joined, pronounce
from synthgen.phrases.features import is_stressed
from synthgen.phrases.languages import MAIN_ACCENTS, base_language
from synthgen.phrases.saying import Saying
from synthgen.phrases.sound_changes import changed
from synthgen.phrases.transfer import transferred
from synthgen.speakers.accents import Dialect
from synthgen.speakers.catalogue import Voice


@dataclass(frozen=True)
class Tongue:
    accent: str  # the espeak voice whose phones the model expects
    dialect: Dialect | None = None
    multilingual: bool = False
    # An American voice trained on British phones cannot tell "tuna" from "tuner", and says an r in both.
    adds_r: bool = False
    reads_letters: bool = False

    @classmethod
    def of(cls, voice: Voice, dialect: Dialect | None, language: str) -> "Tongue":
        accent = voice.phoneme_accent(language)
        if voice.model.reads_letters:
            return cls(accent, reads_letters=True)
        if not voice.model.multilingual:
            return cls(accent, dialect, adds_r=(voice.accent, accent) == ("en-us", "en-gb"))
        if dialect:
            # A multilingual model is given the main accent that the dialect is a variety of.
            main = MAIN_ACCENTS.get(base_language(language), (language,))
            accent = next((each for each in main if dialect.espeak.startswith(each)), main[-1])
        return cls(accent, dialect, multilingual=True)

    def read(self, text: str) -> Phones:
        phones = pronounce(text, self.dialect.espeak if self.dialect else self.accent)
        return self._finished(phones, pronounce(text, "en-us") if self.adds_r else ())

    def say(self, saying: Saying, accents: tuple[str, ...]) -> Phones:
        """`accents` are those of the saying's sounds."""
        sounds = dict(zip(accents, map(decode, saying.sounds), strict=True))
        wanted = self.dialect.espeak if self.dialect else self.accent
        if self.reads_letters and saying.text[0] != "/":
            return self.read(saying.text)
        # espeak's regional voices can only read letters, which a set or invented pronunciation departs from.
        if (
            wanted not in sounds
            and saying.text[0] != "/"
            and bare(pronounce(saying.text, accents[0])) == bare(sounds[accents[0]])
        ):
            return self.read(saying.text)
        return self._finished(sounds.get(wanted, sounds[self.accent]), sounds.get("en-us", ()))

    def _finished(self, phones: Phones, american: Phones) -> Phones:
        if self.dialect:
            phones = self._in_dialect(phones, self.dialect)
        if not self.adds_r:
            return phones
        words, american_words = ([decode(word) for word in encode(each).split()] for each in (phones, american))
        if len(words) != len(american_words):
            return phones
        return joined(
            [
                (*word[:-1], "ʌ") if word[-1] == other[-1] == "ə" and any(map(is_stressed, word)) else word
                for word, other in zip(words, american_words, strict=True)
            ]
        )

    def _in_dialect(self, phones: Phones, dialect: Dialect) -> Phones:
        if self.multilingual:
            return changed(phones, dialect.changes)
        if self.accent == "en-gb":
            # A British voice has no tap. An American one stands for a t, but any other is an r.
            untapped = _swapped(phones, "ɾ", "t") if dialect.espeak.startswith("en-us") else phones
            phones = _swapped(changed(untapped, dialect.changes), "ɾ", "ɹ")
        else:
            phones = changed(phones, dialect.changes)
        return decode(transferred([encode(phones)], self.accent)[0])


def _swapped(phones: Phones, old: str, new: str) -> Phones:
    return tuple(new if phone == old else phone for phone in phones)
