"""`synthgen remove`."""

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath
from synthgen.core.store import StrLocation, location_of
from synthgen.intake.sources import source_named
from synthgen.shards.contents import read_contents, whole_contents
from synthgen.shards.folder import locked_dataset
from synthgen.shards.manifest import Generated
from synthgen.shards.staging import commit


def remove(dataset: StrLocation, source: StrPath) -> int:
    """Take out a top-up, or all from a source, given by its name or as it was to `add`. Returns the count of rows."""
    folder = location_of(dataset)
    with locked_dataset(folder) as manifest:
        if not manifest.removable:
            raise SynthgenError(f"{folder} has no real recordings or top-ups to remove.")
        gone = [batch for batch in manifest.removable if batch.source == str(source)] or [
            batch for batch in manifest.added if batch.source_key == source_named(source).key
        ]
        if not gone:
            # No guess at what was meant, since a near name is another source's.
            names = ", ".join(dict.fromkeys(batch.source for batch in manifest.removable))
            raise SynthgenError(f"Unknown source {str(source)!r}. Choose from: {names}.")
        if manifest.frozen_test and any(batch.shards.get("test") for batch in gone):
            raise SynthgenError(
                f"{gone[0].source!r} has rows in the frozen test split. Run `synthgen freeze DIR --undo` first."
            )
        rest = manifest.with_batches(
            [each for each in manifest.batches if isinstance(each, Generated) or each not in gone]
        )
        whole_contents(folder, rest.with_batches(rest.generated))
        rows = read_contents(folder, manifest.with_batches(gone)).total_clips
        commit(folder, rest, manifest.with_batches(gone).shard_paths(folder))
    return rows
