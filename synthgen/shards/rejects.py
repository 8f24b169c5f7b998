"""What a shard keeps of the takes that were rejected while it was made: counts, and a few to listen to."""

import json
from base64 import b64decode, b64encode
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from synthgen.core.clip import Reject

EXAMPLES_A_SHARD = 4


@dataclass
class Rejects:
    counts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # by voice, then reason
    examples: list[Reject] = field(default_factory=list)

    def add(self, rejects: Iterable[Reject]) -> None:
        for reject in rejects:
            self.counts[reject.voice][reject.reason] += 1
            if reject.flac and len(self.examples) < EXAMPLES_A_SHARD:
                self.examples.append(reject)


def examples_as_json(examples: Iterable[Reject]) -> str:
    return json.dumps([vars(each) | {"flac": b64encode(each.flac).decode()} for each in examples])


def examples_from_json(stored: bytes) -> list[Reject]:
    return [Reject(**each | {"flac": b64decode(each["flac"])}) for each in json.loads(stored)]
