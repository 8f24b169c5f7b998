"""Where in a recording some words lie."""

from synthgen.core.audio import SAMPLE_RATE, Samples
from synthgen.recognition.loudness import bursts
from synthgen.recognition.recogniser import Recogniser
from synthgen.recognition.transcript import Words

Span = tuple[float, float]

PAUSE_S = 0.45
WORD_GAP_S = 0.08
# Next to a pause, loudness shows an edge better than the recogniser does. It is trusted this far in and out.
START_REACH_S = (0.15, 0.15)
END_REACH_S = (0.1, 0.3)
SHORTEST_S = 0.1


def loudest_speech(samples: Samples) -> Span | None:
    """For a recording that holds nothing but the words."""
    found = bursts(samples, PAUSE_S)
    return max(found, key=lambda burst: burst.loudness)[:2] if found else None


def locate(words: Words, samples: Samples, recogniser: Recogniser) -> Span | None:
    """`words` are from the recogniser's transcript of these samples."""
    start_s, end_s = recogniser.times_s(samples, words.transcript, words.letters)
    found = bursts(samples, WORD_GAP_S)
    starts_s = [each.start_s for each in found if -START_REACH_S[0] < start_s - each.start_s < START_REACH_S[1]]
    ends_s = [each.end_s for each in found if -END_REACH_S[0] < each.end_s - end_s < END_REACH_S[1]]
    start_s, end_s = max(0, min(starts_s, default=start_s)), min(len(samples) / SAMPLE_RATE, max(ends_s, default=end_s))
    return (start_s, end_s) if end_s - start_s >= SHORTEST_S else None
