"""Stand-ins for real recordings."""

import csv
import io
from functools import cache

import numpy as np
import soundfile
import soxr
from support import FAST_VOICE

from synthgen.core.plan import Prosody, Speaker, Utterance
from synthgen.phrases.espeak import pronounce
from synthgen.speakers.catalogue import catalogue
from synthgen.tts.studio import Studio

RATE = 16_000
SPEAKER = Speaker(FAST_VOICE, FAST_VOICE, (FAST_VOICE,), (1,), "linear", "en-gb", "en-us", "female", "adult")


def utterance_of(text):
    phones = pronounce(text, "en-gb")
    return Utterance(text, (*phones, "."), (0, len(phones)), SPEAKER, Prosody(), 1)


@cache
def spoken(text):
    return Studio([catalogue()[FAST_VOICE].model]).take(utterance_of(text)).samples


def hiss(seconds, seed=0):
    return np.random.default_rng(seed).normal(0, 0.001, round(seconds * RATE))


def burst(seed, seconds=2.0):
    """Loud from 0.6 to 1.3 s, as a short phrase would be, and unlike that of any other seed."""
    samples = hiss(seconds, seed)
    samples[9600:20800] *= 100
    return samples


def save(path, samples):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples, RATE)
    return path


def flac(samples):
    soundfile.write(file := io.BytesIO(), samples, RATE, format="FLAC")
    return file.getvalue()


def in_another_voice(text, seed):
    """Faster and higher or slower and lower, with quiet around it."""
    speech = soxr.resample(spoken(text), RATE, RATE * np.random.default_rng(seed).uniform(0.88, 1.14))
    return np.pad(speech, 4000) * 0.5 + hiss((len(speech) + 8000) / RATE, seed)


def folder_of(folder, rows, first_seed=0, speaking=False):
    """A file for each row, and their metadata.csv. The files are bursts, unless they are `speaking` their text."""
    rows = [{"file_name": f"{number:03d}.wav"} | row for number, row in enumerate(rows)]
    for seed, row in enumerate(rows, first_seed):
        save(folder / row["file_name"], in_another_voice(row["text"], seed) if speaking else burst(seed))
    with (folder / "metadata.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, rows[0])
        table.writeheader()
        table.writerows(rows)
    return folder


def people(count, takes=1, **more):
    return [{"speaker": f"s{number}", **more} for number in range(count) for _ in range(takes)]
