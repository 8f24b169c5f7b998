"""Changing a dataset all at once. Until the manifest and the card are replaced, its readers see it as it was."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from synthgen.core.files import write_text
from synthgen.shards.card import CARD_FILE, card_text
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import MANIFEST_FILE, STAGING_FOLDER, Manifest, write_manifest

# Written last. It lists the shards that the change removes.
READY_FILE = "ready.json"


def commit(folder: Path, manifest: Manifest, removed_shards: Sequence[Path] = ()) -> None:
    """Makes `manifest` the dataset's. The shards of its staged batches must be written."""
    staging = folder / STAGING_FOLDER
    write_manifest(staging, manifest)
    write_text(staging / CARD_FILE, card_text(folder, manifest, read_contents(folder, manifest)))
    write_text(staging / READY_FILE, json.dumps([path.name for path in removed_shards]))
    settle(folder)


def settle(folder: Path) -> None:
    """Completes a change that was ready, and discards one that was not. It can be interrupted and run again."""
    staging = folder / STAGING_FOLDER
    if (staging / READY_FILE).exists():
        (folder / "data").mkdir(exist_ok=True)
        for staged in [*staging.glob("data/*.parquet"), *staging.glob(MANIFEST_FILE), *staging.glob(CARD_FILE)]:
            staged.replace(folder / staged.relative_to(staging))
        for name in json.loads((staging / READY_FILE).read_bytes()):
            (folder / "data" / Path(name).name).unlink(missing_ok=True)
    shutil.rmtree(staging, ignore_errors=True)
