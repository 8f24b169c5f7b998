"""`synthgen generate`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath
from synthgen.core.plan import Kind, Split
from synthgen.core.progress import progress_bar
from synthgen.core.recipe import Recipe
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.pipeline import estimate
from synthgen.pipeline.batches import refuse_changes, with_batch, write_missing
from synthgen.pipeline.layout import clip_counts
from synthgen.pipeline.pool import process_pool, worker_count
from synthgen.pipeline.production import Production
from synthgen.shards.card import card_is_current, write_card, write_recipe
from synthgen.shards.contents import Contents, read_contents
from synthgen.shards.folder import existing_manifest, locked
from synthgen.shards.manifest import Manifest, write_manifest
from synthgen.workflows.request import RecipeOptions, announce, resolve_request


@dataclass(frozen=True)
class Summary:
    """The whole dataset. After a dry run, `hours` and `size_mb` are estimates."""

    phrase: str
    clips: dict[Split, dict[Kind, int]]
    new_clips: int
    hours: float
    size_mb: float
    rejected_takes: dict[str, int]
    estimated_s: float | None = None  # dry runs only


def generate(
    phrase: str | None = None,
    out: StrPath | None = None,
    *,
    clips: int | None = None,
    workers: int | None = None,
    dry_run: bool = False,
    progress: bool = True,
    **options: Unpack[RecipeOptions],
) -> Summary:
    """Build a dataset for the phrase in `out`, or finish or grow the one that is there."""
    folder = None if out is None else Path(out).expanduser()
    if folder and phrase is None and not options.get("recipe") and (stored := existing_manifest(folder)):
        options["recipe"] = stored.recipe.model_dump()
    resolved = resolve_request(phrase, {**options, "clips": clips})
    workers = worker_count(workers)
    manifest = _compatible_manifest(folder, resolved) if folder else None
    contents = read_contents(folder, manifest) if folder and manifest else Contents()
    new_clips = resolved.clips.total - contents.total_clips
    if new_clips:
        announce(WakePhrase(resolved))
    if dry_run:
        audio_s = estimate.audio_s(resolved)
        work_s = estimate.cpu_s(resolved) * new_clips / resolved.clips.total / workers
        size_mb, estimated_s = audio_s * estimate.BYTES_PER_S / 1e6, work_s and estimate.START_S + work_s
        return Summary(resolved.phrase, clip_counts(resolved), new_clips, audio_s / 3600, size_mb, {}, estimated_s)
    if folder is None:
        raise SynthgenError("Say where the dataset goes with --out DIR.")
    if new_clips or not card_is_current(folder, contents):
        with process_pool(workers) as pool:
            contents = _build(folder, resolved, Production(resolved, pool, workers, progress), progress)
    hours, size_mb = contents.duration_s / 3600, contents.size_bytes / 1e6
    return Summary(resolved.phrase, clip_counts(resolved), new_clips, hours, size_mb, dict(contents.rejected_takes))


def _compatible_manifest(folder: Path, recipe: Recipe) -> Manifest | None:
    if manifest := existing_manifest(folder):
        refuse_changes(folder, manifest.recipe, recipe)
    return manifest


def _build(folder: Path, recipe: Recipe, production: Production, progress: bool) -> Contents:
    with locked(folder):
        # Another run may have got in while the models were being fetched.
        manifest = _compatible_manifest(folder, recipe)
        if manifest is None or manifest.recipe != recipe:
            manifest = with_batch(manifest, recipe, production)
            write_manifest(folder, manifest)
        write_recipe(folder, recipe)
        before = read_contents(folder, manifest)
        with progress_bar("Clips", recipe.clips.total, progress, before.total_clips) as advance:
            write_missing(folder, manifest, set(before.missing), production, advance)
        contents = read_contents(folder, manifest)
        write_card(folder, manifest, contents)
    return contents
