"""Changes to a voice that no engine has a control for."""

import numpy as np
import scipy

from synthgen.core.audio import SAMPLE_RATE, Samples, to_gain

BRIGHT_ABOVE_HZ = 1000
TREMOR_HZ = 5.5


def brightened(samples: Samples, gain_db: float) -> Samples:
    """A raised voice has stronger upper harmonics, and a soft one weaker."""
    if not gain_db:
        return samples
    upper = scipy.signal.lfilter(*scipy.signal.butter(1, BRIGHT_ABOVE_HZ, "highpass", fs=SAMPLE_RATE), samples)
    return np.asarray(samples + (to_gain(gain_db) - 1) * upper, np.float32)


def trembling(samples: Samples, semitones: float) -> Samples:
    """Reading the samples a little fast and slow in turn makes the pitch waver, and leaves the timings alone."""
    if not semitones:
        return samples
    radians_a_sample = 2 * np.pi * TREMOR_HZ / SAMPLE_RATE
    # Straight lines between the samples themselves would dull the highest sounds.
    finer = scipy.signal.resample_poly(samples, 4, 1)
    times = np.arange(len(samples))
    wavering = times + (2 ** (semitones / 12) - 1) / radians_a_sample * np.sin(radians_a_sample * times)
    return np.asarray(np.interp(4 * wavering, np.arange(len(finer)), finer), np.float32)
