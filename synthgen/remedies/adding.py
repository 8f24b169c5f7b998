"""One top-up: its batches go into the dataset all at once, or not at all."""

import math
from collections.abc import Sequence

from synthgen.core.errors import SynthgenError
from synthgen.core.plan import KINDS
from synthgen.core.progress import progress_bar
from synthgen.core.recipe import MAX_CLIPS, Clips, Recipe, flattened
from synthgen.core.recipe_file import Settings, load_recipe
from synthgen.core.store import Location
from synthgen.evaluation.report import Event
from synthgen.pipeline.batches import staged_top_up
from synthgen.pipeline.neighbours import neighbours_in
from synthgen.pipeline.pool import worker_pool
from synthgen.pipeline.production import Production
from synthgen.remedies.aims import Aim, Group, aims_for
from synthgen.remedies.false_alarms import settings_to_say, words_like
from synthgen.remedies.outcome import Addition, TopUp
from synthgen.shards.contents import whole_contents
from synthgen.shards.folder import locked_dataset
from synthgen.shards.manifest import Manifest
from synthgen.shards.staging import commit

# Of the generated clips.
USUAL_SHARE = 0.3
FEWEST_USUAL_CLIPS = 30
TAKES_OF_A_FALSE_ALARM = 4
MOST_FALSE_ALARM_SHARE = 0.15


def clips_to_add(folder: Location, manifest: Manifest, asked: int | None) -> int:
    if not manifest.generated:
        raise SynthgenError(f"{folder} has no synthetic clips to top up. Run `synthgen generate` on it first.")
    if asked is not None and not 1 <= asked <= MAX_CLIPS:
        raise SynthgenError(f"--clips must be from 1 to {MAX_CLIPS:,}, not {asked:,}.")
    return asked or max(FEWEST_USUAL_CLIPS, round(USUAL_SHARE * manifest.recipe.clips.total))


def top_up(
    folder: Location, groups: Sequence[Group], alarms: Sequence[Event], clips: int, workers: int, progress: bool
) -> TopUp:
    """At most `clips`: fewer if there are only false alarms to serve."""
    with locked_dataset(folder) as manifest:
        whole_contents(folder, manifest)
        aims, unserved = aims_for(groups, manifest.recipe)
        said = {text for batch in manifest.topped_up for text in batch.recipe.confusables.include}
        texts = [text for text in words_like(alarms, folder, manifest.recipe) if text not in said]
        added: list[Addition] = []
        if planned := _recipes(manifest.recipe, aims, texts, clips):
            total = sum(recipe.clips.total for recipe in planned.values())
            with worker_pool(workers) as pool:
                for aim, recipe in planned.items():
                    production = Production(recipe, pool, workers, progress, neighbours_in(folder, manifest))
                    with progress_bar("Clips", total, progress, sum(each.clips for each in added)) as advance:
                        batch = staged_top_up(folder, manifest.next_number, recipe, aim, production, advance)
                    manifest = manifest.with_batches([*manifest.batches, batch])
                    added.append(Addition(name=batch.source, aim=aim, clips=recipe.clips.total))
            commit(folder, manifest)
    return TopUp(
        failing=[": ".join(each) for each in groups], nothing_for=[": ".join(g) for g in unserved], added=added
    )


def _recipes(base: Recipe, aims: list[Aim], texts: list[str], clips: int) -> dict[str, Recipe]:
    """They keep the dataset's seed, and so its dealing of voices, rooms and confusables to the splits."""

    def changed(settings: Settings, counts: Clips) -> Recipe:
        return load_recipe(base.model_dump(), settings | flattened({"clips": counts.model_dump()}))

    alarm_clips = len(texts) * TAKES_OF_A_FALSE_ALARM * base.scenes_per_take
    alarm_clips = min(alarm_clips, round(clips * MOST_FALSE_ALARM_SHARE) if aims else clips)
    # The highest scores come first. The others are left for another top-up.
    texts = texts[: math.ceil(alarm_clips / TAKES_OF_A_FALSE_ALARM / base.scenes_per_take)]
    recipes, left, weight_left = {}, clips - alarm_clips, sum(aim.weight for aim in aims)
    for aim in aims:
        if not (count := round(left * aim.weight / weight_left)):
            raise SynthgenError(f"{clips} clips are too few to share between {len(aims)} groups. Raise --clips.")
        recipes[aim.title] = changed(aim.settings, base.clips.scaled_to(count))
        left, weight_left = left - count, weight_left - aim.weight
    if alarm_clips:
        only_confusables = Clips(**dict.fromkeys(KINDS, 0) | {"confusable": alarm_clips})
        recipes["words like the false alarms"] = changed(settings_to_say(texts), only_confusables)
    return recipes
