"""The training sets that are compared."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from synthgen.comparison.report import Section
from synthgen.comparison.subsets import Test
from synthgen.core.errors import SynthgenError
from synthgen.core.seeds import digest
from synthgen.detector.examples import is_usable_positive
from synthgen.detector.rows import is_background
from synthgen.shards.reader import Row

SYNTHETIC, REAL = "synthetic", "real"
CURVE_SHARES = (1 / 16, 1 / 8, 1 / 4, 1 / 2)
FEWEST_CURVE_TAKES = 4


@dataclass(frozen=True)
class ArmPlan:
    name: str
    section: Section
    compared_with: str | None
    clips: set[int]  # places among the rows


class Arms:
    """For one seed, which also decides who is in a smaller set."""

    def __init__(self, rows: Sequence[Row], seed: int) -> None:
        self._rows, self._seed = rows, seed
        train = [clip for clip, row in enumerate(rows) if row["split"] == "train"]
        usable = {clip for clip in train if not rows[clip]["label"] or is_usable_positive(rows[clip])}
        self._real = {clip for clip in usable if rows[clip]["origin"] == REAL}
        self._synthetic = usable - self._real
        self._negatives = {clip for clip in usable if not rows[clip]["label"]}
        self.real_background = {clip for clip in self._real if is_background(rows[clip])}
        self.real_takes, self.synthetic_takes = self._takes(self._real), self._takes(self._synthetic)

    def plans(self, subsets: Mapping[str, Test]) -> Iterator[ArmPlan]:
        reference = REAL if self.real_takes else None
        yield ArmPlan(SYNTHETIC, "full", reference, self._synthetic | self.real_background)
        if self.real_takes:
            yield from self._with_real()
        if self.real_background:
            yield ArmPlan("synthetic, no real negatives", "subset", SYNTHETIC, self._synthetic)
        for text, test in subsets.items():
            chosen = {clip for clip in self._synthetic if test(self._rows[clip])}
            if not chosen - self._negatives:
                raise SynthgenError(f"No synthetic training positive has {text!r}. Widen the subset.")
            # As many clips of each label, so that what is compared is the ingredient and not the amount.
            control = set[int]()
            for pool in (self._synthetic & self._negatives, self._synthetic - self._negatives):
                shuffled = sorted(pool, key=lambda clip: digest(self._seed, self._rows[clip]["id"]))
                control.update(shuffled[: len(pool & chosen)])
            yield ArmPlan(text, "subset", f"as many as {text}", chosen | self.real_background)
            yield ArmPlan(f"as many as {text}", "subset", SYNTHETIC, control | self.real_background)

    def _with_real(self) -> Iterator[ArmPlan]:
        real_negatives = self._real & self._negatives if self.real_background else self._negatives
        synthetic_negatives = self._synthetic & self._negatives | self.real_background
        count = min(len(self.real_takes), len(self.synthetic_takes))

        def first(takes: list[list[int]], wanted: int) -> set[int]:
            return {clip for take in takes[:wanted] for clip in take}

        yield ArmPlan(REAL, "full", None, self._real | real_negatives)
        yield ArmPlan("both", "full", REAL, self._real | self._synthetic)
        equal, mixed = f"{REAL}, equal count", first(self.real_takes, count // 2)
        mixed |= first(self.synthetic_takes, count - count // 2)
        yield ArmPlan(
            f"{SYNTHETIC}, equal count", "equal", equal, first(self.synthetic_takes, count) | synthetic_negatives
        )
        yield ArmPlan(equal, "equal", None, first(self.real_takes, count) | real_negatives)
        yield ArmPlan("both, equal count", "equal", equal, mixed | self._negatives)
        for size in sorted({round(share * len(self.real_takes)) for share in CURVE_SHARES}):
            if size >= FEWEST_CURVE_TAKES:
                yield ArmPlan(f"{size} real", "curve", REAL, first(self.real_takes, size) | real_negatives)

    def _takes(self, clips: set[int]) -> list[list[int]]:
        """Positives only. Real people come one by one with all their takes, as they would if they were recorded."""
        by_take: dict[tuple[str, str], list[int]] = {}
        for clip in sorted(clips - self._negatives):
            row = self._rows[clip]
            person = row["speaker"] if row["origin"] == REAL else None
            by_take.setdefault((digest(self._seed, person or row["take"]), row["take"]), []).append(clip)
        return [by_take[key] for key in sorted(by_take)]
