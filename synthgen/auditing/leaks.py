"""What is shared between splits."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from synthgen.auditing.finding import Finding, Level, about
from synthgen.core.splits import BORROWED
from synthgen.shards.reader import Row


def leaks(rows: Sequence[Row], notes: Sequence[str]) -> list[Finding]:
    """`notes` are the card's. Where they admit that there were too few of something to deal, it is a warning."""

    def level(what: str) -> Level:
        return "warning" if any(note.startswith(BORROWED.format(what=what)) for note in notes) else "error"

    synthetic, real = ([row for row in rows if row["origin"] == origin] for origin in ("synthetic", "real"))
    in_scenes, as_recorded = [row for row in rows if row["noise"]], [row for row in real if not row["noise"]]
    recorded_noise = [row for row in in_scenes if row["noise"].startswith("recording/")]
    checks: list[tuple[Level, str, str, set[str]]] = [
        ("error", "audio", "Clips whose audio is", _shared_audio(rows)),
        ("error", "speakers", "Real speakers", _shared(real, lambda row: [(row["speaker"] or "").casefold()])),
        (level("speakers"), "speakers", "Voices", _shared(synthetic, lambda row: row["parents"] or [row["speaker"]])),
        (level("rooms"), "rooms", "Rooms", _shared(in_scenes, lambda row: [row["room"]])),
        ("warning", "rooms", "Names of rooms that people recorded in", _shared(as_recorded, lambda row: [row["room"]])),
        (level("noise files"), "noise", "Noise recordings", _shared(recorded_noise, lambda row: [row["noise"]])),
    ]
    findings = [
        finding
        for severity, check, what, names in checks
        for finding in about(severity, f"shared-{check}", f"{what} in more than one split", names)
    ]
    held_out = [row["recording"] for row in real if not row["speaker"] and row["kind"] != "noise"]
    if len({row["split"] for row in real}) > 1:
        what = "Real recordings with no speaker, who may therefore be in two splits"
        findings += about("warning", "unknown-speakers", what, set(held_out))
    return findings


def _shared(rows: Iterable[Row], names_in: Callable[[Row], Iterable[str | None]]) -> set[str]:
    splits = defaultdict(set)
    for row in rows:
        for name in names_in(row):
            splits[name].add(row["split"])
    return {name for name, found in splits.items() if name and len(found) > 1}


def _shared_audio(rows: Sequence[Row]) -> set[str]:
    """The same samples, or the same take in another scene."""
    shared = _shared(rows, lambda row: [row["audio_hash"], row["take"]])
    return {row["id"] for row in rows if row["audio_hash"] in shared or row["take"] in shared}
