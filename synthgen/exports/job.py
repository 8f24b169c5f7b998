"""What every export is given, and gives back."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from synthgen.core.files import StrPath, write_text
from synthgen.core.plan import Split
from synthgen.core.store import Location
from synthgen.pipeline.pool import mapped
from synthgen.shards.manifest import Manifest

T = TypeVar("T")


@dataclass(frozen=True)
class Job:
    dataset: Location
    manifest: Manifest
    out: Path
    models: StrPath | None
    pool: Executor
    progress: bool

    @property
    def phrases(self) -> list[str]:
        return [self.manifest.recipe.phrase or "wake word", *self.manifest.recipe.also]

    @property
    def model_name(self) -> str:
        """Safe as a file's name, and in a command."""
        return "_".join(re.findall(r"\w+", self.phrases[0]))[:40] or "wake_word"

    def shards(self, split: Split) -> list[Location]:
        return self.manifest.shard_paths(self.dataset, split)

    def map(self, work: Callable[..., T], calls: Sequence[tuple[Any, ...]]) -> list[T]:
        """One call for each shard."""
        return mapped(self.pool, work, calls, "Shards", self.progress)

    def write_settings(self, settings: dict[str, Any]) -> None:
        write_text(self.out / "config.yaml", yaml.safe_dump(settings, sort_keys=False, allow_unicode=True))


@dataclass(frozen=True)
class Export:
    counts: dict[str, int]  # of what is in each of its folders
    next_step: str  # to run in the export's folder
