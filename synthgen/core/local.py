"""Names for a user's own files and folders that are safe to publish.

A dataset travels, so it must not hold paths from the machine that made it. It holds `local:NAME#FINGERPRINT`
instead, and the cache on that machine remembers where the thing lies.
"""

import hashlib
from pathlib import Path

from synthgen.core.errors import SynthgenError
from synthgen.core.files import cache_path, write_text
from synthgen.core.seeds import digest

PREFIX = "local:"
AUDIO_SUFFIXES = {
    *(".3gp", ".aac", ".aif", ".aiff", ".amr", ".au", ".caf", ".flac", ".m4a", ".m4b", ".mka", ".mov"),
    *(".mp3", ".mp4", ".oga", ".ogg", ".opus", ".sph", ".wav", ".weba", ".webm", ".wma"),
}
SAMPLED_BYTES = 32_768
# Up to this size, a file that is not audio is read whole: a text can change without changing its size.
WHOLE_BYTES = 32_000_000


def audio_files(folder: Path) -> list[Path]:
    """Audio files at any depth, in a fixed order, without hidden ones."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in AUDIO_SUFFIXES and path.is_file())
    return sorted(path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts))


def fingerprint(path: Path) -> str:
    """Tells models and audio folders apart by names, sizes and a sample of the bytes, since they can be huge."""
    if path.is_dir():
        return digest(*((file.relative_to(path).as_posix(), fingerprint(file)) for file in audio_files(path)))
    size = path.stat().st_size
    sampled = SAMPLED_BYTES if size > WHOLE_BYTES or path.suffix.lower() in AUDIO_SUFFIXES else size
    with path.open("rb") as file:
        file.seek(max(0, size - sampled) // 2)
        return digest(size, hashlib.sha256(file.read(sampled)).hexdigest())


def pin(path_or_reference: str, what: str, *, folder: bool) -> str:
    """The reference for a path, or a reference checked against what it points to."""
    if path_or_reference.startswith(PREFIX):
        if _note(path_or_reference).exists() and _is_at(path_or_reference, locate(path_or_reference)):
            return path_or_reference
        raise SynthgenError(
            f"The recipe's {what} {name_of(path_or_reference)!r} has moved, changed or is on another machine. "
            "Give its path again, by option or in the recipe."
        )
    path = Path(path_or_reference).expanduser()
    if not (path.is_dir() if folder else path.is_file()):
        way_out = "That is a file: put it in a folder." if path.is_file() else "Check the path."
        raise SynthgenError(f"There is no {what} at {str(path)!r}. {way_out}")
    if folder and not audio_files(path):
        raise SynthgenError(f"The {what} {str(path)!r} holds no audio files, such as WAV, FLAC, Ogg or MP3.")
    # A hub cache links its files to nameless blobs, so a file keeps the name it was given by.
    path = path.resolve() if folder else path.parent.resolve() / path.name
    reference = f"{PREFIX}{path.name}#{fingerprint(path)}"
    write_text(_note(reference), str(path))
    return reference


def adopt(reference: str, path: str) -> bool:
    """Whether what another machine has at this path is here too. If so, `locate` finds it from now on."""
    if is_here := _is_at(reference, Path(path)):
        write_text(_note(reference), path)
    return is_here


def locate(reference: str) -> Path:
    return Path(_note(reference).read_text(encoding="utf-8", errors="replace"))


def name_of(reference: str) -> str:
    return reference.removeprefix(PREFIX).rpartition("#")[0]


def fingerprint_in(reference: str) -> str:
    return reference.rpartition("#")[2]


def _is_at(reference: str, path: Path) -> bool:
    return path.exists() and fingerprint(path) == fingerprint_in(reference)


def _note(reference: str) -> Path:
    return cache_path("local", digest(reference))
