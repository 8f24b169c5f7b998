"""Piper voices."""

import json
import re
import unicodedata
from collections.abc import Sequence, Sized
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthgen.core.array_cache import Arrays
from synthgen.core.audio import Samples
from synthgen.core.errors import SynthgenError
from synthgen.core.local import fingerprint
from synthgen.core.plan import WORD_GAP, Phones, Speaker, Utterance
from synthgen.core.runtime import Processor, edited_copy, session
from synthgen.speakers.catalogue import SPEAKER_MARK
from synthgen.speakers.mixer import Embedding, blended
from synthgen.speakers.models import Model, fetch
from synthgen.speakers.selection import piper_speakers
from synthgen.tts.engine import Speech, graph_edit, known_symbols, symbol_offsets, symbol_stretch

REVISION = 5  # raise it with any change to the audio, so that cached takes are not reused
# A prime, so that going round the pool never lines up with a tensor's rows.
NOISE_POOL = 32_749
# At their default noise, the voices often garble a text of two or three words.
MOST_NOISE = 0.48
MOST_RHYTHM_NOISE = 0.4
FIRST_SOUND_STRETCH = 1.5
FADE_IN_S = 0.045
REMEMBERED_TEXTS = 256
# About a third of a second, and as far as a `high` voice's vocoder can see to either side.
ROWS_AT_A_TIME, ROWS_OF_CONTEXT = 224, 15

Ids = tuple[int, ...]


