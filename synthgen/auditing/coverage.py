"""Whether the test split is large enough to measure anything."""

from collections import defaultdict
from collections.abc import Sequence

from synthgen.auditing.finding import Finding, about
from synthgen.core.targets import FEWEST_SLICE_SPEAKERS, hours_to_measure
from synthgen.shards.reader import Row

SLICES = ("accent", "gender", "age_band", "device", "distance_m")


def coverage(rows: Sequence[Row], false_alarms_an_hour: float) -> list[Finding]:
    test = [row for row in rows if row["split"] == "test" and row["origin"] == "real"]
    positives, findings = [row for row in test if row["label"]], []
    speakers: dict[str, set[str | None]] = defaultdict(set)
    for row in positives:
        for name in (
            "everyone",
            *(f"{column}={row[column]}".casefold() for column in SLICES if row[column] is not None),
        ):
            speakers[name] |= {row["speaker"]} - {None}
    if not positives:
        message = "The test split has no real recording of the phrase, so it cannot tell how many people are missed."
        findings.append(Finding("warning", "thin-slices", message))
    thin = [f"{name} has {len(found)}" for name, found in speakers.items() if len(found) < FEWEST_SLICE_SPEAKERS]
    what = f"Slices of the real test positives with under {FEWEST_SLICE_SPEAKERS} known speakers"
    findings += about("warning", "thin-slices", what, thin)
    hours = sum(row["duration_s"] for row in test if not row["label"]) / 3600
    if hours < (needed := hours_to_measure(false_alarms_an_hour)):
        message = (
            f"The test split has {hours:.1f} hours of real negatives. "
            f"Measuring {false_alarms_an_hour:g} false alarms an hour takes at least {needed:.3g}."
        )
        findings.append(Finding("warning", "test-hours", message))
    return findings
