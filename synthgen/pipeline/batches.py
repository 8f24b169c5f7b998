"""Adding a batch to a dataset, and writing whichever shards it lacks."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, tee
from typing import Any, NamedTuple

from synthgen.core import local, store
from synthgen.core.clip import Clip
from synthgen.core.errors import SynthgenError
from synthgen.core.plan import SPLITS, Split
from synthgen.core.recipe import Recipe, flattened
from synthgen.core.recipe_file import PATH_SETTINGS
from synthgen.core.store import Location
from synthgen.pipeline.layout import Layout, Slot, clip_counts
from synthgen.pipeline.production import Production, Result
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import MAX_SHARDS, Added, Generated, Manifest, Source, ToppedUp
from synthgen.shards.rejects import Rejects
from synthgen.shards.shard import shard_content
from synthgen.shards.share import Share

DEALING_SETTINGS = ("seed", "splits.validation", "splits.test", "rooms.count", "rooms.folder", "noise.folder")


class Shard(NamedTuple):
    path: Location
    batch: int
    slots: list[Slot]


def refuse_changes(folder: Location, stored: Recipe, asked: Recipe) -> None:
    """A dataset may only grow: any other change would mix two recipes under one name."""
    old, new = (flattened(recipe.model_dump(mode="json")) for recipe in (stored, asked))
    changes = [_difference(name, old[name], new[name]) for name in old if _conflict(name, old[name], new[name])]
    if changes:
        raise SynthgenError(
            f"{folder} was made with another recipe ({'; '.join(changes)}). Only more clips can be added: "
            "keep the old values, or use another --out."
        )


def refuse_other_scenes(folder: Location, added: Added, asked: Recipe) -> None:
    """Dealt anew, a room that real training clips went through could end up in the test split."""
    old, new = (flattened(recipe.model_dump(mode="json")) for recipe in (added.recipe, asked))
    changed = [name for name in DEALING_SETTINGS if _conflict(name, old[name], new[name])]
    if added.scenes and changed:
        raise SynthgenError(
            f"{added.source!r} went through scenes with another {changed[0]}. "
            f"Keep that, or `synthgen remove` it from {folder} and add it again afterwards."
        )


def _conflict(name: str, old: Any, new: Any) -> bool:
    if name in PATH_SETTINGS and old and new:
        return local.fingerprint_in(old) != local.fingerprint_in(new)
    return bool(new < old if name.startswith("clips.") else new != old)


def _difference(name: str, old: object, new: object) -> str:
    if name == "voices.names" and isinstance(old, list) and isinstance(new, list):
        old, new = ([voice for voice in these if voice not in those] for these, those in ((old, new), (new, old)))
        parts = [(verb, names) for verb, names in (("drops", old), ("adds", new)) if names]
        return f"{name} " + " and ".join(
            f"{verb} {', '.join(names[:3])}{f' and {len(names) - 3} more' if names[3:] else ''}"
            for verb, names in parts
        )
    return f"{name}: {old} -> {new}"


def _withheld_clips(manifest: Manifest, recipe: Recipe) -> int:
    """The clips that growing to the recipe would put in the test split, if that is frozen."""
    if not manifest.frozen_test:
        return 0
    earlier = clip_counts(manifest.recipe)["test"] if manifest.generated else {}
    return sum(clip_counts(recipe)["test"].values()) - sum(earlier.values())


def has_batch_for(manifest: Manifest, recipe: Recipe) -> bool:
    return bool(manifest.generated) and manifest.recipe == recipe


def with_batch(manifest: Manifest, recipe: Recipe, production: Production | None = None) -> Manifest:
    """With the batch that grows it to the recipe, if it lacks that. With no production, only its shards are right."""
    if has_batch_for(manifest, recipe):
        return manifest
    earlier = manifest.recipe if manifest.generated else None
    open_splits = [split for split in SPLITS if split != "test" or not manifest.frozen_test]
    batch = Generated(
        number=manifest.next_number,
        recipe=recipe,
        shards=_shard_counts({split: Layout.of_growth(recipe, earlier, split) for split in open_splits}),
        withheld_clips=_withheld_clips(manifest, recipe),
        sources=sources_of(production) if production else [],
        notes=production.notes if production else [],
        dropped_voices=production.dropped_voices if production else {},
    )
    return manifest.with_batches([*manifest.batches, batch])


def missing_shards(folder: Location, manifest: Manifest, share: Share) -> Iterator[Shard]:
    """Growth adds shards only at the end, so each stays in its share."""
    missing = set(read_contents(folder, manifest.with_batches(manifest.generated)).missing)
    numbered = enumerate(_shards(folder, manifest) if missing else ())
    return (shard for number, shard in numbered if share.holds(number) and shard.path in missing)


def staged_top_up(
    folder: Location, number: int, recipe: Recipe, aim: str, production: Production, advance: Callable[[int], None]
) -> ToppedUp:
    """Writes its shards out of readers' sight."""
    layout = Layout.of_top_up(recipe, number)
    batch = ToppedUp(
        number=number,
        recipe=recipe,
        shards=_shard_counts({"train": layout}),
        notes=[],
        staged=True,
        source=f"topup-{number}",
        aim=aim,
        sources=sources_of(production),
    )
    shards = zip(batch.shard_paths(folder, "train"), layout.shards(), strict=True)
    write_shards(production, (Shard(path, number, slots) for path, slots in shards), advance)
    return batch


def sources_of(production: Production) -> list[Source]:
    return [
        Source(
            name=name,
            engine=model.engine,
            licence=model.licence,
            repository=model.repository,
            fingerprint=production.studio.engines[name].fingerprint,
        )
        for name, model in production.studio.models.items()
    ]


def write_shards(production: Production, shards: Iterable[Shard], advance: Callable[[int], None]) -> None:
    to_render, to_write = tee(shards)
    for content in rendered(production, ((shard.batch, shard.slots) for shard in to_render), advance):
        store.write(next(to_write).path, content)


def rendered(
    production: Production, shards: Iterable[tuple[int, list[Slot]]], advance: Callable[[int], None]
) -> Iterator[bytes]:
    """The content of each shard, which is given by its batch and slots."""

    def counted(results: Iterator[Result], rejects: Rejects) -> Iterator[Clip]:
        for result in results:
            rejects.add(result.rejects)
            advance(len(result.clips))
            yield from result.clips

    # The workers run ahead into the next shard while this one is packed.
    to_render, to_pack = tee(shards)
    results = production.run((batch, slot) for batch, slots in to_render for slot in slots)
    for _, slots in to_pack:
        rejects = Rejects()
        yield shard_content(counted(islice(results, len(slots)), rejects), rejects)


def _shard_counts(layouts: dict[Split, Layout]) -> dict[Split, int]:
    counts = {split: layout.shard_count for split, layout in layouts.items()}
    if (total := sum(counts.values())) > MAX_SHARDS:
        raise SynthgenError(f"That makes {total:,} shards, and the limit is {MAX_SHARDS:,}. Raise clips_per_shard.")
    return counts


def _shards(folder: Location, manifest: Manifest) -> Iterator[Shard]:
    earlier = None
    for batch in manifest.generated:
        for split in batch.shards:
            layout = Layout.of_growth(batch.recipe, earlier, split)
            for path, slots in zip(batch.shard_paths(folder, split), layout.shards(), strict=True):
                yield Shard(path, batch.number, slots)
        earlier = batch.recipe
