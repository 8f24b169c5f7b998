"""`synthgen export`."""

import logging

from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.files import StrPath, local_path, whole_or_absent_folder
from synthgen.core.store import StrLocation, location_of
from synthgen.exports import audiofolder, livekit, microwakeword, openwakeword
from synthgen.exports.job import Export, Job
from synthgen.pipeline.pool import worker_count, worker_pool
from synthgen.shards.contents import whole_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import stored_rows

FORMATS = {
    "openwakeword": openwakeword.export,
    "livekit": livekit.export,
    "microwakeword": microwakeword.export,
    "audiofolder": audiofolder.export,
}

log = logging.getLogger(__name__)


def export(
    dataset: StrLocation,
    to: str,
    out: StrPath,
    *,
    models: StrPath | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> Export:
    """Write a dataset as another trainer reads it, with that trainer's configuration, into a new or empty folder."""
    folder, form = location_of(dataset), to.lower()
    if form not in FORMATS:
        raise unknown("format", to, FORMATS)
    manifest = read_manifest(folder)
    if not whole_contents(folder, manifest).total_clips:
        raise SynthgenError(f"{folder} holds no clips. Generate or add some first.")
    # The workers are stopped before a failed export is cleared away.
    with whole_or_absent_folder(local_path(out)) as partial, worker_pool(worker_count(workers)) as pool:
        exported = FORMATS[form](Job(folder.absolute(), manifest, partial.absolute(), models, pool, progress))
    rows = [
        row for row in stored_rows(manifest.shard_paths(folder), ["label", "phrase_end_s", "doubt"]) if row["label"]
    ]
    if doubtful := sum(bool(row["doubt"]) for row in rows):
        log.warning("Doubtful positives, exported like the others: %s. `synthgen audit` names some.", f"{doubtful:,}")
    if form != "audiofolder" and (unplaced := sum(row["phrase_end_s"] is None for row in rows)):
        log.warning("Positives left out, because nothing says where their phrase ends: %s.", f"{unplaced:,}")
    return exported
