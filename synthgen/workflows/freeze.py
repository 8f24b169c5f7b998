"""`synthgen freeze`."""

from synthgen.core.errors import SynthgenError
from synthgen.core.store import StrLocation, location_of
from synthgen.shards.contents import read_contents, whole_contents
from synthgen.shards.folder import locked_dataset
from synthgen.shards.staging import commit


def freeze(dataset: StrLocation, *, undo: bool = False) -> str | None:
    """Keep the test split as it is from now on, or with `undo`, stop doing so. Returns its fingerprint, if frozen."""
    folder = location_of(dataset)
    with locked_dataset(folder) as manifest:
        fingerprint = (read_contents if undo else whole_contents)(folder, manifest).split_fingerprints["test"]
        if not undo and not fingerprint:
            raise SynthgenError(f"{folder} has no test rows to freeze. Add some with `synthgen add --split test`.")
        if not undo and manifest.frozen_test not in (None, fingerprint):
            raise SynthgenError(f"The test split of {folder} has changed since it was frozen. Restore it, or --undo.")
        frozen = None if undo else fingerprint
        if frozen != manifest.frozen_test:
            commit(folder, manifest.model_copy(update={"frozen_test": frozen}))
    return frozen
