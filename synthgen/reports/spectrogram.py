"""A picture of a clip."""

import io

import numpy as np
import scipy
from PIL import Image, ImageOps

from synthgen.core.audio import FRAME_SAMPLES, SAMPLE_RATE, Samples

WINDOW_SAMPLES = 400
ROWS = 112
RANGE_DB = 60


def spectrogram_jpeg(samples: Samples) -> bytes:
    """Time runs right and frequency up, on the mel scale from 0 to 8 kHz."""
    transform = scipy.signal.ShortTimeFFT(
        scipy.signal.windows.hann(WINDOW_SAMPLES), FRAME_SAMPLES, SAMPLE_RATE, mfft=1024
    )
    power = transform.spectrogram(samples, p0=0, p1=len(samples) // FRAME_SAMPLES)
    rows_hz = np.geomspace(700 + SAMPLE_RATE / 2, 700, ROWS) - 700
    decibels = 10 * np.log10(power[np.round(rows_hz / transform.delta_f).astype(int)] + 1e-12)
    brightness = np.clip(1 + (decibels - decibels.max()) / RANGE_DB, 0, 1)
    image = ImageOps.colorize(Image.fromarray((255 * brightness).astype(np.uint8)), "#0b0722", "#fdf2b0", "#b5367a")
    file = io.BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()
