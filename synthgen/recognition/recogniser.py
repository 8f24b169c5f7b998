"""English speech to text by Moonshine, whose cost follows the audio's length. Whisper spends 30 seconds' on any."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import scipy

from synthgen.core.array_cache import cached_arrays
from synthgen.core.audio import SAMPLE_RATE, Samples, to_samples
from synthgen.core.hub import hub_file
from synthgen.core.local import fingerprint
from synthgen.core.runtime import edited_copy, session
from synthgen.core.seeds import digest
from synthgen.recognition import alignment
from synthgen.recognition.draft import NO_DRAFT, Draft
from synthgen.recognition.fast_decoder import with_integer_logits

REVISION = 2  # raise it with any change to the transcripts, so that cached ones are not reused
LANGUAGE = "en"
REPOSITORY = "onnx-community/moonshine-base-ONNX"
FILES = ("onnx/encoder_model_quantized.onnx", "onnx/decoder_model_merged_quantized.onnx", "tokenizer.json")
START_TOKEN, END_TOKEN = 1, 2
PEAK = 0.5
# It loses sounds that touch either end.
PADDING_S = (0.2, 0.3)
# On a short recording it may repeat itself for ever.
MOST_TOKENS_A_SECOND = 9
SLOWEST_LETTER_S = 0.15
LONGEST_PAUSE_S = 0.4


class Recogniser:
    """Holds only paths until it listens, so it is cheap to send to a worker."""

    def __init__(self) -> None:
        paths = [hub_file(REPOSITORY, file, "the recogniser", "do without it by --no-recogniser") for file in FILES]
        self._encoder, self._decoder, self._vocabulary = paths
        self._fingerprint = digest(REVISION, *map(fingerprint, paths))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recogniser) and other._fingerprint == self._fingerprint

    def __hash__(self) -> int:
        return hash(self._fingerprint)

    def transcribe(self, speech: Samples, draft: Draft = NO_DRAFT) -> str:
        """Best for up to about 30 seconds. It always hears some words."""
        key = digest(self._fingerprint, draft, hashlib.blake2b(speech.tobytes()).hexdigest())
        return str(cached_arrays("transcripts", key, lambda: {"text": np.array(self._decoded(speech, draft))})["text"])

    def times_s(self, speech: Samples, transcript: str, letters: range) -> tuple[float, float]:
        """When some of the letters of its own transcript start and end."""
        encoding = _tokenizer(self._vocabulary).encode(transcript, add_special_tokens=False)
        said = [
            at for at, (start, stop) in enumerate(encoding.offsets) if start < letters.stop and stop > letters.start
        ]
        *layers, _ = self._told(self._encoded(speech), encoding.ids)

        def peak(heads: tuple[tuple[int, int], ...], token: int, frames: slice) -> int:
            weights = np.sum([layers[layer][0, head, token, frames] for layer, head in heads], axis=0)
            return int(frames.start + weights.argmax())

        first = peak(alignment.START_HEADS, said[0], slice(0, None))
        # If the words are said twice, attention may stray to the other time.
        most_frames = round((len(letters) * SLOWEST_LETTER_S + LONGEST_PAUSE_S) / alignment.FRAME_S)
        last = peak(alignment.END_HEADS, said[-1], slice(first, first + most_frames))
        start_s, end_s = (frame * alignment.FRAME_S - PADDING_S[0] for frame in (first, last))
        return start_s - alignment.START_LAG_S, end_s + alignment.END_LEAD_S

    def log_chances(self, speech: Samples, transcripts: Sequence[str]) -> list[float]:
        """How likely it finds each transcript, in nats."""
        encoded, chances = self._encoded(speech), []
        for each in transcripts:
            tokens = _tokenizer(self._vocabulary).encode(each, add_special_tokens=False).ids
            logits = scipy.special.log_softmax(self._told(encoded, tokens)[-1][0], axis=-1)
            chances.append(float(logits[np.arange(len(tokens) + 1), [*tokens, END_TOKEN]].sum()))
        return chances

    def _told(self, encoded: Any, tokens: list[int]) -> Any:
        """The decoder, led through the tokens. Each step is about the token that comes next."""
        decoder = edited_copy(self._decoder, f"led-{self._fingerprint}", alignment.attention_of)
        return session(decoder).run(
            None, {"input_ids": np.array([[START_TOKEN, *tokens]]), "encoder_hidden_states": encoded}
        )

    def _encoded(self, speech: Samples) -> Any:
        padded = np.pad(speech * (PEAK / (np.abs(speech).max() or 1)), [to_samples(each) for each in PADDING_S])
        return session(self._encoder).run(None, {"input_values": padded[None]})[0]

    def _decoded(self, speech: Samples, draft: Draft) -> str:
        """A step costs about the same for one token as for many, so each also tries the ones that should follow."""
        encoded, tokenizer = self._encoded(speech), _tokenizer(self._vocabulary)
        most_tokens = MOST_TOKENS_A_SECOND * (len(speech) / SAMPLE_RATE + sum(PADDING_S))
        decoder = session(edited_copy(self._decoder, f"decoder-{self._fingerprint}", with_integer_logits))
        past = {
            each.name: np.zeros((1, each.shape[1], 0, each.shape[3]), np.float32)
            for each in decoder.get_inputs()
            if each.name.startswith("past")
        }
        tokens: list[int] = []
        heard = ""
        while END_TOKEN not in tokens and len(tokens) + 1 < most_tokens and not draft.settled_by(heard):
            begun, guesses = bool(tokens), draft.guesses(tokenizer, tokens)
            step = {"input_ids": np.array([(tokens[-1:] or [START_TOKEN]) + guesses]), "use_cache_branch": [begun]}
            logits, *present = decoder.run(None, step | past | {"encoder_hidden_states": encoded})
            if not begun:
                logits[0, 0, END_TOKEN] = -np.inf
            chosen = logits[0].argmax(axis=1)
            tokens += chosen[: np.argmax((chosen != [*guesses, -1]) | (chosen == END_TOKEN)) + 1].tolist()
            heard = tokenizer.decode(tokens)
            for name, kept in zip(past, present, strict=True):
                # What it keeps of the audio is worked out on the first step only.
                past[name] = kept[:, :, : len(tokens)] if "decoder" in name else past[name] if begun else kept
        return heard


@cache
def _tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(path))
