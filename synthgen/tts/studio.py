"""Utterances to dry takes, each synthesised once."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib.metadata import entry_points

import numpy as np
import soxr

from synthgen.core.array_cache import Arrays, Shelf, cached_arrays, stored_arrays
from synthgen.core.audio import FRAME_SAMPLES, SAMPLE_RATE, Samples, frame_power, to_pcm, to_samples
from synthgen.core.clip import Take
from synthgen.core.gpu import gpu_failures_explained
from synthgen.core.plan import Prosody, Utterance, bare
from synthgen.core.runtime import Processor
from synthgen.core.seeds import digest
from synthgen.speakers.catalogue import ENGINE_PLUGINS, Voice
from synthgen.speakers.mixer import Embedding
from synthgen.speakers.models import Model
from synthgen.tts.coqui import Coqui
from synthgen.tts.engine import DeviceEngine, Engine, Speech, UnspeakableError
from synthgen.tts.kokoro import Kokoro
from synthgen.tts.piper import Piper
from synthgen.tts.timbre import brightened, trembling

DEVICE_ENGINES: dict[str, Callable[..., DeviceEngine]] = {"kokoro": Kokoro, "piper": Piper}
ENGINES: dict[str, Callable[[Model], Engine]] = {"coqui": Coqui, **DEVICE_ENGINES}
TAKES: Shelf = "takes"
TAKES_A_BATCH = 32
FADE_IN_S = 0.003
FADE_OUT_S = 0.02
# How far below its loudest frame a take's first and last sounds may be. First sounds such as /h/ and /f/ are soft.
ONSET_RANGE_DB = 42
DECAY_RANGE_DB = 32
# The last sound rings on a little past the model's timing for it.
MOST_RINGING_S = 0.15


class Studio:
    """Holds only paths until it speaks, so it is cheap to send to a worker."""

    def __init__(self, models: Iterable[Model], processor: Processor = "cpu") -> None:
        self.models = {model.name: model for model in models}
        self._on_gpu = {
            name: DEVICE_ENGINES[model.engine](model, processor)
            for name, model in self.models.items()
            if processor != "cpu" and model.engine in DEVICE_ENGINES
        }
        self.engines = {name: self._on_gpu.get(name) or _engine(model) for name, model in self.models.items()}

    def embedding(self, voice: Voice) -> Embedding:
        return self.engines[voice.model.name].embedding(voice.name)

    def take(self, utterance: Utterance) -> Take:
        engine = self.engines[utterance.speaker.model]
        arrays = cached_arrays(
            TAKES, self._key(utterance), lambda: _stored(utterance, engine.speak(_slowed(utterance)))
        )
        # Always from the 16-bit copy, so that the audio is the same with and without the cache.
        return Take(np.divide(arrays["pcm"], 32768, dtype=np.float32), tuple(arrays["marked_s"].tolist()) or None)

    def record_ahead(self, utterances: Iterable[Utterance]) -> None:
        """Fills the cache from the GPU, in batches, so that one process has the GPU and the workers need none.

        Without a GPU it does not even read `utterances`.
        """
        lacking = {each for each in (utterances if self._on_gpu else ()) if self._lacks(each)}
        for name, engine in self._on_gpu.items():
            # Those of like length go together, since each is padded to the longest.
            own = sorted(
                (each for each in lacking if each.speaker.model == name), key=lambda each: (len(each.phones), each.seed)
            )
            for first in range(0, len(own), TAKES_A_BATCH):
                batch = own[first : first + TAKES_A_BATCH]
                with gpu_failures_explained():
                    spoken = engine.speak_together(list(map(_slowed, batch)))
                for utterance, speech in zip(batch, spoken, strict=True):
                    cached_arrays(TAKES, self._key(utterance), partial(_stored, utterance, speech))

    def _key(self, utterance: Utterance) -> str:
        return digest(self.engines[utterance.speaker.model].fingerprint, utterance)

    def _lacks(self, utterance: Utterance) -> bool:
        """One that cannot be said is left for its worker to reject."""
        with suppress(UnspeakableError):
            if engine := self._on_gpu.get(utterance.speaker.model):
                engine.spell(utterance.phones, utterance.speaker.phoneme_accent)
                return not stored_arrays(TAKES, self._key(utterance))
        return False


def _engine(model: Model) -> Engine:
    build = ENGINES.get(model.engine) or entry_points(group=ENGINE_PLUGINS)[model.engine].load()
    return build(model)


def _speed_up(prosody: Prosody) -> float:
    """Playing faster raises pitch and formants together; the engine speaks slower to make up for it."""
    return float(2 ** (prosody.size_semitones / 12))


def _slowed(utterance: Utterance) -> Utterance:
    prosody = utterance.prosody
    return replace(utterance, prosody=replace(prosody, pace=prosody.pace / _speed_up(prosody)))


def _stored(utterance: Utterance, speech: Speech) -> Arrays:
    take = _finished(utterance, speech)
    return {"pcm": to_pcm(take.samples), "marked_s": np.array(take.marked_s or ())}


def _finished(utterance: Utterance, speech: Speech) -> Take:
    prosody, speed_up = utterance.prosody, _speed_up(utterance.prosody)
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
