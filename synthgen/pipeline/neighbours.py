"""What a dataset's other batches have said, which a new batch's labels must not contradict."""

from collections.abc import Iterable
from dataclasses import dataclass

from synthgen.core.plan import Phones
from synthgen.core.store import Location
from synthgen.shards.manifest import Batch, Manifest
from synthgen.shards.reader import stored_rows


@dataclass(frozen=True)
class Neighbours:
    accents: tuple[str, ...] = ()  # the phrase in these must stay out of new negatives
    negatives: tuple[Phones, ...] = ()  # no new accent may turn the phrase into one of these
    dropped_voices: dict[str, str] | None = None  # if an earlier run's probe has settled them


ALONE = Neighbours()


def accents_of(batches: Iterable[Batch]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(accent for batch in batches for accent in batch.recipe.voices.accents))


def dropped_voices_of(manifest: Manifest) -> dict[str, str] | None:
    return manifest.generated[0].dropped_voices if manifest.generated else None


def neighbours_in(folder: Location, manifest: Manifest) -> Neighbours:
    synthetic = manifest.with_batches([*manifest.generated, *manifest.topped_up])
    rows = stored_rows(synthetic.shard_paths(folder), ["label", "phonemes"])
    negatives = dict.fromkeys(row["phonemes"] for row in rows if row["phonemes"] and not row["label"])
    return Neighbours(accents_of(synthetic.batches), tuple(tuple(phonemes.split()) for phonemes in negatives))
