"""The layouts of well-known corpora."""

import re
from pathlib import Path, PurePosixPath

from synthgen.core.files import read_text
from synthgen.core.plan import POSITIVE_KINDS, Kind
from synthgen.intake.details import GENDERS, Columns
from synthgen.intake.entry import Details, Listing, Problem
from synthgen.intake.folders import Files, described_listing
from synthgen.shards.transcripts import (
    COMMON_VOICE_TABLES,
    LIBRISPEECH_PATTERN,
    MAX_LIBRISPEECH_BYTES,
    librispeech_transcripts,
)

LIBRISPEECH_LICENCE = "CC BY 4.0 (LibriSpeech: Panayotov, Chen, Povey and Khudanpur)"
SPEECH_COMMANDS_NAME = re.compile(r"(?P<speaker>[0-9a-f]+)_nohash_\d+\.wav")
SPEECH_COMMANDS_NOISE = "_background_noise_"


def common_voice(files: Files, columns: Columns) -> Listing | None:
    """`validated.tsv` takes in the three splits' tables. What is in none of them was not validated."""
    for names in (["validated.tsv"], COMMON_VOICE_TABLES):
        tables = [(path, path.parent / "clips") for name in names for path in sorted(files.folder.rglob(name))]
        if found := [(path, clips.relative_to(files.folder).as_posix()) for path, clips in tables if clips.is_dir()]:
            return described_listing(files, found, columns)
    return None


def librispeech(files: Files) -> Listing | None:
    texts = {
        each.id: each.text for path in files.folder.rglob(LIBRISPEECH_PATTERN) for each in librispeech_transcripts(path)
    }
    if not texts:
        return None
    genders, entries, listing = _librispeech_genders(files.folder), [], Listing([], len(files.names), files.skipped)
    for name in files.names:
        stem = PurePosixPath(name).stem
        speaker = stem.split("-")[0]
        details = Details(texts.pop(stem, None), speaker, gender=genders.get(speaker), licence=LIBRISPEECH_LICENCE)
        entries.append(files.entry(name, details))
    listing.entries = entries
    listing.skipped += [Problem(name, "it has a transcript, but no file") for name in texts]
    return listing


def _librispeech_genders(folder: Path) -> dict[str, str]:
    """The list lies beside the subsets, such as train-clean-100."""
    tables = [path for path in (folder / "SPEAKERS.TXT", folder.parent / "SPEAKERS.TXT") if path.is_file()]
    rows = re.findall(r"^(\d+) *\| *([FM]) ", read_text(tables[0], MAX_LIBRISPEECH_BYTES) if tables else "", re.M)
    return {speaker: GENDERS[letter.lower()] for speaker, letter in rows}


def speech_commands(files: Files, kind: Kind | None, phrases: tuple[str, ...]) -> Listing | None:
    """A folder for each word. As positives, only the wake phrase's own folder is taken."""
    entries, spoken, root = [], False, files.folder.resolve()
    for name in files.names:
        word = (root / name).parent.name
        if word == SPEECH_COMMANDS_NOISE:
            details = Details(kind="noise")
        elif match := SPEECH_COMMANDS_NAME.fullmatch(PurePosixPath(name).name):
            details, spoken = Details(word, match["speaker"]), True
        else:
            return None
        if kind not in POSITIVE_KINDS or word in phrases or not phrases:
            entries.append(files.entry(name, details))
    return Listing(entries, len(entries), files.skipped) if spoken else None
