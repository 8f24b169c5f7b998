"""Anything but the words that would let a detector tell the label."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
import scipy

from synthgen.auditing.finding import Finding
from synthgen.core.seeds import digest
from synthgen.shards.reader import Row

SOUND = ("peak", "opening_level", "opening_brightness", "digital_silence", "snr_db", "rt60_s", "distance_m")
# A window hides these in real recordings, whose lengths differ by nature.
PLACING = ("duration_s", "phrase_end_s")
NAMED = ("source", "speaker", "accent", "gender", "age_band", "room", "device")
LEAST_AUC = 0.6
STANDARD_ERRORS = 4


def shortcuts(rows: Sequence[Row]) -> list[Finding]:
    """Among synthetic rows it is an error: they are made so that there is none."""
    spoken = [row for row in rows if row["split"] == "train" and row["kind"] != "noise"]
    synthetic, real = ([row for row in spoken if row["origin"] == origin] for origin in ("synthetic", "real"))
    findings = []
    # General speech starts sooner and runs longer because of its words.
    if telling := _telling([row for row in synthetic if row["kind"] != "speech"], (*SOUND, *PLACING, *NAMED)):
        findings.append(Finding("error", "shortcut", f"In synthetic training rows, {telling} the label."))
    if telling := _telling(real, (*SOUND, *NAMED)):
        way_out = "Have the same people record negatives in the same places, or add with --scenes."
        findings.append(Finding("warning", "shortcut", f"In real training rows, {telling} the label. {way_out}"))
    if _telling(spoken, ("origin",)):
        way_out = "A detector may learn to hear that. Real positives, or adding with --scenes, narrow the difference."
        findings.append(Finding("warning", "shortcut", f"Being real or synthetic predicts the label. {way_out}"))
    return findings


def _telling(rows: Sequence[Row], columns: Sequence[str]) -> str:
    found = []
    for column in columns:
        known = rows if column in (*NAMED, "origin") else [row for row in rows if row[column] is not None]
        takes = [len({row["take"] or row["id"] for row in known if row["label"] == label}) for label in (0, 1)]
        if not all(takes):
            continue
        labels = np.array([row["label"] == 1 for row in known])
        if column in (*NAMED, "origin"):
            auc = _auc(_held_out_rates(known, column), labels)
        else:
            auc = 0.5 + abs(_auc([row[column] for row in known], labels) - 0.5)
        # Clips of one take are not independent, so chance is judged by takes.
        chance = math.sqrt((sum(takes) + 1) / (12 * math.prod(takes)))
        if auc > max(LEAST_AUC, 0.5 + STANDARD_ERRORS * chance):
            found.append(f"{column.replace('_', ' ') if column in SOUND[:4] else column} (AUC {auc:.2f})")
    return ", ".join(found) + (" predict" if found[1:] else " predicts") if found else ""


def _auc(scores: Sequence[float], labels: np.ndarray) -> float:
    positives = labels.sum()
    return float((scipy.stats.rankdata(scores)[labels].mean() - (positives + 1) / 2) / (len(labels) - positives))


def _held_out_rates(rows: Sequence[Row], column: str) -> list[float]:
    """How much more often than usual each row's value is a positive, in the other half of the takes."""
    halves = [int(digest(row["take"] or row["id"]), 16) % 2 for row in rows]
    counts = Counter((half, row[column], row["label"]) for half, row in zip(halves, rows, strict=True))
    totals = Counter((half, row["label"]) for half, row in zip(halves, rows, strict=True))

    def excess(half: int, value: object) -> float:
        positive, negative = (counts[half, value, label] / (totals[half, label] or 1) for label in (1, 0))
        return (positive - negative) / (positive + negative or 1)

    return [excess(1 - half, row[column]) for half, row in zip(halves, rows, strict=True)]
