"""A speech engine in another package. Its pyproject.toml would say:

[project.entry-points."synthgen.engines"]
hum = "engine:Hum"
"""

import numpy as np

from synthgen.plugin import Model, Speech, Voice

MODEL = Model("hum-1", engine="hum", licence="MIT")
SAMPLE_RATE = 16_000


class Hum:
    """Hums for as long as the phones would take."""

    fingerprint = "hum-1"  # change it whenever the same utterance would sound different

    def __init__(self, model):
        pass  # an engine is sent to each worker, so load weights on first use

    @staticmethod
    def voices():
        return [Voice("hummer", MODEL, accent="en-us", phonemes="en-us")]

    def spell(self, phones, accent):
        return list(phones)  # raise UnspeakableError for a phone that the model lacks

    def speak(self, utterance):
        edges_s = np.arange(len(utterance.phones) + 1) * 0.08 / utterance.prosody.pace
        seconds = np.arange(int(edges_s[-1] * SAMPLE_RATE), dtype=np.float32) / SAMPLE_RATE
        hum = np.hanning(len(seconds)).astype(np.float32) * np.sin(2 * np.pi * 220 * seconds)
        return Speech(hum, SAMPLE_RATE, edges_s[:-1], edges_s[1:])