class Piper:
    def __init__(self, model: Model, processor: Processor = "cpu") -> None:
        from piper_tts.config import PhonemeType, PiperConfig

        config_path = fetch(model, ".json")
        try:
            settings = json.loads(config_path.read_bytes())
            self._config, self._rows = PiperConfig.from_dict(settings), piper_speakers(settings)
        except (KeyError, ValueError) as error:
            raise SynthgenError(f"{config_path} is not a Piper configuration. Fetch it again.") from error
        if self._config.phoneme_type != PhonemeType.ESPEAK:
            raise SynthgenError(f"{model.name} cannot be used: choose a voice that reads espeak phones.")
        source = fetch(model)
        self._name, self._processor, integers = model.name, processor, processor == "cpu"
        files = f"{fingerprint(source)}-{fingerprint(config_path)}"
        self.fingerprint = f"piper-{REVISION}-{files}{'' if integers else '-floats'}"
        self._encoder, self._decoder, self._vocoder = (
            edited_copy(source, f"{self.fingerprint}-{part}", graph_edit(f"piper_{part}", integers=integers))
            for part in ("encoder", "decoder", "vocoder")
        )

    def embedding(self, voice: str) -> Embedding:
        row: Embedding = _speaker_table(self._decoder)[self._rows[voice.removeprefix(self._name + SPEAKER_MARK)]]
        return row

    def spell(self, phones: Phones, accent: str) -> list[str]:
        # Piper itself would drop a symbol that it lacks.
        vocabulary = self._config.phoneme_id_map
        return [known_symbols(unicodedata.normalize("NFD", phone), vocabulary, self._name) for phone in phones]

    def speak(self, utterance: Utterance) -> Speech:
        return self.speak_together([utterance])[0]

    def speak_together(self, utterances: Sequence[Utterance]) -> list[Speech]:
        """The 8-bit graphs take only one."""
        config = self._config
        spellings = [self.spell(each.phones, each.speaker.phoneme_accent) for each in utterances]
        ids = tuple(map(self._ids, spellings))
        encode = _remembered_encoding if len(ids) == 1 else _encoding
        noise = np.stack(
            [np.random.default_rng(each.seed).standard_normal((2, NOISE_POOL), np.float32) for each in utterances], 1
        )
        scales = min(config.noise_scale, MOST_NOISE), config.length_scale, min(config.noise_w_scale, MOST_RHYTHM_NOISE)
        inputs = encode(self._encoder, self._processor, ids) | {
            "scales": np.array(scales, np.float32),
            "stretch": _padded(list(map(_slot_stretch, utterances, spellings)))[:, None],
            "noise0": noise[0],
            "noise1": noise[1],
        }
        if self._rows:
            inputs["speaker"] = np.stack([self._blend(each.speaker) for each in utterances])
        rows, frame_counts = session(self._decoder, self._processor).run(None, inputs)
        return list(map(self._speech, spellings, self._waveforms(rows), frame_counts))

    def _waveforms(self, rows: NDArray[np.float32]) -> Samples:
        """A stretch at a time fits in a processor's cache, which makes a long take a third quicker."""
        length, pieces = rows.shape[-1], []
        count = max(1, round(length / ROWS_AT_A_TIME)) if self._processor == "cpu" else 1
        for start, stop in pairwise(np.linspace(0, length, count + 1, dtype=int)):
            first = max(0, start - ROWS_OF_CONTEXT)
            stretch = rows[..., first : stop + ROWS_OF_CONTEXT]
            (audio,) = session(self._vocoder, self._processor).run(None, {"rows": stretch})
            samples_a_row = audio.shape[-1] // stretch.shape[-1]
            pieces.append(audio[..., (start - first) * samples_a_row : (stop - first) * samples_a_row])
        return np.concatenate(pieces, axis=-1)

    def _ids(self, spelling: list[str]) -> Ids:
        """A start mark, the symbols and an end mark, with padding between each pair."""
        from piper_tts.phoneme_ids import phonemes_to_ids

        # The recordings that these voices learnt from were trimmed hard and end in full stops. A word gap in front
        # and a longer first sound keep "hey" from becoming "a"; a last comma garbles the word before it.
        symbols = WORD_GAP + re.sub(",$", ".", "".join(spelling))
        return tuple(phonemes_to_ids(list(symbols), self._config.phoneme_id_map))

    def _blend(self, speaker: Speaker) -> Embedding:
        return blended(list(map(self.embedding, speaker.parents)), speaker.weights, speaker.method)

    def _speech(self, spelling: list[str], waveform: Samples, frame_counts: NDArray[np.float32]) -> Speech:
        rate = self._config.sample_rate
        slot_starts = np.cumsum([0, *frame_counts.ravel()], dtype=np.int64) * self._config.hop_length
        samples = waveform.ravel()[: slot_starts[-1]]
        # An abrupt start of the recordings' room tone is heard as /p/ or /k/.
        samples *= np.minimum(1, np.arange(len(samples)) / (FADE_IN_S * rate)) ** 2
        slots = 2 * symbol_offsets(spelling) + 4
        # A sound begins during the symbol before it.
        return Speech(samples, rate, slot_starts[slots[:-1] - 2] / rate, slot_starts[slots[1:]] / rate)


def _slot_stretch(utterance: Utterance, spelling: list[str]) -> NDArray[np.float32]:
    stretch = np.concatenate([[1.0], symbol_stretch(utterance, spelling)])
    stretch[:2] *= FIRST_SOUND_STRETCH
    return np.pad(np.repeat(stretch, 2), (2, 1), constant_values=1).astype(np.float32)


def _padded(rows: Sequence[Sized]) -> NDArray[Any]:
    longest = max(map(len, rows))
    return np.stack([np.pad(np.asarray(row), (0, longest - len(row))) for row in rows])


def _encoding(encoder: Path, processor: Processor, ids: tuple[Ids, ...]) -> Arrays:
    running = session(encoder, processor)
    outputs = running.run(None, {"input": _padded(ids), "input_lengths": np.array(list(map(len, ids)))})
    return {output.name: value for output, value in zip(running.get_outputs(), outputs, strict=True)}


# Most takes of the phrase have the symbols of an earlier one.
_remembered_encoding = lru_cache(REMEMBERED_TEXTS)(_encoding)


@cache
def _speaker_table(path: Path) -> Embedding:
    import onnx

    from synthgen.tts.graphs import piper_speaker_table

    return piper_speaker_table(onnx.load(path))
