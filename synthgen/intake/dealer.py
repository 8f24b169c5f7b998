"""Which split each real recording goes to."""

from collections import Counter
from collections.abc import Iterable

from synthgen.core.plan import POSITIVE_KINDS, Kind, Split
from synthgen.intake.entry import Details

# Real speakers are scarce and are what a detector is judged on, so more are held out than of synthetic ones.
SHARES: dict[Split, float] = {"train": 0.6, "test": 0.2, "validation": 0.2}


class Dealer:
    """A speaker stays where they are, whatever the kind or source. Each new one goes where there are too few.

    Those who say the phrase are counted apart, or a corpus of other speech would swamp them.
    """

    def __init__(self, forced: Split | None, test_is_frozen: bool) -> None:
        self._forced = forced
        self._test_is_frozen = test_is_frozen
        self._split_of: dict[str, Split] = {}
        self._counted: set[tuple[str, bool]] = set()
        self._counts = Counter[tuple[bool, Split]]()
        self.moved: set[str] = set()  # speakers that were put in a second split, as asked

    def place(self, speaker: str, kind: Kind, split: Split) -> None:
        key, is_positive = speaker.casefold(), kind in POSITIVE_KINDS
        self._split_of.setdefault(key, split)
        if (key, is_positive) not in self._counted:
            self._counted.add((key, is_positive))
            self._counts[is_positive, split] += 1

    def reserve(self, coming: Iterable[Details]) -> None:
        """A split that is given in only one of a speaker's rows holds for the others."""
        for each in coming:
            if each.speaker and each.split and not self._forced:
                self._split_of.setdefault(each.speaker.casefold(), each.split)

    def split_for(self, details: Details, kind: Kind) -> Split:
        """Raises ValueError where a frozen test split leaves it no place."""
        asked, placed = self._forced or details.split, self._split_of.get((details.speaker or "").casefold())
        if self._test_is_frozen and "test" in (asked, placed):
            raise ValueError("it belongs to the test split, which is frozen")
        if not details.speaker:
            return asked or "train"
        split = asked or placed or self._neediest(kind in POSITIVE_KINDS)
        if placed not in (None, split):
            self.moved.add(details.speaker)
        self.place(details.speaker, kind, split)
        return split

    def _neediest(self, is_positive: bool) -> Split:
        open_splits = [split for split in SHARES if split != "test" or not self._test_is_frozen]
        return min(open_splits, key=lambda split: (self._counts[is_positive, split] + 0.25) / SHARES[split])
