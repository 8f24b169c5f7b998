"""`synthgen audit`."""

from dataclasses import dataclass

from synthgen.auditing.clips import faulty_clips
from synthgen.auditing.coverage import coverage
from synthgen.auditing.damage import damage
from synthgen.auditing.finding import Finding
from synthgen.auditing.leaks import leaks
from synthgen.auditing.scan import scan_shard
from synthgen.auditing.shortcuts import shortcuts
from synthgen.core.plan import SPLITS
from synthgen.core.store import StrLocation, location_of
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR, hours_to_measure
from synthgen.pipeline.pool import mapped, worker_count, worker_pool
from synthgen.shards.contents import read_contents, whole_contents
from synthgen.shards.folder import locked_dataset
from synthgen.shards.manifest import read_manifest
from synthgen.shards.staging import commit


@dataclass(frozen=True)
class Audit:
    clips: int
    errors: list[Finding]
    warnings: list[Finding]


def audit(
    dataset: StrLocation,
    *,
    false_alarms: float = FALSE_ALARMS_AN_HOUR,
    fix_card: bool = False,
    workers: int | None = None,
    progress: bool = True,
) -> Audit:
    """Read every row of a dataset, and report damage, leaks, wrong labels and what it is too small to measure."""
    folder = location_of(dataset)
    hours_to_measure(false_alarms)
    if fix_card:
        with locked_dataset(folder) as manifest:
            whole_contents(folder, manifest)
            commit(folder, manifest)
    manifest = read_manifest(folder)
    contents = read_contents(folder, manifest)
    shards = {path: split for split in SPLITS for path in manifest.shard_paths(folder, split)}
    calls = {path: (path, split, manifest.recipe) for path, split in shards.items() if path not in contents.missing}
    with worker_pool(worker_count(workers)) as pool:
        scans = dict(zip(calls, mapped(pool, scan_shard, list(calls.values()), "Shards", progress), strict=True))
    rows = [row for scan in scans.values() for row in scan.rows]
    findings = [
        *damage(folder, manifest, contents, scans),
        *leaks(rows, [note for batch in manifest.batches for note in batch.notes]),
        *faulty_clips(rows),
        *shortcuts(rows),
        *coverage(rows, false_alarms),
    ]
    errors, warnings = ([each for each in findings if each.level == level] for level in ("error", "warning"))
    return Audit(len(rows), errors, warnings)
