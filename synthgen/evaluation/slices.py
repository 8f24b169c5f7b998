"""Groups of positives, by who spoke and where."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from synthgen.evaluation.report import Slice
from synthgen.evaluation.scored import Scored
from synthgen.evaluation.shares import share_of, speakers_of
from synthgen.evaluation.statistics import by_speaker, worse_than_chance
from synthgen.shards.reader import Row

SPEAKER_COLUMNS = ("accent", "age_band", "gender")
COLUMNS = (*SPEAKER_COLUMNS, "device", "distance_m", "snr_db")
EDGES = {"distance_m": ((1, 3), "m"), "snr_db": ((5, 10, 20), "dB")}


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
    missed = positives.peaks < threshold
    for column in COLUMNS:
        groups = {
            name: ([positives.rows[index] for index in members], missed[members])
            for name, members in groups_of(positives.rows, column).items()
        }
        counts = {name: by_speaker(own, speakers_of(rows)) for name, (rows, own) in groups.items()}
        worse = worse_than_chance({name: misses[0] / clips for name, (misses, clips) in counts.items()})
        for name, (rows, own) in groups.items():
            yield Slice(**dict(share_of(rows, own)), column=column, group=name, worse_than_chance=name in worse)
