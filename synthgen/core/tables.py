"""Tables as people save them: CSV, TSV, JSON Lines or Parquet."""

import csv
import json
from collections.abc import Collection, Container, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from synthgen.core.errors import SynthgenError

TABLE_SUFFIXES = (".csv", ".tsv", ".jsonl", ".parquet")
SEPARATORS = "\t,;|"
MOST_TITLE_ROWS = 20
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Record = dict[str, Any]


class _EveryColumn(Container[str]):
    def __contains__(self, name: object) -> bool:
        return True


EVERY_COLUMN = _EveryColumn()


def column_key(name: str) -> str:
    return "_".join(name.strip().lower().replace("-", " ").split())


def read_table(
    path: Path,
    wanted: Container[str],
    needed: Collection[str],
    way_out: str = "Add a header row, or name the right one with --column.",
) -> Iterator[Record]:
    """The `wanted` columns by their keys. The header is the first row that names one of the `needed`."""
    read = {".parquet": _parquet, ".jsonl": _json_lines}.get(path.suffix.lower(), _delimited)
    try:
        for record in read(path, wanted, needed):
            yield {column_key(name): value for name, value in record.items() if column_key(name) in wanted}
    except UnicodeDecodeError as error:
        raise SynthgenError(f"{path} is not UTF-8 text. Save it as CSV in UTF-8.") from error
    except _NoColumnError as error:
        raise SynthgenError(f"{path} has no column named {' or '.join(needed)}. {way_out}") from error


class _NoColumnError(Exception):
    pass


def _parquet(path: Path, wanted: Container[str], needed: Collection[str]) -> Iterator[Record]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with pq.ParquetFile(path) as file:
            columns = [name for name in file.schema_arrow.names if column_key(name) in wanted]
            if not any(column_key(name) in needed for name in columns):
                raise _NoColumnError
            for batch in file.iter_batches(columns=columns):
                yield from batch.to_pylist()
    except pa.ArrowInvalid as error:
        raise SynthgenError(f"{path} is damaged, or not Parquet. Fetch it again.") from error


def _json_lines(path: Path, wanted: Container[str], needed: Collection[str]) -> Iterator[Record]:
    with path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                try:
                    yield dict(json.loads(line).items())
                except (AttributeError, json.JSONDecodeError) as error:
                    raise SynthgenError(f"{path}, line {number} is not a JSON object. Write one a line.") from error


def _delimited(path: Path, wanted: Container[str], needed: Collection[str]) -> Iterator[Record]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for skipped, line in enumerate(islice(file, MOST_TITLE_ROWS), 1):
            splits = {each: next(csv.reader([line], delimiter=each, skipinitialspace=True), []) for each in SEPARATORS}
            separator = max(splits, key=lambda each: (len(splits[each]), each == ","))
            header = splits[separator]
            if any(column_key(name) in needed for name in header):
                # Common Voice's TSV files quote nothing, and its sentences have quotation marks of their own.
                quoting: Any = csv.QUOTE_NONE if "client_id" in header else csv.QUOTE_MINIMAL
                rows = csv.reader(file, delimiter=separator, skipinitialspace=True, quoting=quoting, strict=True)
                try:
                    for row in rows:
                        if any(cell.strip() for cell in row[len(header) :]):
                            raise csv.Error(f"it has more cells than the header; quote text that holds {separator!r}")
                        if any(cell.strip() for cell in row) and row != header:
                            yield dict(zip(header, map(str.strip, row), strict=False))
                except csv.Error as error:
                    raise SynthgenError(f"{path}, line {skipped + rows.line_num}: {error}.") from error
                return
    raise _NoColumnError


def spreadsheet_text(cell: object) -> object:
    """A cell that no spreadsheet will take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
