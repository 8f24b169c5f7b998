"""Which windows a detector is trained on, and as what."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from synthgen.detector.bank import Bank, Indices
from synthgen.detector.rows import is_background
from synthgen.detector.streams import is_as_recorded, step_times_s
from synthgen.shards.reader import Row

# A positive's windows end this long after its phrase: three or four steps, as a device needs to fire.
FIRING_S = (0.1, 0.4)
# Until this much of the phrase has been said, a window of a positive is a negative.
UNFINISHED_SHARE = 0.7
# Around a confusable's end. Its other windows would teach nothing that general speech does not.
CONFUSABLE_S = (-0.1, 0.7)
# Half the phrase is the commonest way to wake a detector wrongly.
PART_WEIGHT = 4


@dataclass(frozen=True)
class Examples:
    positive: Indices
    unfinished: Indices
    confusable: Indices
    real_background: Indices
    synthetic_background: Indices


def is_usable_positive(row: Row) -> bool:
    """One that may not hold the phrase would be a wrong label."""
    return bool(row["label"]) and row["phrase_end_s"] is not None and not row["doubt"]


def examples_of(rows: Sequence[Row], clips: Sequence[int], bank: Bank) -> Examples:
    def ending(clip: int, first_s: float, last_s: float) -> Indices:
        times_s = step_times_s(bank.steps(clip), is_as_recorded(rows[clip]))
        return int(bank.starts[clip]) + np.flatnonzero((first_s <= times_s) & (times_s <= last_s))

    firing, unfinished, confusable = ([bank.windows([])] for _ in range(3))
    for clip in clips:
        row = rows[clip]
        start_s, end_s = row["phrase_start_s"], row["phrase_end_s"]
        if is_usable_positive(row):
            firing.append(ending(clip, end_s + FIRING_S[0], end_s + FIRING_S[1]))
            unfinished.append(ending(clip, start_s, start_s + UNFINISHED_SHARE * (end_s - start_s)))
        elif not row["label"] and not is_background(row):
            span_s = (0, np.inf) if end_s is None else (end_s + CONFUSABLE_S[0], end_s + CONFUSABLE_S[1])
            confusable += [ending(clip, *span_s)] * (PART_WEIGHT if row["confusable_kind"] == "part" else 1)
    background = [clip for clip in clips if is_background(rows[clip])]
    return Examples(
        positive=np.concatenate(firing),
        unfinished=np.concatenate(unfinished),
        confusable=np.concatenate(confusable),
        real_background=bank.windows([clip for clip in background if rows[clip]["origin"] == "real"]),
        synthetic_background=bank.windows([clip for clip in background if rows[clip]["origin"] != "real"]),
    )
