"""Audio in and out. Inside synthgen it is always mono float32 at 16 kHz."""

import io
import math
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
FRAME_SAMPLES = 160
# Frames this far below the loudest one are pauses, not speech.
ACTIVE_RANGE_DB = 25

Samples = NDArray[np.float32]


def to_samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def to_gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.round(np.clip(samples * 32768, -32768, 32767)).astype(np.int16)


def rms(samples: Samples) -> float:
    return math.sqrt(np.einsum("i,i", samples, samples) / len(samples))


def frame_power(samples: Samples) -> Samples:
    """The mean square of each whole 10 ms frame."""
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    power: Samples = np.einsum("ij,ij->i", frames, frames) / np.float32(FRAME_SAMPLES)
    return power


def active_rms(speech: Samples) -> float:
    """The level of speech while it sounds, whatever silence surrounds it."""
    power = frame_power(speech)
    return float(np.sqrt(power[power >= power.max() * 10 ** (-ACTIVE_RANGE_DB / 10)].mean()))


def encode_flac(samples: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, to_pcm(samples), SAMPLE_RATE, format="FLAC")
    return file.getvalue()


def decode_flac(flac: bytes) -> Samples:
    samples: Samples = soundfile.read(io.BytesIO(flac), dtype="float32")[0]
    return samples


def read_audio(path: Path) -> Samples:
    """The loudest channel of any audio file. Raises ValueError if there is no audio to read."""
    try:
        with path.open("rb") as file:
            return loudest(np.concatenate(list(decoded_blocks(file)), axis=1))
    except (OSError, ValueError) as error:
        raise ValueError("it cannot be read as audio") from error


def decoded_blocks(file: BinaryIO) -> Iterator[Samples]:
    """Channels by samples, about a second at a time. Raises ValueError where it cannot go on."""
    import av

    resampler = av.AudioResampler(format="fltp", rate=SAMPLE_RATE, frame_size=SAMPLE_RATE)
    try:
        # An open file and no protocols, so that neither its name nor a playlist in it is taken for an address.
        with av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
            for frame in chain(container.decode(audio=0), [None]):
                for block in resampler.resample(frame):
                    yield np.nan_to_num(np.asarray(block.to_ndarray(), np.float32), copy=False, posinf=0, neginf=0)
    except (av.FFmpegError, IndexError, OSError, ValueError) as error:
        raise ValueError("it cannot be read as audio") from error


def loudest(channels: Samples) -> Samples:
    """Mixing channels down would halve a one-sided recording and comb-filter a two-microphone room response."""
    channel: Samples = max(channels, key=rms)
    return channel
