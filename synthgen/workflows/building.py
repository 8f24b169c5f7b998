"""Writing the shards that a dataset lacks: all of them, or one job's share."""

from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from synthgen.core import store
from synthgen.core.files import partial_name
from synthgen.core.progress import progress_bar
from synthgen.core.recipe import Recipe
from synthgen.core.runtime import Processor
from synthgen.core.store import Location
from synthgen.intake.phrase import refuse_other_phrase
from synthgen.pipeline.batches import (
    has_batch_for,
    missing_shards,
    refuse_changes,
    refuse_other_scenes,
    with_batch,
    write_shards,
)
from synthgen.pipeline.cluster import Order, cluster_at, write_shards_on
from synthgen.pipeline.layout import clips_in
from synthgen.pipeline.neighbours import Neighbours, accents_of, dropped_voices_of
from synthgen.pipeline.pool import worker_pool
from synthgen.pipeline.production import Production
from synthgen.shards.card import CARD_FILE, card_is_current, card_text, write_recipe
from synthgen.shards.claims import once_among_jobs, refuse_if_claimed
from synthgen.shards.contents import read_contents, whole_contents
from synthgen.shards.folder import existing_manifest, locked, remove_partial_files
from synthgen.shards.manifest import Manifest, read_manifest, write_manifest
from synthgen.shards.share import Share


@dataclass(frozen=True)
class Means:
    workers: int
    processor: Processor
    scheduler: str | None


def compatible_manifest(folder: Location, recipe: Recipe) -> Manifest:
    manifest = existing_manifest(folder) or Manifest()
    whole_contents(folder, manifest.with_batches(manifest.removable))
    refuse_other_phrase(folder, manifest, recipe)
    if manifest.generated:
        refuse_changes(folder, manifest.recipe, recipe)
    for batch in manifest.added:
        refuse_other_scenes(folder, batch, recipe)
    return manifest


def clips_to_make(folder: Location | None, manifest: Manifest, share: Share) -> int:
    """With no folder, as for one that does not exist."""
    shards = missing_shards(folder or Path(partial_name()), manifest, share)
    return sum(clips_in(shard.slots) for shard in shards)


def build(folder: Location, recipe: Recipe, share: Share, means: Means, progress: bool) -> Manifest:
    refuse_if_claimed(folder, share)
    with (
        nullcontext() if means.scheduler is None else cluster_at(means.scheduler) as cluster,
        worker_pool(means.workers) as pool,
    ):

        def production_beside(neighbours: Neighbours) -> Production:
            return Production(recipe, pool, means.workers, progress, neighbours, means.processor)

        expected = _neighbours(compatible_manifest(folder, recipe))
        production = production_beside(expected)
        with locked(folder, share):
            manifest = _announce_batch(folder, recipe, production)
            neighbours = _neighbours(manifest)
            # Another run may have got in meanwhile, and on another processor have dropped other voices.
            if neighbours != Neighbours(expected.accents, dropped_voices=production.dropped_voices):
                production = production_beside(neighbours)
            production.show_notes()
            shards = missing_shards(folder, manifest, share)
            with progress_bar("Clips", clips_to_make(folder, manifest, share), progress) as advance:
                if cluster:
                    write_shards_on(cluster, Order.of(recipe, neighbours, production), shards, advance)
                else:
                    write_shards(production, shards, advance)
            return finish(folder)


def lacks_card(folder: Location, manifest: Manifest) -> bool:
    """Whether that is all that it lacks."""
    contents = read_contents(folder, manifest)
    return not contents.missing and not card_is_current(folder, contents)


def finish(folder: Location) -> Manifest:
    """Each job looks after writing its last shard, so the last of them finds none missing."""
    manifest = read_manifest(folder)
    if lacks_card(folder, manifest):
        remove_partial_files(folder / "data")
        write_recipe(folder, manifest.recipe)
        store.write(folder / CARD_FILE, card_text(folder, manifest, read_contents(folder, manifest)).encode())
    return manifest


def _neighbours(manifest: Manifest) -> Neighbours:
    return Neighbours(accents_of(manifest.topped_up), dropped_voices=dropped_voices_of(manifest))


def _announce_batch(folder: Location, recipe: Recipe, production: Production) -> Manifest:
    """The first job to come puts it in the manifest."""

    def write() -> None:
        write_manifest(folder, with_batch(compatible_manifest(folder, recipe), recipe, production))
        write_recipe(folder, recipe)

    once_among_jobs(folder, lambda: has_batch_for(compatible_manifest(folder, recipe), recipe), write)
    return read_manifest(folder)
