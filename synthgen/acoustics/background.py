"""The sound behind the speech in one clip: generated, recorded, or other people talking."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from synthgen.acoustics.noises import GENERATORS
from synthgen.acoustics.recordings import decoded
from synthgen.core.audio import FRAME_SAMPLES, Samples, active_rms, frame_power, to_samples
from synthgen.core.plan import Noise

ROLE = "noise"
SHORTEST_S = 0.1
DIGITAL_SILENCE_POWER = 1e-9


def tidy_recorded(samples: Samples) -> Samples:
    """Cuts out the zeros that sound libraries pad their files with, so that noise runs through every clip."""
    sounding = np.repeat(frame_power(samples) > DIGITAL_SILENCE_POWER, FRAME_SAMPLES)
    if sounding.sum() < to_samples(SHORTEST_S):
        raise ValueError(f"it holds under {SHORTEST_S} s of sound")
    return samples[: len(sounding)][sounding]


def background(noise: Noise, talkers: Sequence[Samples], length: int) -> Samples:
    rng = np.random.default_rng(noise.seed)
    if noise.recording:
        return _looped(decoded(noise.recording, ROLE), length, rng)
    if talkers:
        return np.asarray(sum(_looped(talker, length, rng) / active_rms(talker) for talker in talkers), np.float32)
    return GENERATORS[noise.kind](length, rng)


def background_name(noise: Noise) -> str:
    return f"{noise.kind}/{noise.recording.name if noise.recording else format(noise.seed, '012x')}"


def _looped(samples: np.ndarray, length: int, rng: Generator) -> Samples:
    start = int(rng.integers(len(samples)))
    return np.asarray(
        np.concatenate([samples[start : start + length], np.resize(samples[:length], length)])[:length], np.float32
    )
