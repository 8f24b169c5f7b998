"""Reading a dataset with numpy alone."""

from collections.abc import Iterator, Sequence
from typing import Any

from synthgen.core.audio import decode_flac
from synthgen.core.errors import unknown
from synthgen.core.plan import SPLITS, Split
from synthgen.core.store import Location, StrLocation, location_of
from synthgen.shards.contents import whole_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.schema import SCHEMA
from synthgen.shards.shard import ROW_GROUP_CLIPS, opened_shard

Row = dict[str, Any]


def load(folder: StrLocation, split: Split = "train", *, columns: Sequence[str] | None = None) -> Iterator[Row]:
    """Stream a split's rows as dicts, with `audio` as float32 samples at 16 kHz.

    Leaving `audio` out of `columns` reads the metadata alone, which is far quicker.
    """
    if split not in SPLITS:
        raise unknown("split", split, SPLITS)
    columns = [columns] if isinstance(columns, str) else columns
    for column in columns or ():
        if column not in SCHEMA.names:
            raise unknown("column", column, SCHEMA.names)
    rows = stored_rows(finished_shards(location_of(folder), split), columns)
    return (row | {"audio": decode_flac(row["audio"]["bytes"])} if "audio" in row else row for row in rows)


def finished_shards(folder: Location, split: Split) -> list[Location]:
    manifest = read_manifest(folder)
    whole_contents(folder, manifest)
    return manifest.shard_paths(folder, split)


def stored_rows(shards: Sequence[Location], columns: Sequence[str] | None = None) -> Iterator[Row]:
    for shard in shards:
        with opened_shard(shard) as file:
            for batch in file.iter_batches(ROW_GROUP_CLIPS, columns=columns):
                yield from batch.to_pylist()
