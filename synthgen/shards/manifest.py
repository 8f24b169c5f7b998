"""The list of batches that make up a dataset."""

import json
from collections.abc import Iterable
from importlib.metadata import version
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from synthgen.core import store
from synthgen.core.errors import SynthgenError
from synthgen.core.plan import SPLITS, Split
from synthgen.core.recipe import Recipe
from synthgen.core.store import Location
from synthgen.shards.schema import FORMAT_VERSION

MANIFEST_FILE = "manifest.json"
MAX_SHARDS = 50_000  # in a batch
# Where a change to a dataset is put together, out of its readers' sight.
STAGING_FOLDER = ".synthgen-staging"


class Source(BaseModel):
    """A model that spoke in a batch."""

    name: str
    engine: str
    licence: str | None
    repository: str | None
    fingerprint: str


class Batch(BaseModel):
    """What one run added. A later batch never rewrites an earlier one."""

    number: int
    synthgen_version: str = Field(default_factory=lambda: version("synthgen"))
    recipe: Recipe
    shards: dict[Split, Annotated[int, Field(le=MAX_SHARDS)]]
    notes: list[str]
    staged: bool = Field(default=False, exclude=True)

    def shard_name(self, split: Split, index: str) -> str:
        return f"data/{split}-{self.number:03d}-{index}.parquet"

    def shard_paths(self, folder: Location, split: Split) -> list[Location]:
        root = folder / STAGING_FOLDER if self.staged else folder
        return [root / self.shard_name(split, f"{index:05d}") for index in range(self.shards.get(split, 0))]


class Generated(Batch):
    """Its recipe's clip counts take in those of earlier batches."""

    origin: Literal["synthetic"] = "synthetic"
    sources: list[Source]
    dropped_voices: dict[str, str] = {}  # and why
    withheld_clips: int = 0  # that the recipe would have put in a frozen test split


class Added(Batch):
    """Its recipe gives only the phrase that was looked for, and the rooms and noise."""

    origin: Literal["real"] = "real"
    source: str
    source_key: str  # tells two folders of one name apart, without giving their paths
    scenes: int  # copies of each training clip, in the recipe's rooms and noise
    licences: list[str] = []


class ToppedUp(Batch):
    """More synthetic clips for train. Its recipe counts only its own."""

    origin: Literal["top-up"] = "top-up"
    source: str  # the name that removes it
    aim: str
    sources: list[Source]


AnyBatch = Generated | Added | ToppedUp


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    batches: list[Annotated[AnyBatch, Field(discriminator="origin")]] = []
    frozen_test: str | None = None  # the fingerprint of the test split, once nothing may change it

    @property
    def generated(self) -> list[Generated]:
        return [batch for batch in self.batches if isinstance(batch, Generated)]

    @property
    def added(self) -> list[Added]:
        return [batch for batch in self.batches if isinstance(batch, Added)]

    @property
    def topped_up(self) -> list[ToppedUp]:
        return [batch for batch in self.batches if isinstance(batch, ToppedUp)]

    @property
    def removable(self) -> list[Added | ToppedUp]:
        return [batch for batch in self.batches if not isinstance(batch, Generated)]

    @property
    def recipe(self) -> Recipe:
        """It rebuilds every generated batch. Where there is none, it gives the phrase, which may be empty."""
        return (self.generated or self.batches)[-1].recipe if self.batches else Recipe()

    @property
    def next_number(self) -> int:
        return self.batches[-1].number + 1 if self.batches else 0

    def with_batches(self, batches: Iterable[AnyBatch]) -> "Manifest":
        return self.model_copy(update={"batches": list(batches)})

    def shard_paths(self, folder: Location, *splits: Split) -> list[Location]:
        """Of all splits, if none is named."""
        return [
            path for split in splits or SPLITS for batch in self.batches for path in batch.shard_paths(folder, split)
        ]


def read_manifest(folder: Location) -> Manifest:
    path = folder / MANIFEST_FILE
    if not store.is_file(path):
        problem = f"{folder} is not a synthgen dataset" if store.exists(folder) else f"There is no folder at {folder}"
        raise SynthgenError(f"{problem}. Give a folder made by `synthgen generate` or `synthgen add`.")
    try:
        content = json.loads(store.read(path))
        if content["format_version"] > FORMAT_VERSION:
            raise SynthgenError(f"{folder} has dataset format {content['format_version']}. Upgrade synthgen to use it.")
        return Manifest.model_validate(content)
    except (KeyError, TypeError, ValueError) as error:
        raise SynthgenError(f"{path} is damaged, or not synthgen's. Restore it, or use another folder.") from error


def write_manifest(folder: Location, manifest: Manifest) -> None:
    store.write(folder / MANIFEST_FILE, f"{manifest.model_dump_json(indent=1)}\n".encode())
