"""What a dataset holds, from its shards' footers alone."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from synthgen.core.plan import SPLITS, Split
from synthgen.core.seeds import digest
from synthgen.shards.manifest import Manifest
from synthgen.shards.shard import read_footer


@dataclass
class Contents:
    clips: dict[Split, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    duration_s: float = 0
    size_bytes: int = 0
    rejected_by_voice: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    fingerprint: str = ""
    missing: list[Path] = field(default_factory=list)

    @property
    def total_clips(self) -> int:
        return sum(counts.total() for counts in self.clips.values())

    @property
    def rejected_takes(self) -> Counter[str]:
        """By reason."""
        return sum(self.rejected_by_voice.values(), Counter())


def read_contents(folder: Path, manifest: Manifest) -> Contents:
    contents = Contents()
    for split in SPLITS:
        for path in manifest.shard_paths(folder, split):
            if (footer := read_footer(path)) is None:
                contents.missing.append(path)
                continue
            contents.clips[split].update(footer.clips)
            contents.duration_s += footer.duration_s
            contents.size_bytes += path.stat().st_size
            for voice, reasons in footer.rejected_takes.items():
                contents.rejected_by_voice[voice].update(reasons)
            contents.fingerprint = digest(contents.fingerprint, footer.fingerprint)
    return contents
