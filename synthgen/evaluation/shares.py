"""Counts as figures, or as a plain statement where they would mislead."""

from collections.abc import Sequence
from typing import SupportsFloat

import numpy as np
from numpy.typing import ArrayLike

from synthgen.core.targets import FEWEST_SLICE_SPEAKERS, hours_to_measure
from synthgen.evaluation.report import AlarmRate, Origin, Share
from synthgen.evaluation.statistics import by_speaker, poisson_interval, share_interval
from synthgen.shards.reader import Row

UNNAMED = "Some clips name no speaker, and each is taken to be by someone else, so the interval may be too narrow."


def speakers_of(rows: Sequence[Row]) -> list[str]:
    return [(row["speaker"] or row["take"] or row["id"]).casefold() for row in rows]


def pct(share: SupportsFloat) -> float:
    return round(100 * float(share), 2)


def unmeasured(rows: Sequence[Row]) -> Share:
    """Its note says why there can be no figure, if there cannot."""
    count, named = len(set(speakers_of(rows))), all(row["speaker"] for row in rows)
    note = None
    if not rows:
        note = "There are no such clips."
    elif count < FEWEST_SLICE_SPEAKERS:
        known = count if named else f"at most {count}"
        note = f"Too few speakers for a figure: {known}, and it takes {FEWEST_SLICE_SPEAKERS}."
    return Share(clips=len(rows), speakers=count if named else None, note=note)


def share_of(rows: Sequence[Row], happened: ArrayLike) -> Share:
    """`happened` is for each clip, or has a row for each of several seeds."""
    if (counts := unmeasured(rows)).note:
        return counts
    low, high = share_interval(*by_speaker(happened, speakers_of(rows)))
    numbers = {"pct": pct(np.asarray(happened).mean()), "low_pct": pct(low), "high_pct": pct(high)}
    return counts.model_copy(update=numbers | {"note": UNNAMED if counts.speakers is None else None})


def telling_origin(positives: Sequence[Row]) -> Origin:
    """Real, unless there are too few real speakers for a figure and synthetic ones can stand in."""
    real = [row for row in positives if row["origin"] == "real"]
    return "synthetic" if unmeasured(real).note and (len(real) < len(positives) or not real) else "real"


def rate_of(alarms: float, hours: float, target_an_hour: float) -> AlarmRate:
    """`alarms` may be a mean over seeds."""
    if not hours:
        return AlarmRate(alarms=0, hours=0, note="There is no such general speech or noise to count false alarms on.")
    needed = hours_to_measure(target_an_hour)
    low, high = poisson_interval(alarms, hours)
    too_few = (
        f"Too few hours of negatives: {hours:.2g}, and {target_an_hour:g} false alarms an hour takes {needed:.3g}."
    )
    return AlarmRate(
        alarms=alarms,
        hours=round(hours, 4),
        an_hour=round(alarms / hours, 3),
        low_an_hour=round(low, 3),
        high_an_hour=round(high, 3),
        note=too_few if round(hours, 6) < needed else None,
    )
