"""What a real clip holds: the phrase, a near miss or neither, and where."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from synthgen.core.audio import SAMPLE_RATE, Samples
from synthgen.core.plan import POSITIVE_KINDS, Kind, bare
from synthgen.core.recipe import Recipe
from synthgen.intake.cutting import CUT_KINDS, Piece
from synthgen.intake.entry import Details
from synthgen.phrases.espeak import pronounce
from synthgen.phrases.text import HOLED, spoken_words
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.recognition.locating import Span, locate, loudest_speech
from synthgen.recognition.recogniser import Recogniser
from synthgen.recognition.transcript import SAME_EDITS, Transcript, Words, accent_allowance

# A misheard phrase mostly trails the transcript by under 10 nats, and really different words by over 20.
SURE_LEAD_NATS = 13
# Of the phrase's phonemes.
NEAR_MISS_SHARE = 0.3
PHONEME_S = (0.03, 0.35)
FOUND = "found in audio that was added as a negative"


@dataclass(frozen=True)
class Label:
    kind: Kind
    span_s: Span | None = None
    doubt: str | None = None
    searched_by: str | None = None  # "transcript" or "recogniser"
    heard: str | None = None
    mined_edits: int | None = None


class Labeller:
    def __init__(self, recipe: Recipe, recogniser: Recogniser | None) -> None:
        self._phrase = WakePhrase(recipe) if recipe.phrase else None
        self._forms = self._phrase.forms if self._phrase else ()
        self._recogniser = recogniser if self._phrase else None

    def label(self, piece: Piece, kind: Kind, details: Details) -> Label:
        """Raises ValueError for a clip that can be trusted as neither a positive nor a negative."""
        label = self._positive(piece, kind, details) if kind in POSITIVE_KINDS else self._negative(piece, kind, details)
        start_s, end_s = details.phrase_start_s, details.phrase_end_s
        if start_s is None or end_s is None or kind in CUT_KINDS:
            return label
        if not start_s < end_s <= len(piece.samples) / SAMPLE_RATE + 0.01:
            raise ValueError(f"its phrase's times are not within it: {start_s} to {end_s} s")
        return replace(label, span_s=(start_s, end_s))

    def _positive(self, piece: Piece, kind: Kind, details: Details) -> Label:
        samples, span_s = piece.samples, loudest_speech(piece.samples)
        if span_s is None:
            return Label(kind, doubt="it is silent")
        # Loudness alone cannot tell where the phrase ends and the command starts.
        label = Label(kind, span_s if kind == "positive" else None)
        if not self._phrase:
            return label
        phonemes = len(bare(self._forms[0]))
        if details.text and not _text_holds(self._phrase, details.text):
            label = replace(label, doubt="its transcript does not hold the phrase")
        if self._recogniser:
            heard = Transcript(self._recogniser.transcribe(samples))
            if heard.distance_within(self._forms) > accent_allowance(self._forms[0]):
                return replace(label, heard=heard.text, doubt=f"it was heard as {heard.text[:80]!r}")
            span_s = self._span(heard.nearest_words(self._forms), samples)
            return replace(label, heard=heard.text, span_s=span_s or label.span_s)
        if kind == "positive" and not PHONEME_S[0] < (span_s[1] - span_s[0]) / phonemes < PHONEME_S[1]:
            return replace(label, doubt=f"its sound lasts {span_s[1] - span_s[0]:.1f} s, unlike the phrase")
        return label

    def _negative(self, piece: Piece, kind: Kind, details: Details) -> Label:
        label = Label(kind, loudest_speech(piece.samples) if kind == "confusable" else None)
        if not self._phrase:
            return label
        in_text = bool(details.text) and _text_holds(self._phrase, details.text)
        if in_text and kind == "confusable":
            raise ValueError("it is a confusable, but its text holds the phrase")
        if details.text and in_text and piece.offset_s is None:
            _refuse_inside_words(self._phrase, details.text)
            return replace(self._occurrence(piece.samples), searched_by="transcript")
        # A confusable's text is what was asked for, which is not always what was said.
        cleared = details.text and not in_text and not HOLED.search(details.text)
        if cleared and not (kind == "confusable" and self._recogniser):
            return replace(label, searched_by="transcript")
        if self._recogniser:
            heard = Transcript(self._recogniser.transcribe(piece.samples))
            label = replace(label, searched_by="recogniser", heard=heard.text)
            return self._listened_to(label, heard, piece.samples, in_text)
        if in_text:
            raise ValueError("its transcript holds the phrase, and only a recogniser could say in which clip")
        return label

    def _listened_to(self, label: Label, heard: Transcript, samples: Samples, is_suspect: bool) -> Label:
        assert self._phrase
        words, phrase = heard.nearest_words(self._forms), bare(self._forms[0])
        unsure = ValueError(f"it may hold the phrase: it was heard as {heard.text[:200]!r}")
        if words.edits <= SAME_EDITS or self._phrase.said_in([heard.text])[0]:
            if label.kind == "confusable":
                raise unsure
            if words.edits > SAME_EDITS:
                _refuse_inside_words(self._phrase, heard.text)
            return replace(label, kind="positive", doubt=FOUND, span_s=self._span(words, samples))
        if label.kind == "confusable" or not words.letters or words.edits > accent_allowance(phrase) + 1:
            return label
        near = words.edits <= NEAR_MISS_SHARE * len(phrase)
        if (is_suspect and near) or self._lead_over_phrase(words, samples) < SURE_LEAD_NATS:
            raise unsure
        if label.kind == "noise" or not near:
            return label
        edits = Levenshtein.distance(words.phones, phrase)
        return replace(label, kind="confusable", span_s=self._span(words, samples), mined_edits=edits)

    def _lead_over_phrase(self, words: Words, samples: Samples) -> float:
        """How much likelier the recogniser finds its own words than the phrase in their place."""
        assert self._phrase and self._recogniser
        before, after = words.transcript[: words.letters.start], words.transcript[words.letters.stop :]
        rivals = [before + spelt + after for text in self._phrase.texts for spelt in (text, text.title())]
        own, *others = self._recogniser.log_chances(samples, [words.transcript, *rivals])
        return own - max(others)

    def _span(self, words: Words, samples: Samples) -> Span | None:
        return locate(words, samples, self._recogniser) if self._recogniser and words.letters else None

    def _occurrence(self, samples: Samples) -> Label:
        label = Label("positive", doubt=FOUND)
        if not self._recogniser:
            return label
        heard = Transcript(self._recogniser.transcribe(samples))
        if heard.distance_within(self._forms) > accent_allowance(self._forms[0]):
            return replace(label, heard=heard.text)
        return replace(label, heard=heard.text, span_s=self._span(heard.nearest_words(self._forms), samples))


def _refuse_inside_words(phrase: WakePhrase, text: str) -> None:
    """ "A lexicon" has the sounds of "alexa", so it is no safe negative; but nobody said the phrase."""
    words, longest = spoken_words(text), max(len(each.split()) for each in phrase.texts) + 2
    runs = [" ".join(words[start : start + length]) for start in range(len(words)) for length in range(1, longest + 1)]
    holding = min((run for run, said in zip(runs, phrase.said_in(runs), strict=True) if said), key=len, default=text)
    if holding not in phrase.texts and len(bare(pronounce(holding, phrase.language))) > phrase.most_phonemes + 1:
        raise ValueError(f"it has the phrase's sounds inside other words, so it fits neither label: {holding[:80]!r}")


@lru_cache(maxsize=1)
def _text_holds(phrase: WakePhrase, text: str) -> bool:
    """A long recording asks once for each of its clips."""
    return phrase.said_in([text])[0]


@cache
def labeller(recipe_json: str, recogniser: Recogniser | None) -> Labeller:
    """One for each process: a WakePhrase cannot be sent between them."""
    return Labeller(Recipe.model_validate_json(recipe_json), recogniser)
