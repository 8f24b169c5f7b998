"""A Hugging Face dataset, on the hub or in a folder, a row at a time."""

import os
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import synthgen.core.hub  # noqa: F401 (it turns the hub's telemetry off)
from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.tables import column_key
from synthgen.intake.details import Columns, cell, details_of, refuse_absent
from synthgen.intake.entry import Entry, Listing, Problem

# Otherwise `datasets` reports each load, even of a local folder.
os.environ.setdefault("HF_UPDATE_DOWNLOAD_COUNTS", "0")

SAVED_TO_DISK = ("dataset_dict.json", "state.json")
PLAIN_ID = re.compile(r"[\w.-]+")


def is_dataset(folder: Path) -> bool:
    shards = (path for path in folder.rglob("*.parquet") if path.stem.lower() != "metadata")
    return any((folder / name).is_file() for name in SAVED_TO_DISK) or any(shards)


def dataset_listing(where: Path | str, config: str | None, split: str | None, columns: Columns) -> Listing:
    """`where` is a folder, or a name on the hub."""
    skipped: list[Problem] = []
    entries = _entries(where, config, split, columns, skipped)
    # Reading one row now finds a wrong name or a missing column before anything else is done.
    return Listing(chain(list(islice(entries, 1)), entries), None, skipped)


def _entries(
    where: Path | str, config: str | None, split: str | None, columns: Columns, skipped: list[Problem]
) -> Iterator[Entry]:
    import datasets

    try:
        for name, part in _splits(where, config, split).items():
            features = part.features or part._resolve_features().features
            audio = [key for key, feature in features.items() if isinstance(feature, datasets.Audio)]
            if not audio:
                raise SynthgenError(f"{where} has no audio column. Give a dataset of recordings.")
            refuse_absent(columns, set(map(column_key, features)), where)
            audio_key = next((key for key in audio if column_key(key) in columns["file_name"]), audio[0])
            classes = {key: each.names for key, each in features.items() if isinstance(each, datasets.ClassLabel)}
            for key in audio:
                part = part.cast_column(key, datasets.Audio(decode=False))
            for number, row in enumerate(part):
                row |= {key: [*names, None][-1 if row[key] is None else row[key]] for key, names in classes.items()}
                record = {column_key(key): value for key, value in row.items()}
                # Its own paths are those of the machine that made it.
                own_id = cell(record, ("id",)) or ""
                title = f"{name}/{own_id if PLAIN_ID.fullmatch(own_id) else number}"
                try:
                    if not (row[audio_key] or {}).get("bytes"):
                        raise ValueError("its audio is not stored in the dataset")
                    yield Entry(title, row[audio_key]["bytes"], details_of(record, columns))
                except ValueError as problem:
                    skipped.append(Problem(title, str(problem)))
    except SynthgenError:
        raise
    # `datasets`, the hub and its HTTP client share no narrower base.
    except Exception as error:
        cause = " ".join(str(error).split())[:240]
        raise SynthgenError(f"Could not read the dataset {where} ({type(error).__name__}: {cause})") from error


def _splits(where: Path | str, config: str | None, split: str | None) -> dict[str, Any]:
    import datasets

    if isinstance(where, Path) and any((where / name).is_file() for name in SAVED_TO_DISK):
        saved = datasets.load_from_disk(where)
        splits = dict(saved) if isinstance(saved, dict) else {"train": saved}
    else:
        splits = dict(
            datasets.load_dataset(str(where.resolve()) if isinstance(where, Path) else where, config, streaming=True)
        )
    if split and split not in splits:
        raise unknown(f"split of {where}", split, map(str, splits))
    return {split: splits[split]} if split else splits
