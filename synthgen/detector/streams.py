"""A clip as a device hears it: a window that moves on by one step of 80 ms at a time."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from synthgen.core.audio import SAMPLE_RATE, Samples
from synthgen.detector.features import Embedder
from synthgen.detector.windows import ending_at
from synthgen.shards.reader import Row

STEP = 1280
STEP_S = STEP / SAMPLE_RATE
FIRST_WINDOW_END = 31_712
# Fills the buffer before a recording starts. At this length, our steps fall where openWakeWord's do.
LEAD = 31_840
# Time to fire after a recording that was cut tight.
TAIL = 8 * STEP
# The embedding slows down, and takes more memory, on longer audio.
STEPS_A_PASS = 256


def is_as_recorded(row: Row) -> bool:
    """A scene brings its own lead and tail."""
    return row["noise"] is None


def padded(samples: Samples) -> Samples:
    return ending_at(samples, len(samples) + TAIL, LEAD + len(samples) + TAIL)


def step_times_s(steps: int, is_padded: bool) -> NDArray[np.float64]:
    """Where in the clip each window ends."""
    return (FIRST_WINDOW_END - LEAD * is_padded + STEP * np.arange(steps)) / SAMPLE_RATE


def feature_rows(samples: Samples, front_end: Embedder) -> NDArray[np.float32]:
    return np.concatenate(list(_passes(samples, front_end)))


def _passes(samples: Samples, front_end: Embedder) -> Iterator[NDArray[np.float32]]:
    for start in range(0, len(samples) - FIRST_WINDOW_END + 1, STEPS_A_PASS * STEP):
        rows = front_end.embed(samples[start : start + FIRST_WINDOW_END + (STEPS_A_PASS - 1) * STEP])
        yield rows[front_end.window_shape[0] - 1 :] if start else rows
