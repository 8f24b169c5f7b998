"""Changing a dataset all at once. Until the manifest and the card are replaced, its readers see it as it was."""

import json
from collections.abc import Sequence
from pathlib import Path

from synthgen.core import store
from synthgen.core.errors import RunError
from synthgen.core.store import Location
from synthgen.shards.card import CARD_FILE, card_text
from synthgen.shards.claims import holds_claim
from synthgen.shards.contents import read_contents
from synthgen.shards.manifest import MANIFEST_FILE, STAGING_FOLDER, Manifest, write_manifest

# Written last. It lists the shards that the change removes.
READY_FILE = "ready.json"


def commit(folder: Location, manifest: Manifest, removed_shards: Sequence[Location] = ()) -> None:
    """Makes `manifest` the dataset's. The shards of its staged batches must be written."""
    staging = folder / STAGING_FOLDER
    if not holds_claim(folder):
        raise RunError(f"This run was silent for so long that another took over {folder}. Run it again.")
    write_manifest(staging, manifest)
    store.write(staging / CARD_FILE, card_text(folder, manifest, read_contents(folder, manifest)).encode())
    store.write(staging / READY_FILE, json.dumps([path.name for path in removed_shards]).encode())
    settle(folder)


def settle(folder: Location) -> None:
    """Completes a change that was ready, and discards one that was not. It can be interrupted and run again."""
    staging = folder / STAGING_FOLDER
    if store.exists(staging / READY_FILE):
        store.make_folder(folder / "data")
        shards = [f"data/{name}" for name in store.entries(staging / "data") if name.endswith(".parquet")]
        for name in [*shards, *(name for name in (MANIFEST_FILE, CARD_FILE) if store.exists(staging / name))]:
            store.move(staging / name, folder / name)
        for name in json.loads(store.read(staging / READY_FILE)):
            store.remove(folder / "data" / Path(name).name)
    store.remove_folder(staging)
