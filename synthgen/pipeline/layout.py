"""Which clips a batch holds, and how they fall into shards."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from synthgen.core.plan import KINDS, SPLITS, Kind, Split
from synthgen.core.recipe import MAX_CLIPS, Recipe
from synthgen.core.splits import split_counts


@dataclass(frozen=True)
class Slot:
    """The identity of one take, and the numbers of the clips to make from it."""

    split: Split
    kind: Kind
    take: int
    clips: range


def clips_in(slots: Iterable[Slot]) -> int:
    return sum(len(slot.clips) for slot in slots)


def clip_counts(recipe: Recipe) -> dict[Split, dict[Kind, int]]:
    by_kind = {kind: split_counts(getattr(recipe.clips, kind), recipe.splits) for kind in KINDS}
    return {split: {kind: by_kind[kind][split] for kind in KINDS} for split in SPLITS}


class Layout:
    """The numbered clips of one batch in one split."""

    def __init__(self, recipe: Recipe, split: Split, clips: dict[Kind, range]) -> None:
        self._split = split
        self._scenes_per_take = recipe.scenes_per_take
        self._takes_per_shard = max(1, recipe.clips_per_shard // recipe.scenes_per_take)
        self._clips = clips

    @classmethod
    def of_growth(cls, recipe: Recipe, earlier: Recipe | None, split: Split) -> "Layout":
        """The clips that a recipe adds to those of an earlier, smaller one."""
        made = clip_counts(earlier)[split] if earlier else dict.fromkeys(KINDS, 0)
        return cls(
            recipe, split, {kind: range(made[kind], count) for kind, count in clip_counts(recipe)[split].items()}
        )

    @classmethod
    def of_top_up(cls, recipe: Recipe, batch: int) -> "Layout":
        """All in train, and numbered beyond any that growth or another top-up can reach."""
        first = batch * MAX_CLIPS * recipe.scenes_per_take
        return cls(recipe, "train", {kind: range(first, first + getattr(recipe.clips, kind)) for kind in KINDS})

    @property
    def shard_count(self) -> int:
        return len(range(0, sum(len(self._takes(kind)) for kind in KINDS), self._takes_per_shard))

    def shards(self) -> Iterator[list[Slot]]:
        """Kinds are spread evenly, so that a streaming reader meets them all from the start."""
        slots = (slot for _, slot in heapq.merge(*map(self._spread, KINDS), key=lambda placed: placed[0]))
        while shard := list(islice(slots, self._takes_per_shard)):
            yield shard

    def _takes(self, kind: Kind) -> range:
        clips = self._clips[kind]
        return range(clips[0] // self._scenes_per_take, clips[-1] // self._scenes_per_take + 1) if clips else range(0)

    def _spread(self, kind: Kind) -> Iterator[tuple[float, Slot]]:
        clips, takes = self._clips[kind], self._takes(kind)
        for rank, take in enumerate(takes):
            first = take * self._scenes_per_take
            wanted = range(max(first, clips.start), min(first + self._scenes_per_take, clips.stop))
            yield (rank + 0.5) / len(takes), Slot(self._split, kind, take, wanted)
