"""English speech to text by Moonshine, whose cost follows the audio's length. Whisper spends 30 seconds' on any."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from synthgen.core.audio import SAMPLE_RATE, Samples, to_samples
from synthgen.core.files import cache_path, write_text
from synthgen.core.hub import hub_file
from synthgen.core.local import fingerprint
from synthgen.core.runtime import session
from synthgen.core.seeds import digest

REVISION = 1  # raise it with any change to the transcripts, so that cached ones are not reused
LANGUAGE = "en"
REPOSITORY = "onnx-community/moonshine-base-ONNX"
FILES = ("onnx/encoder_model_quantized.onnx", "onnx/decoder_model_merged_quantized.onnx", "tokenizer.json")
START_TOKEN, END_TOKEN = 1, 2
PEAK = 0.5
# It loses sounds that touch either end.
PADDING_S = (0.2, 0.3)
# On a short recording it may repeat itself for ever.
MOST_TOKENS_A_SECOND = 9


class Recogniser:
    """Holds only paths until it listens, so it is cheap to send to a worker."""

    def __init__(self, way_out: str) -> None:
        """`way_out` is what a user can do who cannot download it."""
        paths = [hub_file(REPOSITORY, file, "the recogniser", way_out) for file in FILES]
        self._encoder, self._decoder, self._vocabulary = paths
        self._fingerprint = digest(REVISION, *map(fingerprint, paths))

    def transcribe(self, speech: Samples) -> str:
        """For up to about 30 seconds that are known to hold speech: it always hears some."""
        key = digest(self._fingerprint, hashlib.blake2b(speech.tobytes()).hexdigest())
        path = cache_path("transcripts", key[:2], f"{key}.txt")
        if not path.exists():
            write_text(path, _tokenizer(self._vocabulary).decode(self._tokens(speech)))
        return path.read_text(encoding="utf-8")

    def _tokens(self, speech: Samples) -> list[int]:
        padded = np.pad(speech * (PEAK / (np.abs(speech).max() or 1)), [to_samples(each) for each in PADDING_S])
        (encoded,) = session(self._encoder).run(None, {"input_values": padded[None]})
        decoder = session(self._decoder)
        past = {
            each.name: np.zeros((1, each.shape[1], 0, each.shape[3]), np.float32)
            for each in decoder.get_inputs()
            if each.name.startswith("past")
        }
        tokens = [START_TOKEN]
        while tokens[-1] != END_TOKEN and len(tokens) < MOST_TOKENS_A_SECOND * len(padded) / SAMPLE_RATE:
            begun = len(tokens) > 1
            step = {"input_ids": np.array([tokens[-1:]]), "use_cache_branch": np.array([begun])}
            logits, *present = decoder.run(None, step | past | {"encoder_hidden_states": encoded})
            # What it keeps of the audio is worked out on the first step only.
            past |= {name: kept for name, kept in zip(past, present, strict=True) if "decoder" in name or not begun}
            if not begun:
                logits[0, -1, END_TOKEN] = -np.inf
            tokens.append(int(logits[0, -1].argmax()))
        return tokens


@cache
def _tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(path))
