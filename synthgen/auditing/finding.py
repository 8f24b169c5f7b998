"""What an audit reports."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

Level = Literal["error", "warning"]
EXAMPLES = 3


@dataclass(frozen=True)
class Finding:
    level: Level
    check: str
    message: str


def about(level: Level, check: str, what: str, names: Collection[str], way_out: str = "") -> list[Finding]:
    """One finding for all the things that are wrong in one way, if there are any."""
    if not names:
        return []
    examples = ", ".join(map(repr, sorted(names)[:EXAMPLES])) + ", ..." * (len(names) > EXAMPLES)
    return [Finding(level, check, f"{what}: {len(names):,} ({examples}). {way_out}".strip())]
