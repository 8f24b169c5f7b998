"""What a microphone and the path behind it do to the sound."""

import math

import numpy as np
import scipy
from fast_mp3_augment import compress_roundtrip
from numpy.typing import NDArray

from synthgen.core.audio import SAMPLE_RATE, Samples, to_gain
from synthgen.core.plan import Device
from synthgen.core.recipe import Devices
from synthgen.core.seeds import Dice

TELEPHONE_BAND_HZ = (300, 3400)
NARROW_MICROPHONE_SHARE = 0.35
MP3_KBPS = (16, 24, 32, 48)
MP3_QUALITY = 7
RESONANCE_Q = 0.8


def draw_device(settings: Devices, dice: Dice) -> Device:
    low_cut_hz = dice.log_between(40, 250)
    high_cut_hz = dice.between(4500, 7600) if dice.chance(NARROW_MICROPHONE_SHARE) else None
    if telephone := dice.chance(settings.telephone_share):
        low_cut_hz, high_cut_hz = TELEPHONE_BAND_HZ
    return Device(
        low_cut_hz=low_cut_hz,
        high_cut_hz=high_cut_hz,
        resonances=tuple((dice.log_between(*band_hz), dice.between(-7, 7)) for band_hz in ((150, 1200), (1200, 6000))),
        telephone=telephone,
        clipping_db=dice.between(-12, -3) if dice.chance(settings.clipping_share) else None,
        mp3_kbps=dice.choice(MP3_KBPS) if dice.chance(settings.codec_share) else None,
    )


def device_name(device: Device) -> str:
    parts = [
        "telephone" if device.telephone else "microphone",
        device.clipping_db and "clipping",
        device.mp3_kbps and "mp3",
    ]
    return "+".join(part for part in parts if isinstance(part, str))


def filtered(channels: Samples, device: Device) -> Samples:
    """The device's frequency response, applied to each row."""
    order = 6 if device.telephone else 2
    sections = _butterworth(device.low_cut_hz, order, high_pass=True)
    sections += [_resonance(centre_hz, gain_db) for centre_hz, gain_db in device.resonances]
    if device.high_cut_hz:
        sections += _butterworth(device.high_cut_hz, 2 * order, high_pass=False)
    # Each row starts as if its first value had always been, so that there is no click.
    return np.asarray(scipy.signal.sosfilt(sections, channels - channels[:, :1]), np.float32)


def distorted(samples: Samples, device: Device) -> Samples:
    """Clipping and the codec, neither of which moves the sound in time."""
    if device.clipping_db:
        ceiling = float(np.abs(samples).max()) * to_gain(device.clipping_db)
        samples = samples.clip(-ceiling, ceiling)
    if device.mp3_kbps:
        samples = compress_roundtrip(samples, SAMPLE_RATE, bitrate_kbps=device.mp3_kbps, quality=MP3_QUALITY)
    return samples


def _butterworth(cut_hz: float, order: int, high_pass: bool) -> list[NDArray[np.float64]]:
    """scipy takes longer to design one of these than to run it."""
    cosine = math.cos(2 * math.pi * cut_hz / SAMPLE_RATE)
    outer, sign = ((1 + cosine) / 2, -1) if high_pass else ((1 - cosine) / 2, 1)
    dampings = (math.sin(math.pi * (2 * pair + 1) / (2 * order)) for pair in range(order // 2))
    return [_section((outer, 2 * sign * outer, outer), cosine, each * math.sqrt(1 - cosine**2)) for each in dampings]


def _resonance(centre_hz: float, gain_db: float) -> NDArray[np.float64]:
    radians, gain = 2 * math.pi * centre_hz / SAMPLE_RATE, to_gain(gain_db / 2)
    cosine, width = math.cos(radians), math.sin(radians) / (2 * RESONANCE_Q)
    return _section((1 + width * gain, -2 * cosine, 1 - width * gain), cosine, width / gain)


def _section(numerator: tuple[float, float, float], cosine: float, width: float) -> NDArray[np.float64]:
    return np.array([each / (1 + width) for each in (*numerator, 1 + width, -2 * cosine, 1 - width)])
