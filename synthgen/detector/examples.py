"""Which windows a detector is trained on, and as what."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from synthgen.detector.bank import Bank, Indices
from synthgen.detector.rows import is_background
from synthgen.detector.streams import is_as_recorded, step_times_s
from synthgen.shards.reader import Row

# A positive's windows end this long after its phrase: three or four steps, as a device needs to fire.
FIRING_S = (0.0, 0.3)
# Until this much of the phrase has been said, a window of a positive is a negative.
UNFINISHED_SHARE = 0.5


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
    firing, unfinished = [bank.windows([])], [bank.windows([])]
    for clip in clips:
        if is_usable_positive(row := rows[clip]):
            windows, start_s, end_s = bank.windows([clip]), row["phrase_start_s"], row["phrase_end_s"]
            times_s = step_times_s(len(windows), is_as_recorded(row))
            firing.append(windows[(end_s + FIRING_S[0] <= times_s) & (times_s <= end_s + FIRING_S[1])])
            # A real recording may hold a second, unmarked take, so only what is close before the mark is trusted.
            unfinished.append(
                windows[(start_s <= times_s) & (times_s < start_s + UNFINISHED_SHARE * (end_s - start_s))]
            )
    background = [clip for clip in clips if is_background(rows[clip])]
    return Examples(
        positive=np.concatenate(firing),
        unfinished=np.concatenate(unfinished),
        confusable=bank.windows([clip for clip in clips if not rows[clip]["label"] and not is_background(rows[clip])]),
        real_background=bank.windows([clip for clip in background if rows[clip]["origin"] == "real"]),
        synthetic_background=bank.windows([clip for clip in background if rows[clip]["origin"] != "real"]),
    )
