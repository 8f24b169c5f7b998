"""Where a recording is loud enough to be speech."""

from typing import NamedTuple

import numpy as np
import scipy

from synthgen.core.audio import FRAME_SAMPLES, SAMPLE_RATE, Samples, frame_power

FRAME_S = FRAME_SAMPLES / SAMPLE_RATE
RUMBLE_HZ = 200
FLOOR_PERCENTILE = 10
ABOVE_FLOOR_DB = 8
# Below the peak: a soft /s/ counts in a quiet recording, and one that is cut tight has no floor to measure.
RANGE_DB = (15, 32)
SMOOTHING_FRAMES = 3


class Burst(NamedTuple):
    start_s: float
    end_s: float
    loudness: float


def bursts(samples: Samples, longest_gap_s: float) -> list[Burst]:
    """Runs of sound, in order. Loudness grows with length more than with level, so that a click is not a word."""
    if len(samples) < FRAME_SAMPLES or not samples.any():
        return []
    clean = scipy.signal.lfilter(*scipy.signal.butter(2, RUMBLE_HZ, "highpass", fs=SAMPLE_RATE), samples)
    level_db = 10 * np.log10(np.maximum(scipy.ndimage.uniform_filter1d(frame_power(clean), SMOOTHING_FRAMES), 1e-12))
    # Digital silence at the ends says nothing of the room.
    floor_db, peak_db = np.percentile(level_db[level_db >= level_db.max() - 80], [FLOOR_PERCENTILE, 100])
    excess_db = level_db - np.clip(floor_db + ABOVE_FLOOR_DB, peak_db - RANGE_DB[1], peak_db - RANGE_DB[0])
    loud = np.flatnonzero(excess_db > 0)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > longest_gap_s / FRAME_S) + 1)
    return [Burst(run[0] * FRAME_S, (run[-1] + 1) * FRAME_S, float(excess_db[run].sum())) for run in runs]
