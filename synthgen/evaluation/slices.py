"""Groups of positives, by who spoke and where."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from synthgen.evaluation.report import Slice
from synthgen.evaluation.scored import Scored
from synthgen.evaluation.shares import share_of, speakers_of
from synthgen.evaluation.statistics import by_speaker, worse_than_chance
from synthgen.shards.reader import Row

SPEAKER_COLUMNS = ("accent", "age_band", "gender")
COLUMNS = (*SPEAKER_COLUMNS, "device", "distance_m", "snr_db")
EDGES = {"distance_m": ((1, 3), "m"), "snr_db": ((5, 10, 20), "dB")}
# A good detector has too few misses to test a group by, so the weakest hits count as part of one.
WEAK_PERCENTILE, WEAK_WEIGHT = 25, 0.5


def bands(column: str) -> list[str]:
    edges, unit = EDGES[column]
    between = [f"{low} to {high} {unit}" for low, high in pairwise(edges)]
    return [f"under {edges[0]} {unit}", *between, f"{edges[-1]} {unit} or more"]


def groups_of(rows: Sequence[Row], column: str) -> dict[str, list[int]]:
    """The places of each group's rows. A row whose value is unknown is in none."""
    groups: dict[str, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        if (value := row[column]) is not None:
            groups[bands(column)[bisect(EDGES[column][0], value)] if column in EDGES else value.lower()].append(index)
    return {name: groups[name] for name in (bands(column) if column in EDGES else sorted(groups)) if name in groups}


def slices_of(positives: Scored, threshold: float) -> Iterator[Slice]:
    if not positives:
        return
    missed, weak = (positives.peaks < level for level in (threshold, np.percentile(positives.peaks, WEAK_PERCENTILE)))
    failure = np.maximum(missed, WEAK_WEIGHT * weak)
    for column in COLUMNS:
        groups = groups_of(positives.rows, column)
        rows = {name: [positives.rows[index] for index in members] for name, members in groups.items()}
        counts = {name: by_speaker(failure[members], speakers_of(rows[name])) for name, members in groups.items()}
        unlikely = worse_than_chance({name: failures[0] / clips for name, (failures, clips) in counts.items()})
        others = [index for name in groups.keys() - unlikely for index in groups[name]]
        for name, members in groups.items():
            worse = name in unlikely and bool(missed[members].mean() > missed[others].mean())
            yield Slice(
                **dict(share_of(rows[name], missed[members])), column=column, group=name, worse_than_chance=worse
            )
