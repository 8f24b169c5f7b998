"""What the waveform alone can tell of whether a take holds the speech that was asked for."""

import numpy as np

from synthgen.core.audio import SAMPLE_RATE, frame_power
from synthgen.core.clip import Take
from synthgen.core.plan import Utterance, bare

QUIETEST_PEAK = 0.02
PHONEME_S = (0.03, 0.2)
# Room for the silence at both ends, a pause and a drawn-out ending.
SLACK_S = 0.9
# These reach past the fades that every take is given.
FIRST_FRAMES, LAST_FRAMES = 2, 3


def waveform_fault(take: Take, utterance: Utterance, edge_drop_db: float) -> str | None:
    if np.abs(take.samples).max() < QUIETEST_PEAK:
        return "silent"
    prosody = utterance.prosody
    shortest_s, longest_s = (len(bare(utterance.phones)) * seconds / prosody.pace for seconds in PHONEME_S)
    duration_s = len(take.samples) / SAMPLE_RATE
    if duration_s < shortest_s or (take.marked_s and take.marked_s[1] <= take.marked_s[0]):
        return "too short"
    # Given very little to say, a model may babble on.
    if duration_s > longest_s + SLACK_S * max(1, prosody.ending_stretch, prosody.unstressed_stretch):
        return "babbling"
    power = frame_power(take.samples)
    edge_power = max(power[:FIRST_FRAMES].max(), power[-LAST_FRAMES:].max())
    return "cut off" if edge_power > power.max() * 10 ** (-edge_drop_db / 10) else None
