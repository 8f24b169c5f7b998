"""Sharing things out between train, validation and test."""

import math
from collections.abc import Sequence
from typing import TypeVar

from synthgen.core.plan import Split
from synthgen.core.recipe import Splits

T = TypeVar("T")

# With fewer, holding some out would cost training too much of its variety.
FEWEST_TO_DEAL = 10
BORROWED = "There are too few {what} to hold any out"


def split_counts(total: int, shares: Splits, fewest_held_out: int = 0) -> dict[Split, int]:
    """No split's count ever falls as the total rises, so a dataset can grow without moving a row."""
    held_share = shares.validation + shares.test
    if not held_share:
        return {"train": total, "validation": 0, "test": 0}
    held = min(max(math.ceil(round(total * held_share, 6)), fewest_held_out), max(total - 1, 0))
    validation = math.floor(held * shares.validation / held_share + 0.5)
    return {"train": total - held, "validation": validation, "test": held - validation}


def deal(shuffled: Sequence[T], shares: Splits, fewest_held_out: int = 2) -> dict[Split, list[T]]:
    """Each item goes to one split. Too few to deal all go to train."""
    if len(shuffled) < FEWEST_TO_DEAL:
        return {"train": list(shuffled), "validation": [], "test": []}
    counts = split_counts(len(shuffled), shares, fewest_held_out)
    validation, held = counts["validation"], counts["validation"] + counts["test"]
    return {
        "train": list(shuffled[held:]),
        "validation": list(shuffled[:validation]),
        "test": list(shuffled[validation:held]),
    }


def borrowing_note(dealt: dict[Split, list[T]], shares: Splits, what: str) -> list[str]:
    """What the card must say when a split was dealt nothing and so uses train's."""
    borrowers = [split for split, items in dealt.items() if not items and shares.model_dump().get(split)]
    if not borrowers or not dealt["train"]:
        return []
    return [f"{BORROWED.format(what=what)}, so those of train are also in {' and '.join(borrowers)}."]
