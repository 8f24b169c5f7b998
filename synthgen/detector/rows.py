"""A dataset's rows without their audio, and the part that each plays for a detector."""

from collections.abc import Iterable, Sequence

from synthgen.core.audio import Samples, decode_flac
from synthgen.core.plan import Split
from synthgen.core.store import Location
from synthgen.shards.contents import whole_contents
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import Row, stored_rows
from synthgen.shards.schema import SCHEMA
from synthgen.shards.shard import ROW_GROUP_CLIPS, opened_shard

COLUMNS = [name for name in SCHEMA.names if name not in ("audio", "spec", "licence", "phrase")]


def read_rows(folder: Location, splits: Sequence[Split]) -> list[Row]:
    """Each with its `split`, its `shard` and its `place` in that."""
    manifest = read_manifest(folder)
    whole_contents(folder, manifest)
    return [
        row | {"split": split, "shard": shard, "place": place}
        for split in splits
        for shard in manifest.shard_paths(folder.absolute(), split)
        for place, row in enumerate(stored_rows([shard], COLUMNS))
    ]


def is_background(row: Row) -> bool:
    """What a device hears all day. Near misses that turned up in real talk are part of that; made ones are not."""
    came_by_chance = row["origin"] == "real" and row["confusable_kind"] == "mined"
    return not row["label"] and (row["kind"] != "confusable" or came_by_chance)


def audio_of(rows: Iterable[Row]) -> dict[str, Samples]:
    """By id. Only the row groups that hold them are read."""
    groups: dict[tuple[Location, int], list[Row]] = {}
    for row in rows:
        groups.setdefault((row["shard"], row["place"] // ROW_GROUP_CLIPS), []).append(row)
    audio: dict[str, Samples] = {}
    for (shard, group), members in groups.items():
        with opened_shard(shard) as file:
            column = file.read_row_group(group, ["audio"])["audio"]
        audio |= {row["id"]: decode_flac(column[row["place"] % ROW_GROUP_CLIPS]["bytes"].as_py()) for row in members}
    return audio
