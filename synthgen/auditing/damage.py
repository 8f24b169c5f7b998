"""The shards against the manifest, the card and their own fingerprints."""

from collections import Counter
from collections.abc import Mapping

from synthgen.auditing.finding import Finding, about
from synthgen.auditing.scan import Scan
from synthgen.core import store
from synthgen.core.store import Location
from synthgen.shards.card import CARD_FILE, card_text
from synthgen.shards.contents import Contents, lack_of
from synthgen.shards.manifest import Manifest

RESTORE = "Restore them, or delete those from `generate` and run that again."
REWRITE = "`synthgen audit --fix-card` writes it again."


def damage(folder: Location, manifest: Manifest, contents: Contents, scans: Mapping[Location, Scan]) -> list[Finding]:
    findings = []
    if contents.missing:
        more = f" Shards that are missing or damaged: {len(contents.missing):,}." * (len(contents.missing) > 1)
        findings.append(Finding("error", "shards", lack_of(contents.missing[0], folder, manifest) + more))
    changed = [path.name for path, scan in scans.items() if not scan.intact]
    findings += about("error", "shards", "Shards whose rows are not those that were written", changed, RESTORE)
    listed = {path.name for path in manifest.shard_paths(folder)}
    stray = {name for name in store.entries(folder / "data") if name.endswith(".parquet")} - listed
    findings += about("error", "shards", "Shards that the manifest does not list", stray, "Move them away.")
    ids = Counter(row["id"] for scan in scans.values() for row in scan.rows)
    findings += about("error", "shards", "Ids that several rows have", [name for name in ids if ids[name] > 1])
    test_changed = any(not scans[path].intact for path in manifest.shard_paths(folder, "test") if path in scans)
    if manifest.frozen_test and (test_changed or manifest.frozen_test != contents.split_fingerprints["test"]):
        findings.append(Finding("error", "frozen", "The test split is not what it was when it was frozen."))
    return findings or _card_findings(folder, manifest, contents)


def _card_findings(folder: Location, manifest: Manifest, contents: Contents) -> list[Finding]:
    """A user may add to the card, but not change what it says of the shards."""
    if not store.is_file(folder / CARD_FILE):
        return [Finding("error", "card", f"There is no card, {CARD_FILE}. {REWRITE}")]
    stored = store.read(folder / CARD_FILE).decode(errors="replace")
    counts = [line for line in card_text(folder, manifest, contents).splitlines() if line.startswith("| `")]
    shards = [each.shard_name(split, "*") for each in manifest.batches for split in each.shards if each.shards[split]]
    if all(fact in stored for fact in (contents.fingerprint, *counts, *shards)):
        return []
    return [Finding("error", "card", f"The card does not describe these shards. {REWRITE}")]
