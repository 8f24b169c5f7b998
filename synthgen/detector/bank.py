"""The features of a dataset's rows: cached by shard, and joined in one file that every worker maps."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from synthgen.core.array_cache import Arrays, Shelf, cached_arrays, entry_path
from synthgen.core.audio import decode_flac
from synthgen.core.seeds import digest
from synthgen.core.store import Location
from synthgen.detector.features import Embedder
from synthgen.detector.streams import feature_rows, is_as_recorded, padded
from synthgen.shards.reader import stored_rows
from synthgen.shards.shard import read_footer

REVISION = 1
FEATURES: Shelf = "features"
# Halves the cache. Scores move by about a thousandth.
STORED_AS = np.float16

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Bank:
    """A window is known by the number of its first feature row."""

    path: Path
    starts: Indices  # each clip's first feature row, and then the count of all
    window_shape: tuple[int, int]

    def features(self) -> NDArray[np.float16]:
        return np.asarray(np.memmap(self.path, STORED_AS, "c")).reshape(-1, self.window_shape[1])

    def steps(self, clip: int) -> int:
        return int(self.starts[clip + 1] - self.starts[clip]) - self.window_shape[0] + 1

    def windows(self, clips: Sequence[int]) -> Indices:
        """Every window of these clips, in order."""
        each = [np.arange(self.starts[clip], self.starts[clip] + self.steps(clip)) for clip in clips]
        return np.concatenate([np.zeros(0, np.int64), *each])


def is_cached(shard: Location, front_end: Embedder) -> bool:
    return entry_path(FEATURES, _key(shard, front_end)).exists()


def cache_features(shard: Location, front_end: Embedder) -> None:
    """Returns nothing, so that a worker sends nothing back."""
    _features(shard, front_end)


def joined(shards: Sequence[Location], front_end: Embedder, path: Path) -> Bank:
    lengths = [0]
    with path.open("wb") as file:
        for shard in shards:
            cached = _features(shard, front_end)
            file.write(cached["features"].tobytes())
            lengths += cached["lengths"].tolist()
    return Bank(path, np.cumsum(lengths), front_end.window_shape)


def _key(shard: Location, front_end: Embedder) -> str:
    footer = read_footer(shard)
    assert footer
    return digest(REVISION, front_end.fingerprint, footer.fingerprint)


def _features(shard: Location, front_end: Embedder) -> Arrays:
    def worked_out() -> Arrays:
        clips = []
        for row in stored_rows([shard], ["audio", "noise"]):
            samples = decode_flac(row["audio"]["bytes"])
            clips.append(feature_rows(padded(samples) if is_as_recorded(row) else samples, front_end).astype(STORED_AS))
        return {"features": np.concatenate(clips), "lengths": np.array(list(map(len, clips)))}

    return cached_arrays(FEATURES, _key(shard, front_end), worked_out)
