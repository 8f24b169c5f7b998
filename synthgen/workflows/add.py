"""`synthgen add`."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Unpack

from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.files import StrPath
from synthgen.core.plan import KINDS, SPLITS, Kind, Split
from synthgen.core.progress import progress_bar
from synthgen.core.recipe import Recipe
from synthgen.core.store import Location, StrLocation, location_of
from synthgen.intake.account import account_of
from synthgen.intake.collector import Collector, Intake
from synthgen.intake.dealer import Dealer
from synthgen.intake.details import SPLIT_NAMES, kind_named, mapped_columns
from synthgen.intake.entry import Entry, Problem
from synthgen.intake.flow import outcomes
from synthgen.intake.phrase import phrase_of_positives, refuse_other_phrase
from synthgen.intake.rows import Job, Task
from synthgen.intake.sources import Source, listing_of, source_named
from synthgen.phrases.languages import base_language, resolve_language
from synthgen.pipeline.pool import worker_count, worker_pool
from synthgen.pipeline.scenery import scenery_without_talkers
from synthgen.recognition.recogniser import LANGUAGE, Recogniser
from synthgen.shards.contents import whole_contents
from synthgen.shards.folder import existing_manifest, locked
from synthgen.shards.manifest import Added, Manifest
from synthgen.shards.reader import stored_rows
from synthgen.shards.staging import commit
from synthgen.workflows.request import PronunciationOptions, resolve_phrases

MAX_SCENES = 50
SMALL_BYTES = 500_000

log = logging.getLogger(__name__)


def add(
    dataset: StrLocation,
    source: StrPath,
    *,
    kind: str | None = None,
    phrase: str | None = None,
    split: str | None = None,
    columns: Mapping[str, str] | Sequence[str] = (),
    scenes: int = 0,
    hours: float | None = None,
    name: str | None = None,
    licence: str | None = None,
    config: str | None = None,
    from_split: str | None = None,
    recogniser: bool = True,
    workers: int | None = None,
    progress: bool = True,
    **options: Unpack[PronunciationOptions],
) -> Intake:
    """Put real recordings in a dataset, which may be new. It is changed all at once, or not at all."""
    folder, workers = location_of(dataset), worker_count(workers)
    usual_kind, forced_split = _checked_choices(kind, split, scenes, hours)
    given = {"name": name, "hours": hours, "licence": licence, "config": config, "split": from_split}
    origin = replace(source_named(source), **{key: value for key, value in given.items() if value})  # type: ignore[arg-type]
    if isinstance(origin.where, Path) and origin.where.resolve() == folder.resolve():
        raise SynthgenError("The dataset and the source are one folder. Give the dataset first, then the recordings.")
    manifest = existing_manifest(folder) or Manifest()
    recipe = _recipe(manifest, phrase, options)
    listing = listing_of(
        origin, mapped_columns(columns), usual_kind, (recipe.phrase, *recipe.also) * bool(recipe.phrase)
    )
    if not recipe.phrase and (spoken := phrase_of_positives(listing, usual_kind)):
        recipe = _recipe(manifest, spoken, options)
        log.info("The phrase is %r, as the transcripts say.", recipe.phrase)
    listens = recogniser and recipe.phrase and base_language(recipe.lang) == LANGUAGE
    listener = Recogniser() if listens else None
    scenery = scenery_without_talkers(recipe, progress) if scenes else None
    with locked(folder):
        manifest = existing_manifest(folder) or Manifest()
        whole_contents(folder, manifest)
        refuse_other_phrase(folder, manifest, recipe)
        if manifest.frozen_test and forced_split == "test":
            raise SynthgenError(
                f"The test split of {folder} is frozen. To change it, run `synthgen freeze DIR --undo`."
            )
        batch = _new_batch(manifest, origin, recipe, named=bool(name), scenes=scenes)
        dealer, collector = _dealer_and_collector(folder, manifest, batch, forced_split)
        job = Job(recipe, batch.number, batch.source, origin.licence, listener, scenery, scenes)
        tasks = _tasks(listing.entries, usual_kind, dealer, collector.intake.skipped)
        # Starting a worker takes as long as a small source does.
        workers = 1 if listing.count and sum(each.size_bytes for each in listing.entries) < SMALL_BYTES else workers
        with worker_pool(workers) as pool, progress_bar("Recordings", listing.count, progress) as advance:
            for outcome in outcomes(job, tasks, pool, workers, advance):
                collector.collect(outcome)
                if origin.hours and collector.seen_s >= origin.hours * 3600:
                    break
        collector.finish()
        intake = account_of(collector, listing, dealer, batch, forced_split)
        if intake.new_clips:
            commit(folder, manifest.with_batches([*manifest.batches, batch]))
    return intake


def _checked_choices(
    kind: str | None, split: str | None, scenes: int, hours: float | None
) -> tuple[Kind | None, Split | None]:
    if kind and not kind_named(kind):
        raise unknown("kind", kind, KINDS)
    chosen_split = SPLIT_NAMES.get((split or "").lower())
    if split and not chosen_split:
        raise unknown("split", split, SPLITS)
    if not 0 <= scenes <= MAX_SCENES:
        raise SynthgenError(f"--scenes must be from 0 to {MAX_SCENES}, not {scenes}.")
    if hours is not None and not hours > 0:
        raise SynthgenError(f"--hours must be above 0, not {hours}.")
    return kind_named(kind or ""), chosen_split


def _recipe(manifest: Manifest, phrase: str | None, options: PronunciationOptions) -> Recipe:
    """The dataset's own, once it has a phrase."""
    stored = manifest.recipe
    if not (phrase or stored.phrase or options.get("recipe")):
        return stored.model_copy(update={"lang": resolve_language(options.get("lang") or stored.lang)})
    if not stored.phrase:
        return resolve_phrases(phrase, {**options, "lang": options.get("lang") or None})
    asked = resolve_phrases(phrase or stored.phrase, {"lang": options.get("lang") or stored.lang})
    if options.get("recipe") or options.get("pronounce"):
        raise SynthgenError("The dataset has its phrase and recipe already. Leave out --recipe and --pronounce.")
    return (
        stored
        if asked.phrase in stored.also
        else stored.model_copy(update={"phrase": asked.phrase, "lang": asked.lang})
    )


