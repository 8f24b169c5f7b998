"""Piper voices."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np

from synthgen.core.errors import SynthgenError
from synthgen.core.local import fingerprint
from synthgen.core.plan import WORD_GAP, Phones, Utterance
from synthgen.core.runtime import edited_copy, session
from synthgen.speakers.catalogue import SPEAKER_MARK
from synthgen.speakers.mixer import Embedding, blended
from synthgen.speakers.models import Model, fetch
from synthgen.speakers.selection import piper_speakers
from synthgen.tts.engine import Speech, graph_edit, known_symbols, symbol_offsets, symbol_stretch

REVISION = 3  # raise it with any change to the audio, so that cached takes are not reused
# A prime, so that going round the pool never lines up with a tensor's rows.
NOISE_POOL = 32_749
# At their default noise, the voices often garble a text of two or three words.
MOST_NOISE = 0.48
MOST_RHYTHM_NOISE = 0.4
FIRST_SOUND_STRETCH = 1.5
FADE_IN_S = 0.045


class Piper:
    def __init__(self, model: Model) -> None:
        from piper.config import PhonemeType, PiperConfig

        config_path = fetch(model, ".json")
        try:
            settings = json.loads(config_path.read_bytes())
            self._config, self._rows = PiperConfig.from_dict(settings), piper_speakers(settings)
        except (KeyError, ValueError) as error:
            raise SynthgenError(f"{config_path} is not a Piper configuration. Fetch it again.") from error
        if self._config.phoneme_type != PhonemeType.ESPEAK:
            raise SynthgenError(f"{model.name} cannot be used: choose a voice that reads espeak phones.")
        source = fetch(model)
        self._name = model.name
        self.fingerprint = f"piper-{REVISION}-{fingerprint(source)}-{fingerprint(config_path)}"
        self._path = edited_copy(source, self.fingerprint, graph_edit("fast_piper"))

    def embedding(self, voice: str) -> Embedding:
        row: Embedding = _speaker_table(self._path)[self._rows[voice.removeprefix(self._name + SPEAKER_MARK)]]
        return row

    def spell(self, phones: Phones, accent: str) -> list[str]:
        # Piper itself would drop a symbol that it lacks.
        vocabulary = self._config.phoneme_id_map
        return [known_symbols(unicodedata.normalize("NFD", phone), vocabulary, self._name) for phone in phones]

    def speak(self, utterance: Utterance) -> Speech:
        from piper.phoneme_ids import phonemes_to_ids

        config = self._config
        spelling = self.spell(utterance.phones, utterance.speaker.phoneme_accent)
        # The recordings that these voices learnt from were trimmed hard and end in full stops. A word gap in front
        # and a longer first sound keep "hey" from becoming "a"; a last comma garbles the word before it.
        symbols = WORD_GAP + re.sub(",$", ".", "".join(spelling))
        stretch = np.append(1, symbol_stretch(utterance, spelling))
        stretch[:2] *= FIRST_SOUND_STRETCH
        noise = np.random.default_rng(utterance.seed).standard_normal((2, NOISE_POOL), np.float32)
        scales = [
            min(config.noise_scale, MOST_NOISE),
            config.length_scale,
            min(config.noise_w_scale, MOST_RHYTHM_NOISE),
        ]
        # A start mark, the symbols and an end mark, with padding between each pair.
        ids = phonemes_to_ids(list(symbols), config.phoneme_id_map)
        speaker, voice = utterance.speaker, {}
        if self._rows:
            voice["speaker"] = blended(list(map(self.embedding, speaker.parents)), speaker.weights, speaker.method)[
                None
            ]
        waveform, frame_counts = session(self._path).run(
            None,
            {
                **voice,
                "input": np.array([ids]),
                "input_lengths": np.array([len(ids)]),
                "scales": np.array(scales, np.float32),
                "stretch": np.pad(np.repeat(stretch, 2), (2, 1), constant_values=1).astype(np.float32)[None, None],
                "noise0": noise[0],
                "noise1": noise[1],
            },
        )
        samples = waveform.ravel()
        # An abrupt start of the recordings' room tone is heard as /p/ or /k/.
        samples *= np.minimum(1, np.arange(len(samples)) / (FADE_IN_S * config.sample_rate)) ** 2
        slot_starts_s = np.cumsum([0, *frame_counts.ravel()], dtype=np.float64) * config.hop_length / config.sample_rate
        slots = 2 * symbol_offsets(spelling) + 4
        # A sound begins during the symbol before it.
        return Speech(samples, config.sample_rate, slot_starts_s[slots[:-1] - 2], slot_starts_s[slots[1:]])


@cache
def _speaker_table(path: Path) -> Embedding:
    import onnx

    from synthgen.tts.graphs import piper_speaker_table

    return piper_speaker_table(onnx.load(path))
