"""Rows that are wrong in themselves."""

from collections.abc import Callable, Sequence

from synthgen.auditing.finding import Finding, Level, about
from synthgen.core.plan import POSITIVE_KINDS
from synthgen.shards.reader import Row

TOLERANCE_S = 0.011


def _bad_timing(row: Row) -> bool:
    start_s, end_s = row["phrase_start_s"], row["phrase_end_s"]
    outside = end_s is not None and not 0 <= (start_s or 0) < end_s <= row["audio_s"] + TOLERANCE_S
    return outside or abs(row["duration_s"] - row["audio_s"]) > TOLERANCE_S


CHECKS: list[tuple[Level, str, str, Callable[[Row], object]]] = [
    ("error", "phrase-in-negative", "Negatives that hold the phrase", lambda row: row["holds_phrase"]),
    ("error", "labels", "Rows whose label is not their kind's", lambda r: r["label"] != (r["kind"] in POSITIVE_KINDS)),
    ("error", "labels", "Rows whose times do not fit their audio", _bad_timing),
    ("error", "silent", "Silent positives", lambda row: row["silent"] and row["label"]),
    ("warning", "silent", "Silent negatives", lambda row: row["silent"] and not row["label"]),
    ("warning", "clipped", "Clips with over 1% of their samples at full scale", lambda row: row["clipped"]),
    ("warning", "doubtful", "Doubtful positives; the `doubt` column says why", lambda row: row["doubt"]),
    (
        "warning",
        "unsearched",
        "Recordings that were not searched for the phrase; remove and add them again",
        lambda row: row["origin"] == "real" and row["kind"] in ("speech", "confusable") and not row["searched"],
    ),
]


def faulty_clips(rows: Sequence[Row]) -> list[Finding]:
    return [
        finding
        for level, check, what, is_faulty in CHECKS
        for finding in about(level, check, what, {row["recording"] or row["id"] for row in rows if is_faulty(row)})
    ]
