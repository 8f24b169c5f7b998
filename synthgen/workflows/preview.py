"""`synthgen preview`."""

import logging
import os
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Unpack

from synthgen.core.clip import Reject
from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath, local_path, write_text
from synthgen.core.plan import KINDS, SPLITS, Kind
from synthgen.core.progress import progress_bar
from synthgen.core.recipe import Devices, Noises, NoiseWeights, Recipe, Rooms
from synthgen.core.store import Location, location_of
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.pipeline.layout import Slot, clip_counts
from synthgen.pipeline.planner import Planner
from synthgen.pipeline.pool import worker_count, worker_pool
from synthgen.pipeline.production import Production
from synthgen.reports.listening import listening_page
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import Row, stored_rows
from synthgen.shards.schema import to_table
from synthgen.shards.shard import read_footer, read_reject_examples
from synthgen.workflows.request import RecipeOptions, announce, resolve_request

MAX_PER_KIND = 100
MAX_SPEAKERS = 300
# How far to look for speakers that have not been heard yet.
MOST_TAKES_A_SPEAKER = 30
QUIET_STUDIO = {
    "rooms": Rooms(dry_share=1),
    "noise": Noises(snr_db=(60, 60), kinds=NoiseWeights(babble=0, talker=0)),
    "devices": Devices(telephone_share=0, clipping_share=0, codec_share=0, level_dbfs=(-20, -20)),
}

log = logging.getLogger(__name__)


def preview(
    subject: StrPath | None,
    out: StrPath,
    *,
    per_kind: int = 8,
    speakers: int | None = None,
    workers: int | None = None,
    progress: bool = True,
    **options: Unpack[RecipeOptions],
) -> Path:
    """Write a page of clips to listen to: from a dataset folder, or the first that `generate` would make.

    With `speakers`, that many different ones say the phrase.
    """
    page = local_path(out)
    if page.suffix.lower() not in (".html", ".htm") or page.is_dir():
        raise SynthgenError(f"--out must name an .html file, not {str(out)!r}.")
    if not 1 <= per_kind <= MAX_PER_KIND:
        raise SynthgenError(f"--per-kind must be from 1 to {MAX_PER_KIND}, not {per_kind}.")
    if speakers is not None and not 1 <= speakers <= MAX_SPEAKERS:
        raise SynthgenError(f"--speakers must be from 1 to {MAX_SPEAKERS}, not {speakers}.")
    wanted: dict[Kind, int] = {"positive": speakers} if speakers else dict.fromkeys(KINDS, per_kind)
    if subject and _names_folder(subject):
        resolved, rows, rejects = _stored(location_of(subject), wanted, _speaker if speakers else _take)
        if any(value not in (None, (), []) for value in options.values()):
            raise SynthgenError(f"{subject} is shown as it was made. Leave out the recipe options, or give a phrase.")
    else:
        resolved = resolve_request(None if subject is None else str(subject), options)
        announce(WakePhrase(resolved))
        with worker_pool(workers := worker_count(workers)) as pool:
            recipe = resolved.model_copy(update=QUIET_STUDIO if speakers else {})
            production = Production(recipe, pool, workers, progress)
            production.show_notes()
            slots = _auditions(production.planner, speakers) if speakers else _first_slots(recipe, per_kind)
            rows, rejects = _rendered(production, slots, progress)
    ipa = "/ or /".join(reading.ipa for reading in WakePhrase(resolved).readings) if resolved.phrase else ""
    title = " or ".join([resolved.phrase, *resolved.also])
    write_text(page, listening_page(title, ipa, rows, _varied(rejects, per_kind)))
    return page


def _names_folder(subject: StrPath) -> bool:
    # os.path.isdir, unlike Path.is_dir, does not raise on a phrase too long to be a file name.
    return not isinstance(subject, str) or os.path.isdir(subject) or "/" in subject or os.sep in subject  # noqa: PTH112


def _take(row: Row) -> object:
    return row["take"] or row["id"]


def _speaker(row: Row) -> object:
    return row["speaker"], row["accent"], row["age_band"]


def _stored(
    folder: Location, wanted: dict[Kind, int], identity: Callable[[Row], object]
) -> tuple[Recipe, list[Row], list[Reject]]:
    """One clip an identity, from whichever shards are whole, so that a run can be heard while it goes on."""
    manifest = read_manifest(folder)
    chosen: dict[str, dict[object, Row]] = {kind: {} for kind in KINDS}
    footers = {path: read_footer(path) for split in SPLITS for path in manifest.shard_paths(folder, split)}
    whole = {path: footer for path, footer in footers.items() if footer}
    for shard, footer in whole.items():
        if any(len(chosen[kind]) < count and kind in footer.clips for kind, count in wanted.items()):
            for row in stored_rows([shard]):
                if len(chosen[row["kind"]]) < wanted.get(row["kind"], 0):
                    chosen[row["kind"]].setdefault(identity(row), row)
    if not whole:
        raise SynthgenError(f"{folder} has no finished shard yet. Wait for one, or preview the phrase.")
    if missing := read_contents(folder, manifest).missing:
        log.warning("%s is unfinished or damaged: %d of its shards are missing.", folder, len(missing))
    rejects = [reject for shard in islice(whole, MAX_PER_KIND) for reject in read_reject_examples(shard)]
    return manifest.recipe, [row for rows in chosen.values() for row in rows.values()], rejects


def _first_slots(recipe: Recipe, per_kind: int) -> list[Slot]:
    return [
        Slot("train", kind, take, range(first, first + 1))
        for kind, count in clip_counts(recipe)["train"].items()
        for take, first in enumerate(range(0, count, recipe.scenes_per_take)[:per_kind])
    ]


def _auditions(planner: Planner, count: int) -> list[Slot]:
    slots: dict[object, Slot] = {}
    for take in range(count * MOST_TAKES_A_SPEAKER):
        slot = Slot("train", "positive", take, range(take, take + 1))
        utterance = planner.plan(slot)[0].utterance
        slots.setdefault(utterance and utterance.speaker, slot)
        if len(slots) == count:
            break
    return list(slots.values())


def _rendered(production: Production, slots: list[Slot], progress: bool) -> tuple[list[Row], list[Reject]]:
    clips, rejects = [], list(production.probe_rejects)
    with progress_bar("Clips", len(slots), progress) as advance:
        for result in production.run((0, slot) for slot in slots):
            clips += result.clips
            rejects += result.rejects
            advance(1)
    return to_table(clips).to_pylist(), rejects


def _varied(rejects: Iterable[Reject], per_reason: int) -> list[Reject]:
    audible = [reject for reject in rejects if reject.flac]
    reasons = sorted({reject.reason for reject in audible})
    return [each for reason in reasons for each in [r for r in audible if r.reason == reason][:per_reason]]
