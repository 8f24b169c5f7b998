"""Utterances to dry takes, each synthesised once."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from importlib.metadata import entry_points

import numpy as np
import soxr

from synthgen.core.array_cache import Arrays, cached_arrays
from synthgen.core.audio import FRAME_SAMPLES, SAMPLE_RATE, Samples, frame_power, to_pcm, to_samples
from synthgen.core.clip import Take
from synthgen.core.plan import Utterance, bare
from synthgen.core.seeds import digest
from synthgen.speakers.catalogue import ENGINE_PLUGINS, Voice
from synthgen.speakers.mixer import Embedding
from synthgen.speakers.models import Model
from synthgen.tts.coqui import Coqui
from synthgen.tts.engine import Engine
from synthgen.tts.kokoro import Kokoro
from synthgen.tts.piper import Piper
from synthgen.tts.timbre import brightened, trembling

ENGINES: dict[str, Callable[[Model], Engine]] = {"coqui": Coqui, "kokoro": Kokoro, "piper": Piper}
FADE_IN_S = 0.003
FADE_OUT_S = 0.02
# How far below its loudest frame a take's first and last sounds may be. First sounds such as /h/ and /f/ are soft.
ONSET_RANGE_DB = 42
DECAY_RANGE_DB = 32
# The last sound rings on a little past the model's timing for it.
MOST_RINGING_S = 0.15


class Studio:
    """Holds only paths until it speaks, so it is cheap to send to a worker."""

    def __init__(self, models: Iterable[Model]) -> None:
        self.models = {model.name: model for model in models}
        self.engines = {name: _engine(model) for name, model in self.models.items()}

    def embedding(self, voice: Voice) -> Embedding:
        return self.engines[voice.model.name].embedding(voice.name)

    def take(self, utterance: Utterance) -> Take:
        engine = self.engines[utterance.speaker.model]

        def recorded() -> Arrays:
            fresh = _record(engine, utterance)
            return {"pcm": to_pcm(fresh.samples), "marked_s": np.array(fresh.marked_s or ())}

        arrays = cached_arrays("takes", digest(engine.fingerprint, utterance), recorded)
        # Always from the 16-bit copy, so that the audio is the same with and without the cache.
        return Take(np.divide(arrays["pcm"], 32768, dtype=np.float32), tuple(arrays["marked_s"].tolist()) or None)


def _engine(model: Model) -> Engine:
    build = ENGINES.get(model.engine) or entry_points(group=ENGINE_PLUGINS)[model.engine].load()
    return build(model)


def _record(engine: Engine, utterance: Utterance) -> Take:
    prosody = utterance.prosody
    # Playing faster raises pitch and formants together; the engine speaks slower to make up for it.
    speed_up = 2 ** (prosody.size_semitones / 12)
    speech = engine.speak(replace(utterance, prosody=replace(prosody, pace=prosody.pace / speed_up)))
    samples = soxr.resample(np.nan_to_num(speech.samples), speech.sample_rate * speed_up, SAMPLE_RATE)
    samples = trembling(brightened(samples, prosody.brightness_db), prosody.tremor_semitones)
    samples /= max(1, np.abs(samples).max())
    fade_in, fade_out = to_samples(FADE_IN_S), to_samples(FADE_OUT_S)
    samples[:fade_in] *= np.linspace(0, 1, fade_in)
    samples[-fade_out:] *= np.linspace(1, 0, fade_out)
    if utterance.marked is None:
        return Take(samples, None)
    first, stop = utterance.marked
    start_s, end_s = speech.starts_s[first] / speed_up, speech.ends_s[stop - 1] / speed_up
    # Next to silence, the waveform shows the edge better than the timings do.
    if not first:
        start_s = _sounding_s(samples, ONSET_RANGE_DB)[0]
    if not bare(utterance.phones[stop:]):
        end_s = min(_sounding_s(samples, DECAY_RANGE_DB)[1], end_s + MOST_RINGING_S)
    return Take(samples, (float(start_s), float(end_s)))


def _sounding_s(samples: Samples, range_db: float) -> tuple[float, float]:
    power = frame_power(samples)
    frames = np.flatnonzero(power >= power.max() * 10 ** (-range_db / 10))
    return frames[0] * FRAME_SAMPLES / SAMPLE_RATE, (frames[-1] + 1) * FRAME_SAMPLES / SAMPLE_RATE
