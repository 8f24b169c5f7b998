"""Cutting rows into the stretches that a detector is trained on."""

import numpy as np

from synthgen.core.audio import FRAME_SAMPLES, Samples, frame_power, rms, to_samples
from synthgen.core.seeds import Dice
from synthgen.detector.features import WINDOW_S
from synthgen.shards.reader import Row

WINDOW = to_samples(WINDOW_S)
# How long after the phrase a window ends, which is when the detector learns to fire.
DELAY_S = (0.02, 0.2)
COLUMNS = ["id", "label", "duration_s", "phrase_end_s"]
QUIET_PERCENTILE = 5
QUIETEST_PADDING = 1e-4
PADDING_BELOW_SPEECH = 0.03


def window_ends(row: Row) -> list[int]:
    """In samples. A confusable is cut as a positive is, and other negatives are cut up from end to end."""
    if row["phrase_end_s"] is not None:
        return [to_samples(row["phrase_end_s"] + Dice("window", row["id"]).between(*DELAY_S))]
    if row["label"]:
        return []
    length = to_samples(row["duration_s"])
    # The last window overlaps the one before it, or takes its place if they would be nearly the same.
    return [*range(WINDOW, length - WINDOW // 4, WINDOW), length]


def ending_at(samples: Samples, end: int, length: int = WINDOW) -> Samples:
    """A short real recording is padded with noise at its own floor: digital silence would mark it."""
    if length <= end <= len(samples):
        return samples[end - length : end]
    floor = np.sqrt(np.percentile(frame_power(np.resize(samples, max(len(samples), FRAME_SAMPLES))), QUIET_PERCENTILE))
    level = max(QUIETEST_PADDING, min(floor, rms(samples) * PADDING_BELOW_SPEECH))
    window = np.random.default_rng([len(samples), end]).standard_normal(length, np.float32) * np.float32(level)
    part, start = samples[max(0, end - length) : end], max(0, length - end)
    window[start : start + len(part)] = part
    return window
