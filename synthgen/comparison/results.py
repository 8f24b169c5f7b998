"""From each arm's misses to its figures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import isotonic_regression

from synthgen.comparison.arms import REAL, SYNTHETIC, ArmPlan
from synthgen.comparison.report import Arm, Difference, GroupMisses, Misses, Worth
from synthgen.evaluation.shares import pct, rate_of, share_of, speakers_of
from synthgen.evaluation.slices import COLUMNS, groups_of
from synthgen.evaluation.statistics import by_speaker, difference_interval
from synthgen.shards.reader import Row

Missed = NDArray[np.bool_]


@dataclass(frozen=True)
class Outcome:
    """Of one arm and one seed."""

    missed: Missed  # for each real test positive
    false_alarms: int
    hours: float
    note: str | None  # on its threshold


def arm_of(
    plan: ArmPlan,
    rows: Sequence[Row],
    positives: Sequence[Row],
    outcomes: dict[str, list[Outcome]],
    target_an_hour: float,
) -> Arm:
    """`outcomes` has every arm's, for each seed."""
    own = np.array([each.missed for each in outcomes[plan.name]])
    other = np.array([each.missed for each in outcomes[plan.compared_with]]) if plan.compared_with else None

    def misses(members: Sequence[int]) -> Misses:
        chosen = [positives[index] for index in members]
        share, gap = share_of(chosen, own[:, members]), None
        if other is not None and share.pct is not None:
            (events, clips), (less, _) = (by_speaker(each[:, members], speakers_of(chosen)) for each in (own, other))
            low, high = difference_interval(events, less, clips)
            points = own[:, members].mean() - other[:, members].mean()
            gap = Difference(points=pct(points), low_points=pct(low), high_points=pct(high))
        return Misses(**dict(share), gap=gap)

    takes = {(rows[clip]["origin"], rows[clip]["take"]) for clip in plan.clips if rows[clip]["label"]}
    alarms = round(float(np.mean([each.false_alarms for each in outcomes[plan.name]])), 2)
    return Arm(
        name=plan.name,
        section=plan.section,
        compared_with=plan.compared_with,
        real_takes=sum(origin == REAL for origin, _ in takes),
        synthetic_takes=sum(origin == SYNTHETIC for origin, _ in takes),
        misses=misses(range(len(positives))),
        miss_pct_by_seed=[pct(seed.mean()) for seed in own],
        false_alarms=rate_of(alarms, outcomes[plan.name][0].hours, target_an_hour),
        slices=[
            GroupMisses(**dict(misses(members)), column=column, group=group)
            for column in COLUMNS
            for group, members in groups_of(positives, column).items()
        ],
    )


def real_curve(arms: Sequence[Arm]) -> list[Arm]:
    return sorted((arm for arm in arms if arm.section == "curve" or arm.name == REAL), key=lambda arm: arm.real_takes)


def worth_of(arms: Sequence[Arm]) -> Worth:
    """Where the real curve, smoothed so that it only falls, passes the synthetic set's misses."""
    if len(curve := real_curve(arms)) < 2:
        return Worth(real_takes=None, statement="Train has too few real recordings of the phrase to draw a curve.")
    (share,) = (arm.misses for arm in arms if arm.name == SYNTHETIC)
    synthetic = share.pct or 0
    sizes = [arm.real_takes for arm in curve]
    misses = isotonic_regression([arm.misses.pct for arm in curve], increasing=False).x
    if (share.low_pct or 0) <= misses[-1] and misses[0] <= (share.high_pct or 0):
        return Worth(real_takes=None, statement="The test speakers are too few to tell what it is worth.")
    if synthetic <= misses[-1]:
        return Worth(
            real_takes=None, statement=f"The synthetic set is worth at least all {sizes[-1]:,} real recordings."
        )
    if synthetic > misses[0]:
        return Worth(real_takes=None, statement=f"The synthetic set is worth fewer than {sizes[0]:,} real recordings.")
    takes = round(float(np.exp(np.interp(-synthetic, -misses, np.log(sizes)))))
    return Worth(real_takes=takes, statement=f"The synthetic set is worth roughly {takes:,} real recordings.")
