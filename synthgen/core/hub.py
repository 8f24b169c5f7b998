"""Models from the Hugging Face hub, at recorded revisions and checked against recorded hashes."""

import hashlib
import logging
import os
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from synthgen.core.errors import SynthgenError
from synthgen.core.files import bundled, cache_path, write_text
from synthgen.core.seeds import digest

# The hub's client reports usage unless told otherwise before it is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

log = logging.getLogger(__name__)


class DownloadError(SynthgenError):
    pass


def hub_file(repository: str, file: str, what: str, way_out: str) -> Path:
    """A cached file needs no network, unless it is damaged."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    pins = _pins()[repository]
    recorded = pins["sha256"].get(file)
    # A mirror may hold only the newest revision, which is as good if the hash is right.
    revisions = [pins["revision"], "main"] if recorded else [pins["revision"]]
    found = [try_to_load_from_cache(repository, file, revision=revision) for revision in revisions]
    cached = [Path(each) for each in found if isinstance(each, str)]
    # A file with no recorded hash is held to the one that it was first seen with.
    first_hash = cache_path("hashes", digest(repository, pins["revision"], file))
    for path in cached:
        if not (recorded or first_hash.exists()):
            write_text(first_hash, _sha256(path))
        if _has_hash(path, recorded or first_hash.read_text("ascii", "replace")):
            return path
    log.info("Downloading %s from %s%s.", file, repository, ", as the cached copy is damaged" * bool(cached))
    for revision in revisions:
        try:
            path = Path(hf_hub_download(repository, file, revision=revision, force_download=bool(cached)))
        # The hub's errors and its HTTP client's share no narrower base.
        except Exception as error:
            cause = type(error).__name__
            continue
        if not recorded:
            write_text(first_hash, _sha256(path))
        elif not _has_hash(path, recorded):
            cause = "what came does not have the recorded hash"
            break
        return path
    raise DownloadError(
        f"Could not download {what} from huggingface.co/{repository} ({cause}). "
        f"Check the connection and disk, or {way_out}."
    )


@cache
def _pins() -> Any:
    return yaml.safe_load((bundled("voices") / "hub.yaml").read_bytes())


def _has_hash(path: Path, expected: str) -> bool:
    """A match is remembered until the file is next written to, since the default models take seconds to read."""
    facts = path.stat()
    matched = cache_path("hashes", digest(str(path), expected, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns))
    if not matched.exists() and _sha256(path) == expected:
        write_text(matched, "match")
    return matched.exists()


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
