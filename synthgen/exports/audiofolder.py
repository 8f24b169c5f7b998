"""A Hugging Face audio folder: a FLAC file for each row, and a table for each split."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from synthgen.core.files import write_text
from synthgen.core.plan import SPLITS
from synthgen.core.store import Location
from synthgen.exports.job import Export, Job
from synthgen.shards.card import card_text
from synthgen.shards.contents import read_contents
from synthgen.shards.reader import stored_rows
from synthgen.shards.schema import SCHEMA

# Parquet, since `datasets` guesses a CSV's types split by split, and refuses a column that is empty in just one.
TABLE = pa.schema([("file_name", pa.string()), *(each for each in SCHEMA if each.name != "audio")])
LOADING = """python -c 'import datasets; print(datasets.load_dataset("audiofolder", data_dir=".", streaming=True))'"""


def export(job: Job) -> Export:
    counts: dict[str, int] = {split: 0 for split in SPLITS if job.shards(split)}
    calls = [(shard, job.out / split) for split in SPLITS for shard in job.shards(split)]
    job.map(_write_audio, calls)
    for split in counts:
        with pq.ParquetWriter(job.out / split / "metadata.parquet", TABLE) as writer:
            for shard in (shard for shard, folder in calls if folder.name == split):
                rows = [row | {"file_name": _file_name(row["id"])} for row in stored_rows([shard], TABLE.names[1:])]
                writer.write_table(pa.Table.from_pylist(rows, TABLE))
                counts[split] += len(rows)
    # The card holds the licences, but its header is about shards.
    card = card_text(job.dataset, job.manifest, read_contents(job.dataset, job.manifest))
    write_text(job.out / "ABOUT.md", card.partition("\n---\n")[2].lstrip())
    return Export(counts, LOADING)


def _file_name(row_id: str) -> str:
    """A dataset may come from anywhere, and its ids must not lead outside the export."""
    return "".join(each if each.isalnum() or each in "-_" else "_" for each in row_id) + ".flac"


def _write_audio(shard: Location, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for row in stored_rows([shard], ["id", "audio"]):
        (folder / _file_name(row["id"])).write_bytes(row["audio"]["bytes"])
