"""From what the user calls a source to its recordings."""

from dataclasses import dataclass, replace
from pathlib import Path

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath
from synthgen.core.local import AUDIO_SUFFIXES
from synthgen.core.plan import Kind
from synthgen.core.seeds import digest
from synthgen.core.tables import TABLE_SUFFIXES
from synthgen.intake import corpora, hugging_face
from synthgen.intake.details import COLUMNS, Columns
from synthgen.intake.entry import Entry, Listing, storable
from synthgen.intake.folders import Files, described_listing, plain_listing

# Without it, a mistyped path would be sent to the hub.
HUB_PREFIXES = ("hf://datasets/", "hf:")
HUB_HOURS = 20
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass(frozen=True)
class Source:
    name: str
    where: Path | str  # a name on the hub, if not a path
    config: str | None = None
    split: str | None = None
    hours: float | None = None
    licence: str | None = None

    @property
    def key(self) -> str:
        return digest(str(self.where.resolve() if isinstance(self.where, Path) else self.where))


PRESETS = {
    "librispeech": Source(
        "librispeech", "openslr/librispeech_asr", "clean", "train.100", HUB_HOURS, corpora.LIBRISPEECH_LICENCE
    ),
}


def source_named(given: StrPath) -> Source:
    """It need not exist."""
    text, path = str(given), Path(given).expanduser()
    if prefix := next((each for each in HUB_PREFIXES if text.startswith(each)), None):
        return Source(text.removeprefix(prefix), text.removeprefix(prefix), hours=HUB_HOURS)
    if text.lower() in PRESETS and not path.exists():
        return PRESETS[text.lower()]
    return Source(storable(path.resolve().name), path)


def listing_of(source: Source, columns: Columns, kind: Kind | None, phrases: tuple[str, ...]) -> Listing:
    path = source.where
    if isinstance(path, str):
        return hugging_face.dataset_listing(path, source.config, source.split, columns)
    if not path.exists():
        raise SynthgenError(
            f"There is no folder or file at {str(path)!r}. Check the path. A dataset on the hub is hf:OWNER/NAME, "
            f"or {' or '.join(PRESETS)}."
        )
    files = Files(path) if path.is_dir() else None
    if files and not files.names and hugging_face.is_dataset(path):
        return hugging_face.dataset_listing(path, source.config, source.split, columns)
    if source.config or source.split:
        raise SynthgenError(f"{path} is not a Hugging Face dataset, so it has no --config or --from-split.")
    if files:
        return _folder_listing(files, columns, kind, phrases)
    if path.suffix.lower() in TABLE_SUFFIXES:
        # Common Voice's tables name files that lie in `clips`.
        within = "clips" if path.suffix == ".tsv" and (path.parent / "clips").is_dir() else ""
        return described_listing(Files(path.parent), [(path, within)], columns, only_named=True)
    if path.suffix.lower() in AUDIO_SUFFIXES:
        return Listing([Entry(storable(path.name), path)], 1)
    raise SynthgenError(f"{path} is not audio, a CSV or JSON Lines table, or a folder. Unpack or convert it first.")


def _folder_listing(files: Files, columns: Columns, kind: Kind | None, phrases: tuple[str, ...]) -> Listing:
    folder = files.folder
    if not files.names:
        links = " Links to files outside it are not followed." * bool(files.skipped)
        raise SynthgenError(f"{folder} holds no audio files, such as WAV, FLAC, Ogg or MP3.{links}")
    named = sorted(path for path in folder.rglob("[Mm][Ee][Tt][Aa]*") if path.stem.lower() == "metadata")
    if tables := [path for path in named if path.suffix.lower() in TABLE_SUFFIXES]:
        return described_listing(
            files, [(each, each.parent.relative_to(folder).as_posix()) for each in tables], columns
        )
    corpus = corpora.common_voice(files, columns) or corpora.librispeech(files)
    if corpus := corpus or corpora.speech_commands(files, kind, phrases):
        return corpus
    if workbooks := [path for path in named if path.suffix.lower() in WORKBOOK_SUFFIXES]:
        raise SynthgenError(f"{workbooks[0]} cannot be read. Save it as metadata.csv, in UTF-8.")
    if columns != COLUMNS:
        raise SynthgenError(f"{folder} has no metadata.csv for --column to apply to. Give your table as the source.")
    unread = [path.name for path in folder.iterdir() if path.suffix.lower() in TABLE_SUFFIXES + WORKBOOK_SUFFIXES]
    notes = [f"{name!r} was not read. If it describes the audio, name it metadata.csv." for name in unread[:1]]
    return replace(plain_listing(files), notes=notes)
