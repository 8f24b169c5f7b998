"""A transcript as sounds, since a recogniser spells a name or an invented word as it pleases."""

from collections.abc import Sequence

from synthgen.core.plan import Phones
from synthgen.phrases.alphabet import BARE, encode
from synthgen.phrases.distance import Crowd
from synthgen.phrases.espeak import pronounce
from synthgen.phrases.languages import MAIN_ACCENTS
from synthgen.phrases.text import normalise
from synthgen.recognition.recogniser import LANGUAGE

# A stretch that is longer than a phrase by more phonemes than this is never its best match.
MOST_INSERTED = 4


class Transcript:
    """Distances are in weighted edits, in whichever accent brings the words nearest."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._sounds = BARE.each(encode(pronounce(normalise(text), accent)) for accent in MAIN_ACCENTS[LANGUAGE])

    def distance_from(self, candidates: Sequence[Phones]) -> float:
        """From the whole transcript to the nearest candidate."""
        crowd = Crowd(BARE.each(map(encode, candidates)))
        return float(min(crowd.distances(sounds).min(initial=float("inf")) for sounds in self._sounds))

    def distance_within(self, candidates: Sequence[Phones]) -> float:
        """From any stretch of the transcript to the nearest candidate."""
        wanted = set(BARE.each(map(encode, candidates)))
        if any(each in sounds for each in wanted for sounds in self._sounds):
            return 0
        longest = max(map(len, wanted)) + MOST_INSERTED
        stretches = {
            sounds[start : start + length]
            for sounds in self._sounds
            for start in range(len(sounds) + 1)
            for length in range(longest + 1)
        }
        crowd = Crowd(list(stretches))
        return float(min(crowd.distances(each).min() for each in wanted))
