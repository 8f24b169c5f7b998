"""Files from the Hugging Face hub."""

import logging
import os
from pathlib import Path

from synthgen.core.errors import SynthgenError

# The hub's client reports usage unless told otherwise before it is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

log = logging.getLogger(__name__)


class DownloadError(SynthgenError):
    pass


def hub_file(repository: str, file: str, what: str, way_out: str) -> Path:
    """A cached file needs no network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repository, file), str):
        return Path(cached)
    log.info("Downloading %s from %s.", file, repository)
    try:
        return Path(hf_hub_download(repository, file))
    # The hub's errors and its HTTP client's share no narrower base.
    except Exception as error:
        raise DownloadError(
            f"Could not download {what} from huggingface.co/{repository} ({type(error).__name__}). "
            f"Check the connection and disk, or {way_out}."
        ) from error
