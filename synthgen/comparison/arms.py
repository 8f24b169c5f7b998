"""The training sets that are compared."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from synthgen.comparison.report import Section
from synthgen.comparison.subsets import Test
from synthgen.core.errors import SynthgenError
from synthgen.core.plan import KINDS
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
        self.real_takes, self.synthetic_takes = (
            self._takes(clips - self._negatives) for clips in (self._real, self._synthetic)
        )

    def plans(self, subsets: Mapping[str, Test]) -> Iterator[ArmPlan]:
        reference = REAL if self.real_takes else None
        yield ArmPlan(SYNTHETIC, "full", reference, self._synthetic | self.real_background)
        if self.real_takes:
            yield from self._with_real()
        if self.real_background and self._has_background(self._synthetic):
            yield ArmPlan("synthetic, no real negatives", "subset", SYNTHETIC, self._synthetic)
        for text, test in subsets.items():
            chosen = {clip for clip in self._synthetic if test(self._rows[clip])}
            if not chosen - self._negatives:
                raise SynthgenError(f"No synthetic training positive has {text!r}. Widen the subset.")
            if not self._has_background(chosen | self.real_background):
                raise SynthgenError(f"No general speech or noise has {text!r}. Widen the subset, or add real speech.")
            yield ArmPlan(text, "subset", f"as many as {text}", chosen | self.real_background)
            yield ArmPlan(f"as many as {text}", "subset", SYNTHETIC, self._as_many_as(chosen) | self.real_background)

    def _has_background(self, clips: set[int]) -> bool:
        return any(is_background(self._rows[clip]) for clip in clips)

    def _as_many_as(self, chosen: set[int]) -> set[int]:
        """As many takes of each kind, in as many scenes, so that the ingredient is compared and not the amount."""
        control = set[int]()
        for kind in KINDS:
            own, every = (
                self._takes({clip for clip in clips if self._rows[clip]["kind"] == kind})
                for clips in (chosen, self._synthetic)
            )
            sizes = sorted(map(len, own), reverse=True)
            control.update(clip for size, take in zip(sizes, every, strict=False) for clip in take[:size])
        return control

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
        """Real people come one by one with all their takes, as they would if they were recorded."""
        by_take: dict[tuple[str, str], list[int]] = {}
        for clip in sorted(clips):
            row = self._rows[clip]
            person = row["speaker"] if row["origin"] == REAL else None
            take = row["take"] or row["id"]
            by_take.setdefault((digest(self._seed, person or take), take), []).append(clip)
        return [by_take[key] for key in sorted(by_take)]
