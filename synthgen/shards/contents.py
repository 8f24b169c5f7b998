"""What a dataset holds, from its shards' footers alone."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from synthgen.core import store
from synthgen.core.errors import SynthgenError
from synthgen.core.plan import SPLITS, Split
from synthgen.core.seeds import digest
from synthgen.core.store import Location
from synthgen.shards.manifest import Manifest
from synthgen.shards.shard import Footer, read_footer

_footers: dict[str, Footer] = {}


@dataclass
class Contents:
    clips: dict[Split, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    duration_s: float = 0
    size_bytes: int = 0
    rejected_by_voice: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    split_fingerprints: dict[Split, str] = field(default_factory=lambda: dict.fromkeys(SPLITS, ""))
    missing: list[Location] = field(default_factory=list)

    @property
    def total_clips(self) -> int:
        return sum(counts.total() for counts in self.clips.values())

    @property
    def rejected_takes(self) -> Counter[str]:
        """By reason."""
        return sum(self.rejected_by_voice.values(), Counter())

    @property
    def fingerprint(self) -> str:
        return digest(*self.split_fingerprints.values())


def read_contents(folder: Location, manifest: Manifest) -> Contents:
    contents, entries = Contents(), cache(store.entries)
    for split in SPLITS:
        for path in manifest.shard_paths(folder, split):
            entry = entries(path.parent).get(path.name)
            if not (entry and (footer := _remembered_footer(path, entry))):
                contents.missing.append(path)
                continue
            contents.clips[split].update(footer.clips)
            contents.duration_s += footer.duration_s
            contents.size_bytes += entry["size"]
            for voice, reasons in footer.rejected_takes.items():
                contents.rejected_by_voice[voice].update(reasons)
            contents.split_fingerprints[split] = digest(contents.split_fingerprints[split], footer.fingerprint)
    return contents


def _remembered_footer(path: Location, entry: dict[str, Any]) -> Footer | None:
    """Each is a request to a store. The entry has the file's size and time, so a changed one is read again."""
    key = digest(str(path), entry)
    if key not in _footers and (footer := read_footer(path)):
        _footers[key] = footer
    return _footers.get(key)


def whole_contents(folder: Location, manifest: Manifest) -> Contents:
    """Refuses a dataset that lacks a shard."""
    contents = read_contents(folder, manifest)
    if contents.missing:
        raise SynthgenError(lack_of(contents.missing[0], folder, manifest))
    return contents


def lack_of(shard: Location, folder: Location, manifest: Manifest) -> str:
    way_out = "Run the same `synthgen generate` again, without any --shard, to finish."
    for batch in manifest.removable:
        if any(shard in batch.shard_paths(folder, split) for split in SPLITS):
            way_out = f"Restore it, or `synthgen remove` the source {batch.source!r} and add it again."
    return f"{shard} is missing or damaged. {way_out}"
