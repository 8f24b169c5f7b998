"""The transcripts of any dataset, without its audio."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from synthgen.core.errors import SynthgenError
from synthgen.core.files import read_text
from synthgen.core.tables import TABLE_SUFFIXES, column_key, read_table

# In order of preference.
TEXT_COLUMNS = ("text", "sentence", "transcript", "transcription", "normalized_text")
ID_COLUMNS = ("id", "file_name", "path", "file", "audio_filepath", "audio_id")
LIBRISPEECH_PATTERN = "*.trans.txt"
COMMON_VOICE_TABLES = ("train.tsv", "dev.tsv", "test.tsv")
MAX_TRANSCRIPTS = 2_000_000
MAX_LIBRISPEECH_BYTES = 10_000_000


class Transcript(NamedTuple):
    id: str
    text: str


def read_transcripts(source: Path, split: str | None = None, column: str | None = None) -> list[Transcript]:
    """From a table, or from every table in a folder. Rows with no text are left out."""
    if not source.exists():
        raise SynthgenError(f"There is no file or folder at {source}. Check the path.")
    found: dict[Transcript, None] = {}
    for path in _files(source, split) if source.is_dir() else [source]:
        name = path.relative_to(source if source.is_dir() else source.parent)
        for transcript in (
            librispeech_transcripts(path) if path.match(LIBRISPEECH_PATTERN) else _rows(path, name, column)
        ):
            found[transcript] = None
            if len(found) > MAX_TRANSCRIPTS:
                raise SynthgenError(f"{source} is over the limit of {MAX_TRANSCRIPTS:,} transcripts. Use one --split.")
    if not found:
        raise SynthgenError(f"{source} holds no transcripts. Give a table with a column named text, or its folder.")
    return list(found)


def _files(folder: Path, split: str | None) -> list[Path]:
    tables = [path for path in folder.rglob("*") if path.suffix.lower() in TABLE_SUFFIXES]
    files = sorted([*tables, *folder.rglob(LIBRISPEECH_PATTERN)])
    if split is not None:
        in_name = re.compile(rf"(?<![a-z]){re.escape(split)}(?![a-z])", re.IGNORECASE)
        if not (files := [path for path in files if in_name.search(path.relative_to(folder).as_posix())]):
            raise SynthgenError(f"No table in {folder} has {split!r} in its name or folder. Check --split.")
    # Audio folders, Common Voice and LibriSpeech keep transcripts beside tables of other things.
    known = (path for path in files if path.stem.lower() == "metadata" or path.match(LIBRISPEECH_PATTERN))
    return list(known) or [path for path in files if path.name in COMMON_VOICE_TABLES] or files


def _rows(path: Path, name: Path, column: str | None) -> Iterator[Transcript]:
    text_columns = (column_key(column),) if column else TEXT_COLUMNS
    for number, row in enumerate(read_table(path, (*text_columns, *ID_COLUMNS), text_columns), 1):
        if text := next((str(row[key]) for key in text_columns if row.get(key)), None):
            key = next((key for key in ID_COLUMNS if row.get(key) not in (None, "")), None)
            # In an audio folder, a file's name is relative to its own table.
            prefix = f"{name.parent.as_posix()}/" if key == "file_name" and name.parent.name else ""
            yield Transcript(f"{prefix}{row[key]}" if key else f"{name.as_posix()}#{number}", text)


def librispeech_transcripts(path: Path) -> Iterator[Transcript]:
    for line in read_text(path, MAX_LIBRISPEECH_BYTES).splitlines():
        name, _, text = line.partition(" ")
        if text:
            yield Transcript(name, text)
