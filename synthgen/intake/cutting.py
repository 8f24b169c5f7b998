"""A recording of any length as clips, with little of it in memory at a time."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import scipy

from synthgen.core.audio import FRAME_SAMPLES, SAMPLE_RATE, Samples, decoded_blocks, frame_power, loudest, to_samples
from synthgen.core.plan import Kind
from synthgen.intake.entry import Entry

CUT_KINDS = ("speech", "noise")
CLIP_S = (10, 20)
# A corpus's utterance is left whole, so that its transcript stays true.
LONGEST_TRANSCRIBED_S = 40
LONGEST_TAKE_S = 120
SHORTEST_S = 0.1
PAUSE_FRAMES = 25


@dataclass(frozen=True)
class Piece:
    samples: Samples
    offset_s: float | None  # None if it is the whole recording
    progress: float  # the share of the file that was read for it


def pieces(entry: Entry, kind: Kind) -> Iterator[Piece]:
    """They abut, and are cut where it is quietest. Raises ValueError, perhaps after some have come."""
    whole_s = LONGEST_TAKE_S if kind not in CUT_KINDS else LONGEST_TRANSCRIBED_S if entry.details.text else CLIP_S[1]
    held: list[Samples] = []
    length = done = read_bytes = 0
    try:
        with io.BytesIO(entry.audio) if isinstance(entry.audio, bytes) else entry.audio.open("rb") as file:
            for block in decoded_blocks(file):
                held.append(block)
                length += block.shape[1]
                while length > to_samples(CLIP_S[1] if done else whole_s):
                    if kind not in CUT_KINDS:
                        raise ValueError(f"it is over {LONGEST_TAKE_S} s long; cut it into takes, or add it as speech")
                    channels = np.concatenate(held, axis=1)
                    cut = _quietest(loudest(channels))
                    share = (file.tell() - read_bytes) / entry.size_bytes
                    yield Piece(_within_range(loudest(channels[:, :cut])), done / SAMPLE_RATE, share)
                    held, length, done, read_bytes = [channels[:, cut:]], length - cut, done + cut, file.tell()
    except OSError as error:
        raise ValueError(f"it cannot be opened ({error.strerror})") from error
    if length < to_samples(SHORTEST_S):
        raise ValueError(f"it holds under {SHORTEST_S} s of audio")
    samples = _within_range(loudest(np.concatenate(held, axis=1)))
    yield Piece(samples, done / SAMPLE_RATE if done else None, 1 - read_bytes / entry.size_bytes)


def _quietest(samples: Samples) -> int:
    # Two seconds are kept back, so that the last clip fills a detector's window.
    first, stop = to_samples(CLIP_S[0]), to_samples(CLIP_S[1] - 2)
    power = scipy.ndimage.uniform_filter1d(frame_power(samples[first:stop]), PAUSE_FRAMES)
    return first + int(power.argmin()) * FRAME_SAMPLES


def _within_range(samples: Samples) -> Samples:
    """Float files and lossy codecs can exceed full scale."""
    return samples / np.float32(max(1, np.abs(samples).max()))
