"""Noise that needs no download. Every seed gives a new sound."""

from collections.abc import Callable

import numpy as np
import scipy
from numpy.random import Generator

from synthgen.core.audio import SAMPLE_RATE, Samples, rms, to_samples

SCALES = ([0, 2, 4, 5, 7, 9, 11], [0, 2, 3, 5, 7, 8, 10], [0, 3, 5, 7, 10])
WAVETABLE_SAMPLES = 2048
BINS_A_BAND = 16


def coloured(length: int, rng: Generator) -> Samples:
    """From brown through pink and white to a little blue."""
    return _shaped(length, rng, slope_db_per_octave=rng.uniform(-6, 1), ripple_db=rng.uniform(0, 5))


def hum(length: int, rng: Generator) -> Samples:
    """Mains hum or a fridge."""
    buzz = _tone(length, rng.choice([50, 60, 100, 120]), _timbre(rng, harmonics=30))
    return buzz + _shaped(length, rng, -4, 3) * rng.uniform(0.1, 0.5)


def fan(length: int, rng: Generator) -> Samples:
    air = _shaped(length, rng, rng.uniform(-5, -1), 6)
    beating = 1 + rng.uniform(0, 0.3) * np.sin(2 * np.pi * rng.uniform(4, 25) * _seconds(length))
    motor = _tone(length, rng.uniform(70, 450), _timbre(rng, harmonics=10))
    return np.asarray(air * beating + motor * rng.uniform(0.05, 0.6), np.float32)


def traffic(length: int, rng: Generator) -> Samples:
    """A rumble, with vehicles that swell and fade."""
    seconds = _seconds(length)
    road = _shaped(length, rng, -6, 3) * rng.uniform(0.3, 1)
    for _ in range(rng.integers(1, 3)):
        nearness = 1 / (1 + ((seconds - rng.uniform(0, seconds[-1])) / rng.uniform(0.4, 2)) ** 2)
        engine = _tone(length, rng.uniform(30, 110), _timbre(rng, harmonics=20))
        road += nearness * (_shaped(length, rng, rng.uniform(-4, -1), 5) + engine * rng.uniform(0, 0.7))
    return road


def clatter(length: int, rng: Generator) -> Samples:
    """Dishes, keys, knocks and steps."""
    sound = _shaped(length, rng, -3, 3) * rng.uniform(0.02, 0.15)
    grain = _shaped(length, rng, rng.uniform(-5, 1), 8)
    for start in rng.integers(length, size=3 + rng.poisson(rng.uniform(1, 6) * length / SAMPLE_RATE)):
        decay_s = rng.uniform(0.004, 0.08)
        seconds = _seconds(min(length - start, to_samples(5 * decay_s)))
        modes_hz = np.geomspace(150, 7000, 200)[rng.integers(200, size=(3, 1))].astype(np.float32)
        ring = np.sin(2 * np.pi * modes_hz * seconds).sum(axis=0) * rng.uniform(0, 1)
        hit = slice(start, start + len(seconds))
        sound[hit] += (ring + grain[hit]) * np.exp(-seconds / decay_s) * rng.uniform(0.3, 2)
    return sound


def music(length: int, rng: Generator) -> Samples:
    """A bass line and a few higher parts in one key, sometimes over a drum."""
    beat = to_samples(60 / rng.uniform(65, 160))
    key_hz, scale = 55 * 2 ** rng.uniform(0, 1), SCALES[rng.integers(len(SCALES))]
    sound, vibrato = np.zeros(length, np.float32), np.sin(2 * np.pi * 5.5 * _seconds(length))
    for octave in [0, *rng.integers(1, 4, size=rng.integers(2, 5))]:
        note = int(beat * rng.choice([0.5, 1, 1, 2, 4]))
        late = int(rng.integers(note))
        pitches_hz = key_hz * 2 ** (octave + rng.choice(scale, (length + late) // note + 1) / 12)
        age = np.arange(note, dtype=np.float32)
        envelope = np.minimum(age / rng.uniform(60, 1500), 1) * np.minimum((note - age) / 200, 1)
        envelope *= np.exp(-age / note * rng.uniform(0, 4))
        pitch_hz = pitches_hz.astype(np.float32).repeat(note)[late : late + length] * (
            1 + rng.uniform(0, 0.01) * vibrato
        )
        part = _tone(length, pitch_hz, _timbre(rng, harmonics=int(3500 / key_hz) >> octave))
        sound += part * _repeated(envelope * rng.uniform(0.3, 1), late, length)
    if rng.random() < 0.5:
        thump = 2 * np.exp(-np.arange(beat, dtype=np.float32) / rng.uniform(200, 1200))
        sound += _shaped(length, rng, rng.uniform(-4, 1), 6) * _repeated(thump, int(rng.integers(beat)), length)
    return sound


GENERATORS: dict[str, Callable[[int, Generator], Samples]] = {
    generator.__name__: generator for generator in (coloured, hum, fan, traffic, clatter, music)
}


def _seconds(length: int) -> Samples:
    return np.arange(length, dtype=np.float32) / np.float32(SAMPLE_RATE)


def _repeated(samples: Samples, start: int, length: int) -> Samples:
    return np.resize(samples, start + length)[start:]


def _unit(samples: Samples) -> Samples:
    return samples / np.float32(rms(samples))


def _shaped(length: int, rng: Generator, slope_db_per_octave: float, ripple_db: float) -> Samples:
    """Noise with a sloping, bumpy spectrum. It is flat below 100 Hz, or rumble would hold all the power."""
    size = scipy.fft.next_fast_len(length, real=True)
    octaves = np.linspace(0, np.log2(80), 12)
    gains = 10 ** ((octaves * slope_db_per_octave + rng.normal(0, ripple_db, len(octaves))) / 20)
    bands = size // 2 // BINS_A_BAND + 1
    shape = np.interp(np.arange(bands) * BINS_A_BAND * SAMPLE_RATE / size, 100 * 2**octaves, gains).astype(np.float32)
    # Even draws are quicker than normal ones, and their sum is just as normal.
    parts = (rng.random((bands, 2 * BINS_A_BAND), np.float32) - np.float32(0.5)) * shape[:, None]
    return _unit(scipy.fft.irfft(parts.ravel().view(np.complex64), size)[:length])


def _timbre(rng: Generator, harmonics: int) -> Samples:
    """One period of a tone, of unit power."""
    orders = np.arange(1, harmonics + 1)
    partials = (
        rng.uniform(0.1, 1, harmonics) * np.exp(2j * np.pi * rng.random(harmonics)) / orders ** rng.uniform(0.5, 2)
    )
    return _unit(np.asarray(scipy.fft.irfft(np.concatenate([[0.0], partials]), WAVETABLE_SAMPLES), np.float32))


def _tone(length: int, pitch_hz: float | Samples, period: Samples) -> Samples:
    """The phase is a 32-bit count, which goes round by itself."""
    steps = np.asarray(pitch_hz * (2**32 / SAMPLE_RATE)).astype(np.uint32)
    phase = steps.cumsum(dtype=np.uint32) if steps.ndim else np.arange(length, dtype=np.uint32) * steps
    return period.take(phase // np.uint32(2**32 // WAVETABLE_SAMPLES))
