"""Dry speech in, a finished clip out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy

from synthgen.acoustics.background import background
from synthgen.acoustics.devices import distorted, filtered
from synthgen.acoustics.responses import Response, response_of
from synthgen.core.audio import SAMPLE_RATE, Samples, active_rms, rms, to_gain, to_samples
from synthgen.core.clip import Take
from synthgen.core.plan import Scene

LEAST_LEAD_S = 0.05
LEAST_TAIL_S = 0.25
PEAK = 0.98
# The microphone's own hiss, against the noise. It fills a talker's pauses, so no stretch of a clip is silent.
HISS_DB = -35
# About one step of 16-bit audio.
QUIETEST_HISS = 3e-5
# Gives unit power to even draws, which are five times as quick as normal ones.
EVEN_TO_UNIT = np.float32(12**0.5)


@dataclass(frozen=True)
class Mix:
    samples: Samples
    marked_s: tuple[float, float] | None
    response: Response | None
    snr_db: float | None


def render_scene(scene: Scene, take: Take | None, talkers: Sequence[Samples]) -> Mix:
    offset, length = _placement(scene, take)
    response = response_of(scene.room) if scene.room else None
    hiss = (np.random.default_rng([scene.noise.seed, 1]).random(length, np.float32) - np.float32(0.5)) * EVEN_TO_UNIT
    # Not zeros: a filter ringing down through them reaches subnormal numbers, which are slow.
    speech = hiss * np.float32(1e-10)
    if take:
        wet = scipy.signal.fftconvolve(take.samples, response.samples) if response else take.samples
        speech[offset : offset + len(wet)] = wet[: length - offset]
    noise = _noise(scene, talkers, response, length)

    # Levels are set after the microphone, which can take away most of a rumble.
    speech, noise = filtered(np.stack([speech, noise]), scene.device)
    level = to_gain(scene.level_dbfs)
    noise_level = level * to_gain(-scene.snr_db)
    noise = noise * (noise_level / max(rms(noise), 1e-12)) + hiss * max(noise_level * to_gain(HISS_DB), QUIETEST_HISS)
    if take:
        speech *= level / active_rms(speech)
    samples = speech + noise
    samples *= min(1, PEAK / np.abs(samples).max())

    marked_s = None
    if take and take.marked_s:
        start_s, end_s = (round(offset / SAMPLE_RATE + seconds, 3) for seconds in take.marked_s)
        marked_s = start_s, end_s
    snr_db = round(float(20 * np.log10(active_rms(speech) / rms(noise))), 2) if take else None
    return Mix(distorted(samples, scene.device), marked_s, response, snr_db)


def _placement(scene: Scene, take: Take | None) -> tuple[int, int]:
    """Where the take starts, and the clip's length. The scene decides both unless the take does not fit."""
    length = to_samples(scene.duration_s)
    if take is None:
        return 0, length
    if take.marked_s:
        offset = to_samples(scene.phrase_end_s - take.marked_s[1])
    else:
        offset = round(scene.position * (length - len(take.samples) - to_samples(LEAST_TAIL_S)))
    offset = max(offset, to_samples(LEAST_LEAD_S))
    return offset, max(length, offset + len(take.samples) + to_samples(LEAST_TAIL_S))


def _noise(scene: Scene, talkers: Sequence[Samples], response: Response | None, length: int) -> Samples:
    size = scipy.fft.next_fast_len(length, real=True)
    noise = background(scene.noise, talkers, size)
    # A recording brings its own room. The convolution is circular, so that the noise does not fade in.
    if response and not scene.noise.recording:
        noise = scipy.fft.irfft(scipy.fft.rfft(noise) * scipy.fft.rfft(response.samples, size), size)
    return noise[:length]