def _new_batch(manifest: Manifest, origin: Source, recipe: Recipe, named: bool, scenes: int) -> Added:
    """Two folders of one name get two names, so that removing one leaves the other."""
    names = {batch.source_key: batch.source for batch in manifest.added}
    numbered = (origin.name + f"-{number}" * (number > 1) for number in count(1))
    name = origin.name if named else names.get(origin.key) or next(n for n in numbered if n not in names.values())
    return Added(
        number=manifest.next_number,
        recipe=recipe,
        shards={},
        notes=[],
        staged=True,
        scenes=scenes,
        source=name,
        source_key=origin.key,
    )


def _dealer_and_collector(
    folder: Location, manifest: Manifest, batch: Added, forced_split: Split | None
) -> tuple[Dealer, Collector]:
    real, takes = manifest.with_batches(manifest.added), set[str]()
    dealer = Dealer(forced_split, bool(manifest.frozen_test))
    for split in SPLITS:
        for row in stored_rows(real.shard_paths(folder, split), ["take", "speaker", "kind"]):
            takes.add(row["take"])
            if row["speaker"]:
                dealer.place(row["speaker"], row["kind"], split)
    return dealer, Collector(folder, batch, takes)


def _tasks(entries: Iterable[Entry], usual_kind: Kind | None, dealer: Dealer, skipped: list[Problem]) -> Iterator[Task]:
    if isinstance(entries, Sequence):
        dealer.reserve(entry.details for entry in entries)
    for entry in entries:
        if not (kind := entry.details.kind or usual_kind):
            raise SynthgenError(f"Nothing says what {entry.name!r} holds. Give --kind, one of: {', '.join(KINDS)}.")
        try:
            if entry.details.origin == "synthetic":
                raise ValueError("its metadata says that it is synthetic")
            yield Task(entry, kind, dealer.split_for(entry.details, kind))
        except ValueError as problem:
            skipped.append(Problem(entry.name, str(problem)))
