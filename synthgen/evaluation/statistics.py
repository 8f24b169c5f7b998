"""Intervals, all at 95%, and tests. People are what is sampled: one person's clips fail together."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

TAILS = (0.025, 0.975)
RESAMPLES, RESAMPLES_AT_ONCE = 2000, 250
SHUFFLES = 4000
# The share of the groups called worse that may be so by chance.
FALSE_DISCOVERIES = 0.05
# One or two people are not a group, however they fare.
FEWEST_TESTED_SPEAKERS = 3

Interval = tuple[float, float]
Counts = NDArray[np.float64]


def poisson_interval(events: float, hours: float) -> Interval:
    """Garwood's exact interval, in events an hour."""
    low = stats.gamma.ppf(TAILS[0], events) if events else 0
    return float(low / hours), float(stats.gamma.ppf(TAILS[1], events + 1) / hours)


def binomial_interval(events: float, trials: float) -> Interval:
    """Clopper and Pearson's exact interval."""
    low = stats.beta.ppf(TAILS[0], events, trials - events + 1) if events else 0
    high = stats.beta.ppf(TAILS[1], events + 1, trials - events) if events < trials else 1
    return float(low), float(high)


def by_speaker(events: ArrayLike, speakers: Sequence[str]) -> tuple[Counts, Counts]:
    """Each speaker's events, in a row for each seed, and each speaker's clips."""
    _, number = np.unique(speakers, return_inverse=True)
    counts = [np.bincount(number, seed) for seed in np.atleast_2d(np.asarray(events, float))]
    return np.array(counts, float), np.bincount(number).astype(float)


def share_interval(events: Counts, clips: Counts) -> Interval:
    """By resampling, widened to the exact interval. Events are seeds by speakers."""
    share = float(events.mean(0).sum() / clips.sum())
    (low, high), exact = resampled_interval(events, clips), binomial_interval(share * clips.sum(), clips.sum())
    return min(low, exact[0], 1 - _unseen_share(clips)), max(high, exact[1], _unseen_share(clips))


def difference_interval(events: Counts, less: Counts, clips: Counts) -> Interval:
    """On the same speakers."""
    low, high = resampled_interval(events, clips, less)
    middle = float((events.mean(0) - less.mean(0)).sum() / clips.sum())
    return min(low, max(-1, middle - _unseen_share(clips))), max(high, min(1, middle + _unseen_share(clips)))


def _unseen_share(clips: Counts) -> float:
    """Resampling knows only the speakers that it has. This many people could be unlike all of them."""
    return binomial_interval(0, len(clips))[1]


def resampled_interval(events: Counts, clips: Counts, less: Counts | None = None) -> Interval:
    """Of a share, or of its difference from another on the same speakers. Each side's seeds are resampled too."""
    dice, shares = np.random.default_rng(0), []

    def mean_of_drawn_seeds(side: Counts) -> Counts:
        return dice.multinomial(len(side), [1 / len(side)] * len(side), RESAMPLES_AT_ONCE) @ side / len(side)

    for _ in range(RESAMPLES // RESAMPLES_AT_ONCE):
        drawn = dice.integers(len(clips), size=(RESAMPLES_AT_ONCE, len(clips)))
        counts = mean_of_drawn_seeds(events) - (0 if less is None else mean_of_drawn_seeds(less))
        shares.append(np.take_along_axis(counts, drawn, 1).sum(1) / clips[drawn].sum(1))
    low, high = np.quantile(shares, TAILS)
    return float(low), float(high)


def worse_than_chance(groups: Mapping[str, Counts]) -> set[str]:
    """The groups whose speakers, each given by their share of misses, miss more than the other groups' do.

    Those found are set aside and the rest compared again, or one bad group would hide the next.
    """
    worse: set[str] = set()
    while len(rest := [name for name in groups if name not in worse]) > 1:
        tested = [name for name in rest if len(groups[name]) >= FEWEST_TESTED_SPEAKERS]
        p_values = [_p_worse(groups[name], np.concatenate([groups[n] for n in rest if n != name])) for name in tested]
        adjusted = stats.false_discovery_control(p_values) if tested else []
        if not (found := {name for name, p in zip(tested, adjusted, strict=True) if p <= FALSE_DISCOVERIES}):
            break
        worse |= found
    return worse


def _p_worse(group: Counts, others: Counts) -> float:
    """How often as many speakers, drawn at random from all, would miss as much."""
    shares, speakers = np.unique(np.concatenate([group, others]), return_counts=True)
    drawn = np.random.default_rng(0).multivariate_hypergeometric(speakers, len(group), SHUFFLES)
    return float((np.sum(drawn @ shares >= group.sum() - 1e-9) + 1) / (SHUFFLES + 1))


def separation(wanted: Counts, unwanted: Counts) -> tuple[float, float]:
    """The area under the ROC curve, and the equal error rate, of two sets of scores."""
    area = stats.mannwhitneyu(wanted, unwanted).statistic / (len(wanted) * len(unwanted))
    thresholds = np.concatenate([np.unique(np.concatenate([wanted, unwanted])), [np.inf]])
    missed = np.searchsorted(np.sort(wanted), thresholds) / len(wanted)
    accepted = 1 - np.searchsorted(np.sort(unwanted), thresholds) / len(unwanted)
    return float(area), float(np.interp(0, missed - accepted, missed))
