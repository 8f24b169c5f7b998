"""Gathering new rows into the shards of a staged batch, and counting them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from synthgen.core import store
from synthgen.core.clip import Clip
from synthgen.core.plan import POSITIVE_KINDS, Kind, Split
from synthgen.core.store import Location
from synthgen.intake.entry import Problem
from synthgen.intake.labelling import FOUND
from synthgen.intake.rows import Taken
from synthgen.shards.manifest import Added
from synthgen.shards.rejects import Rejects
from synthgen.shards.shard import shard_content

# A shard of each split waits in memory.
SHARD_BYTES = 16_000_000
MOST_LICENCES = 20


@dataclass
class Intake:
    """What one `add` did. Clips are counted as recorded, without their copies in scenes."""

    source: str
    clips: dict[Split, dict[Kind, int]] = field(default_factory=dict)
    hours: float = 0
    scene_clips: int = 0
    duplicates: int = 0  # clips whose audio the dataset already had
    found: list[str] = field(default_factory=list)  # negatives that hold the phrase, and are now positives
    mined: int = 0  # clips of speech that hold a near miss
    doubtful: list[Problem] = field(default_factory=list)  # positives that seem not to hold the phrase; kept
    skipped: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def new_clips(self) -> int:
        return sum(sum(counts.values()) for counts in self.clips.values())


class Collector:
    def __init__(self, folder: Location, batch: Added, takes: set[str]) -> None:
        """`takes` are those of the real rows that the dataset has."""
        self._folder, self._batch, self._takes = folder, batch, takes
        self._waiting: dict[Split, list[Clip]] = defaultdict(list)
        self._waiting_bytes = Counter[Split]()
        self.intake = Intake(batch.source)
        self.seen_s = 0.0
        self.speakerless = self.unsearched = self.unplaced = 0

    def collect(self, outcome: Taken | Problem) -> None:
        if isinstance(outcome, Problem):
            self.intake.skipped.append(outcome)
            return
        clip = outcome.clips[0]
        self.seen_s += clip.duration_s
        if clip.take in self._takes:
            self.intake.duplicates += 1
            return
        self._takes.add(str(clip.take))
        self._count(outcome)
        self._waiting[outcome.split] += outcome.clips
        self._waiting_bytes[outcome.split] += sum(len(each.flac) for each in outcome.clips)
        if self._waiting_bytes[outcome.split] > SHARD_BYTES:
            self._write(outcome.split)

    def finish(self) -> None:
        for split in list(self._waiting):
            self._write(split)

    def _count(self, taken: Taken) -> None:
        intake, clip, licences = self.intake, taken.clips[0], self._batch.licences
        name = str(clip.recording).removeprefix(f"{intake.source}/")
        counts = intake.clips.setdefault(taken.split, {})
        counts[clip.kind] = counts.get(clip.kind, 0) + 1
        intake.hours += clip.duration_s / 3600
        intake.scene_clips += len(taken.clips) - 1
        intake.mined += clip.confusable_kind == "mined"
        if clip.doubt == FOUND:
            intake.found.append(f"{name} from {clip.offset_s:.0f} s" if clip.offset_s else name)
        elif clip.doubt:
            intake.doubtful.append(Problem(name, clip.doubt))
        self.speakerless += clip.kind != "noise" and not clip.speaker
        self.unsearched += clip.kind in ("speech", "confusable") and not taken.label.searched_by
        self.unplaced += clip.kind in POSITIVE_KINDS and clip.phrase_end_s is None
        if clip.licence and clip.licence not in licences and len(licences) < MOST_LICENCES:
            licences.append(clip.licence)

    def _write(self, split: Split) -> None:
        self._batch.shards[split] = self._batch.shards.get(split, 0) + 1
        content = shard_content(self._waiting.pop(split), Rejects())
        store.write(self._batch.shard_paths(self._folder, split)[-1], content)
        del self._waiting_bytes[split]
