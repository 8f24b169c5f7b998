"""One Parquet file, which is whole or absent."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from synthgen.core import store
from synthgen.core.clip import Clip, Reject
from synthgen.core.store import Location
from synthgen.shards.rejects import Rejects, examples_as_json, examples_from_json
from synthgen.shards.schema import FORMAT_VERSION, SCHEMA, to_table

# Streaming readers fetch a row group at a time.
ROW_GROUP_CLIPS = 100
FOOTER_KEY = "synthgen"
REJECTS_KEY = "synthgen.rejects"


@dataclass(frozen=True)
class Footer:
    format_version: int
    fingerprint: str  # of the shard's own rows
    clips: dict[str, int]  # by kind
    duration_s: float
    rejected_takes: dict[str, dict[str, int]]  # by voice, then reason


def shard_content(clips: Iterable[Clip], rejects: Rejects) -> bytes:
    """`rejects` is read once the clips have run out."""
    rows, counts, duration_s = hashlib.sha256(), Counter[str](), 0.0
    compression = {name: "zstd" for name in SCHEMA.names if name != "audio"}
    remaining, file = iter(clips), BytesIO()
    with pq.ParquetWriter(file, SCHEMA, compression=compression, use_dictionary=False) as writer:
        while group := list(islice(remaining, ROW_GROUP_CLIPS)):
            writer.write_table(table := to_table(group))
            for clip, row in zip(group, table.to_pylist(), strict=True):
                rows.update(row_bytes(row))
                counts[clip.kind] += 1
                duration_s += clip.duration_s
        rejected = {voice: dict(reasons) for voice, reasons in rejects.counts.items()}
        footer = Footer(FORMAT_VERSION, rows.hexdigest(), dict(counts), round(duration_s, 3), rejected)
        writer.add_key_value_metadata(
            {FOOTER_KEY: json.dumps(vars(footer)), REJECTS_KEY: examples_as_json(rejects.examples)}
        )
    # Arrow would keep every shard's buffers for the next.
    pa.default_memory_pool().release_unused()
    return file.getvalue()


def row_bytes(row: dict[str, Any]) -> bytes:
    """What a stored row adds to its shard's SHA-256."""
    flac: bytes = row["audio"]["bytes"]
    return json.dumps(row | {"audio": None}).encode() + flac


@contextmanager
def opened_shard(path: Location) -> Iterator[pq.ParquetFile]:
    with store.opened(path) as file, pq.ParquetFile(file) as shard:
        yield shard


def read_footer(path: Location) -> Footer | None:
    """None for a shard that is absent, cut short or written by something else."""
    try:
        return Footer(**json.loads(_stored_metadata(path, FOOTER_KEY)))
    except (OSError, ValueError, KeyError, TypeError):
        return None


def read_reject_examples(path: Location) -> list[Reject]:
    return examples_from_json(_stored_metadata(path, REJECTS_KEY))


def _stored_metadata(path: Location, key: str) -> bytes:
    with opened_shard(path) as shard:
        return bytes(shard.metadata.metadata[key.encode()])
