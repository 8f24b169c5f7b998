"""`synthgen generate`."""

import logging
from dataclasses import dataclass
from typing import Unpack

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath
from synthgen.core.gpu import usable_processor
from synthgen.core.plan import KINDS, SPLITS, Kind, Split
from synthgen.core.recipe import Recipe
from synthgen.core.store import StrLocation, location_of
from synthgen.intake.collector import Intake
from synthgen.intake.details import COLUMNS
from synthgen.intake.sources import listing_of, source_named
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.pipeline import estimate
from synthgen.pipeline.batches import with_batch
from synthgen.pipeline.layout import clip_counts
from synthgen.pipeline.pool import worker_count
from synthgen.shards.contents import read_contents
from synthgen.shards.folder import existing_manifest, locked
from synthgen.shards.manifest import Manifest
from synthgen.shards.share import WHOLE, Share
from synthgen.workflows.add import add
from synthgen.workflows.building import Means, build, clips_to_make, compatible_manifest, finish, lacks_card
from synthgen.workflows.request import RecipeOptions, announce, resolve_request

NO_REAL_SPEECH = (
    "This dataset has no real speech. Only that can measure false alarms, and as negatives it has cut misses by about "
    "an eighth. Add it with --background librispeech (over 1 GB to download), or with a folder of your own."
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Summary:
    """The dataset's synthetic rows. After a dry run, `hours` and `size_mb` are estimates."""

    phrase: str
    clips: dict[Split, dict[Kind, int]]
    new_clips: int
    hours: float
    size_mb: float
    rejected_takes: dict[str, int]
    estimated_s: float | None = None  # dry runs only
    background: Intake | None = None  # if this run added one
    shards: int = 0  # of the whole dataset's synthetic rows
    missing_shards: int = 0  # that other `shard` jobs have yet to make


def generate(
    phrase: str | None = None,
    out: StrLocation | None = None,
    *,
    clips: int | None = None,
    background: StrPath | None = None,
    background_hours: float | None = None,
    workers: int | None = None,
    device: str = "cpu",
    shard: str | None = None,
    scheduler: str | None = None,
    dry_run: bool = False,
    progress: bool = True,
    **options: Unpack[RecipeOptions],
) -> Summary:
    """Build a dataset for the phrase in `out`, or finish or grow the one that is there."""
    folder = None if out is None else location_of(out)
    share = WHOLE if shard is None else Share.parse(shard)
    if folder and phrase is None and not options.get("recipe") and (stored := existing_manifest(folder)):
        options["recipe"] = stored.recipe.model_dump()
    resolved = resolve_request(phrase, {**options, "clips": clips})
    _refuse_clashes(share, scheduler, device, background)
    processor = usable_processor("cpu" if dry_run else device)
    worker_count(workers)
    manifest = compatible_manifest(folder, resolved) if folder else Manifest()
    planned = with_batch(manifest, resolved)
    if new_clips := clips_to_make(folder, planned, share):
        announce(WakePhrase(resolved))
    cpu_s = estimate.cpu_s(resolved) * new_clips / resolved.clips.total if new_clips else 0
    workers = worker_count(asked_workers := workers, cpu_s)
    if dry_run:
        return _estimate(resolved, new_clips, cpu_s / workers, _shard_count(planned))
    if folder is None:
        raise SynthgenError("Say where the dataset goes with --out DIR.")
    background = _checked_background(background, background_hours, manifest)
    if new_clips:
        # Beside a cluster, this machine only tries the voices.
        means = Means(workers if scheduler is None else asked_workers or 1, processor, scheduler)
        planned = build(folder, resolved, share, means, progress)
    elif manifest.generated and lacks_card(folder, manifest):
        with locked(folder, share):
            planned = finish(folder)
    intake = None
    if background:
        intake = add(
            folder,
            background,
            kind="speech",
            scenes=1,
            recogniser=resolved.checks.recogniser,
            hours=background_hours,
            workers=asked_workers,
            progress=progress,
        )
    elif new_clips and not any(
        counts["speech"] for counts in read_contents(folder, planned.with_batches(planned.added)).clips.values()
    ):
        log.info(NO_REAL_SPEECH)
    contents = read_contents(folder, planned.with_batches(planned.generated))
    counts = {split: {kind: contents.clips[split][kind] for kind in KINDS} for split in SPLITS}
    hours, size_mb = contents.duration_s / 3600, contents.size_bytes / 1e6
    rejected = dict(contents.rejected_takes)
    shards, missing = _shard_count(planned), len(contents.missing)
    return Summary(resolved.phrase, counts, new_clips, hours, size_mb, rejected, None, intake, shards, missing)


def _shard_count(manifest: Manifest) -> int:
    return sum(count for batch in manifest.generated for count in batch.shards.values())


def _refuse_clashes(share: Share, scheduler: str | None, device: str, background: StrPath | None) -> None:
    if background and share != WHOLE:
        raise SynthgenError("--background needs the whole dataset. Run once more with it, without --shard, at the end.")
    if scheduler is not None and device.lower() != "cpu":
        raise SynthgenError("Dask's workers use the CPU. For several GPUs, run a --shard job on each.")


def _estimate(recipe: Recipe, new_clips: int, work_s: float, shards: int) -> Summary:
    audio_s = estimate.audio_s(recipe)
    size_mb, estimated_s = audio_s * estimate.BYTES_PER_S / 1e6, work_s and estimate.START_S + work_s
    return Summary(
        recipe.phrase, clip_counts(recipe), new_clips, audio_s / 3600, size_mb, {}, estimated_s, shards=shards
    )


def _checked_background(background: StrPath | None, hours: float | None, manifest: Manifest) -> StrPath | None:
    """None if the dataset has it already. A mistake in it is found now, not after the long part."""
    if hours is not None and not (background and hours > 0):
        raise SynthgenError("--background-hours needs --background, and must be above 0.")
    if not background:
        return None
    source = source_named(background)
    if hours is None and any(batch.source_key == source.key for batch in manifest.added):
        return None
    listing_of(source, COLUMNS, "speech", ())
    return background
