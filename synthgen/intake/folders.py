"""A folder of audio files, with or without tables that describe them."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.local import AUDIO_SUFFIXES, audio_files
from synthgen.core.plan import KINDS, Kind
from synthgen.core.tables import EVERY_COLUMN, read_table
from synthgen.intake.details import Columns, cell, details_of, refuse_absent
from synthgen.intake.entry import Details, Entry, Listing, Problem, storable


class Files:
    """The audio in a folder. A name can only ever pick from these, so none leads outside."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: dict[str, None] = {}
        self.skipped: list[Problem] = []
        self._by_loose_name: dict[str, list[str]] = defaultdict(list)
        inside = folder.resolve()
        self._roots = [f"{root.as_posix()}/" for root in (folder.absolute(), inside)]
        for path in audio_files(folder):
            name = path.relative_to(folder).as_posix()
            if path.is_symlink() and not path.resolve().is_relative_to(inside):
                self.skipped.append(Problem(storable(name), "it is a link to a file outside the folder"))
            else:
                self.names[name] = None
                self._by_loose_name[_loose(name)].append(name)

    def find(self, typed: str, within: str) -> str:
        """Allows for another letter case, separator or format. Raises ValueError."""
        typed = typed.replace("\\", "/")
        for root in self._roots:
            if typed.startswith(root):
                typed, within = typed.removeprefix(root), ""
        name = posixpath.normpath(posixpath.join(within, typed))
        if name.startswith(("/", "../")) or name[1:3] == ":/":
            raise ValueError("its metadata row points outside the source folder")
        if name in self.names:
            return name
        found = self._by_loose_name.get(_loose(name), [])
        if len(found) != 1:
            raise ValueError(f"it has a metadata row, but {'several files fit' if found else 'no file'}")
        return found[0]

    def entry(self, name: str, details: Details) -> Entry:
        return Entry(storable(name), self.folder / name, details)


def _loose(name: str) -> str:
    stem, suffix = posixpath.splitext(unicodedata.normalize("NFC", name).casefold())
    return stem if suffix in AUDIO_SUFFIXES else stem + suffix


def plain_listing(files: Files) -> Listing:
    return Listing([files.entry(name, Details()) for name in files.names], len(files.names), files.skipped)


def described_listing(
    files: Files, tables: Sequence[tuple[Path, str]], columns: Columns, only_named: bool = False
) -> Listing:
    """Each table comes with the subfolder that its file names start from."""
    described: dict[str, Details] = {}
    skipped, known = list(files.skipped), {name for names in columns.values() for name in names}
    unused: set[str] = set()
    for table, within in tables:
        present: set[str] = set()
        kinds: dict[str | None, Kind | None] = {}
        for record in read_table(table, EVERY_COLUMN, columns["file_name"]):
            present.update(record)
            # A row of totals or remarks names no file.
            if not (typed := cell(record, columns["file_name"])):
                continue
            try:
                details = details_of(record, columns)
            except ValueError as problem:
                raise SynthgenError(f"{table}, in the row of {typed!r}: {problem}.") from problem
            kinds[cell(record, columns["kind"])] = details.kind
            try:
                name = files.find(typed, within)
            except ValueError as problem:
                skipped.append(Problem(typed, str(problem)))
                continue
            if described.setdefault(name, details) != details:
                raise SynthgenError(f"{table} has two rows for {typed!r} that disagree. Delete one.")
        refuse_absent(columns, present, table)
        # A column of other things, such as kinds of noise, is ignored; but not a slip among our own.
        if set(kinds.values()) - {None, "noise"} and (slips := [name for name in kinds if name and not kinds[name]]):
            raise unknown(f"kind in {table}", slips[0], KINDS)
        unused |= present - known - {""}
    listing = Listing([], None, skipped, unused_columns=unused)
    if undescribed := [name for name in files.names if name not in described and not only_named]:
        # Such a file might be of another kind, or by a speaker of the test split.
        if not described or any(each.speaker or each.kind or each.split for each in described.values()):
            skipped += [Problem(storable(name), "it has no metadata row") for name in undescribed]
        else:
            listing.notes.append(f"Files with no metadata row: {len(undescribed):,}, such as {undescribed[0]!r}.")
            described |= dict.fromkeys(undescribed, Details())
    # By name, so that sorting the table changes nothing.
    listing.entries = [files.entry(name, described[name]) for name in files.names if name in described]
    listing.count = len(described)
    return listing
