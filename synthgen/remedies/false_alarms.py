"""Words like those that woke a detector, for other voices to say as negatives."""

from collections.abc import Iterator, Sequence

from synthgen.core.audio import to_samples
from synthgen.core.errors import SynthgenError
from synthgen.core.recipe import Confusables, ConfusableWeights, Recipe
from synthgen.core.recipe_file import Settings
from synthgen.core.store import Location
from synthgen.detector.rows import audio_of, read_rows
from synthgen.detector.windows import ending_at
from synthgen.evaluation.report import Event
from synthgen.phrases.alphabet import BARE
from synthgen.phrases.confusables.lists import Exclusions, own_confusables
from synthgen.phrases.confusables.search import find_confusables
from synthgen.phrases.mocks import mocks_pairs
from synthgen.phrases.stretches import phonemes_of
from synthgen.phrases.text import normalise
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.recognition.recogniser import Recogniser
from synthgen.recognition.transcript import Transcript, accent_allowance

# Room for the end of the last word.
AFTER_S = 0.2
# Of a transcript's nearest words: any nearer could be the phrase in an accent.
LEAST_MOCKS_DISTANCE = 0.35


def words_like(alarms: Sequence[Event], folder: Location, recipe: Recipe) -> list[str]:
    """Only from the dataset's validation split, and nothing that may be the phrase."""
    phrase, rows = WakePhrase(recipe), {row["id"]: row for row in read_rows(folder, ["validation"])}
    alarms = [alarm for alarm in alarms if alarm.id in rows and alarm.time_s is not None]
    if not alarms:
        return []
    if recipe.checks.recogniser:
        recogniser, audio = Recogniser(), audio_of(rows[alarm.id] for alarm in alarms)
        windows = (ending_at(audio[alarm.id], to_samples((alarm.time_s or 0) + AFTER_S)) for alarm in alarms)
        heard = (Transcript(text) for window in windows if normalise(text := recogniser.transcribe(window)))
        texts = [each.text for each in heard if each.distance_within(phrase.forms) > accent_allowance(phrase.forms[0])]
    else:
        transcripts = [(alarm.id, text) for alarm in alarms if (text := rows[alarm.id]["text"])]
        keywords = {text: phonemes_of(text, recipe.lang) for text in phrase.texts}
        pairs = list(mocks_pairs(keywords, transcripts, recipe.lang, len(transcripts), progress=False))
        too_near = {pair.id for pair in pairs if pair.mocks_distance < LEAST_MOCKS_DISTANCE}
        texts = [pair.match for pair in pairs if pair.id not in too_near]
    return list(_fit_for_negatives(list(dict.fromkeys(map(normalise, texts))), phrase, recipe))


def settings_to_say(texts: Sequence[str]) -> Settings:
    kinds = {f"confusables.kinds.{kind}": int(kind == "own") for kind in ConfusableWeights.model_fields}
    return kinds | {"confusables.include": texts, "confusables.include_file": ""}


def _fit_for_negatives(texts: list[str], phrase: WakePhrase, recipe: Recipe) -> Iterator[str]:
    """Nor any of the dataset's own confusables, which may be held out."""
    excluded = Exclusions(phrase, recipe.confusables)
    dealt = {each.saying.sounds[0].translate(BARE) for each in find_confusables(phrase, recipe.confusables, False)}
    for text in texts:
        try:
            sayings = own_confusables(phrase, Confusables(include=(text,)))
        except SynthgenError:
            continue
        yield from (
            text for each in sayings if not excluded.cover(each) and each.sounds[0].translate(BARE) not in dealt
        )
