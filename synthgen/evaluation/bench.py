"""A dataset's rows with their features, and workers to train and score on them."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from synthgen.core.files import PARTIAL_PATTERN, cache_path
from synthgen.detector.bank import FEATURES, Bank, cache_features, is_cached, joined
from synthgen.detector.features import Embedder
from synthgen.detector.model_file import Detector, Scorer
from synthgen.detector.streams import STEP_S, is_as_recorded, step_times_s
from synthgen.evaluation.firing import Track, Trigger, Values
from synthgen.evaluation.scored import Scored
from synthgen.pipeline.pool import mapped
from synthgen.shards.reader import Row

T = TypeVar("T")

CLIPS_A_CALL = 1000


@dataclass(frozen=True)
class Bench:
    rows: Sequence[Row]  # in the bank's order
    bank: Bank
    pool: Executor
    progress: bool

    def map(self, work: Callable[..., T], calls: Sequence[tuple[Any, ...]], title: str) -> list[T]:
        return mapped(self.pool, work, calls, title, self.progress)

    def scored(self, detector: Detector, clips: Sequence[int], trigger: Trigger) -> Scored:
        calls = [(detector, self.bank, clips[at : at + CLIPS_A_CALL]) for at in range(0, len(clips), CLIPS_A_CALL)]
        scores = [each for part in self.map(_scores, calls, "Scoring") for each in part]
        rows = [self.rows[clip] for clip in clips]
        tracks = [
            Track(step_times_s(len(own), is_as_recorded(row)), own, min(row["duration_s"], len(own) * STEP_S))
            for row, own in zip(rows, scores, strict=True)
        ]
        return Scored(rows, [track.sustained(trigger.patience) for track in tracks], trigger.pause_s)


@contextmanager
def bench_of(rows: Sequence[Row], front_end: Embedder, pool: Executor, progress: bool) -> Iterator[Bench]:
    """`rows` are all those of some shards."""
    shards = list(dict.fromkeys(row["shard"] for row in rows))
    lacking = [(shard, front_end) for shard in shards if not is_cached(shard, front_end)]
    mapped(pool, cache_features, lacking, "Features of shards", progress)
    # In the cache, because the usual temporary folder may be memory.
    prefix, suffix = PARTIAL_PATTERN.split("*")
    with TemporaryDirectory(suffix, prefix, cache_path(FEATURES), ignore_cleanup_errors=True) as scratch:
        yield Bench(rows, joined(shards, front_end, Path(scratch, "bank")), pool, progress)


def _scores(detector: Detector, bank: Bank, clips: Sequence[int]) -> list[Values]:
    scorer, features = Scorer(detector, bank.window_shape[0]), bank.features()
    return [scorer.scores(features[bank.starts[clip] : bank.starts[clip + 1]]) for clip in clips]
