"""Against published values, and against slow ways of working the same thing out."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import fisher_exact
from sklearn.metrics import roc_auc_score

from synthgen.comparison.audio import frechet_distance
from synthgen.evaluation import statistics
from synthgen.evaluation.firing import Timeline, Track


@pytest.mark.parametrize(
    ("events", "hours", "interval"),
    [(5, 10, (0.1623, 1.1668)), (0, 1, (0, 3.6889)), (1, 1, (0.0253, 5.5716)), (100, 100, (0.8136, 1.2163))],
)
def test_poisson_intervals_are_garwoods(events, hours, interval):
    assert statistics.poisson_interval(events, hours) == pytest.approx(interval, abs=1e-4)


def interval_of(missed, speakers):
    return statistics.share_interval(*statistics.by_speaker(missed, list(map(str, speakers))))


def test_one_clip_each_gives_clopper_and_pearsons_interval():
    assert interval_of([1] * 5 + [0] * 15, range(20)) == pytest.approx((0.0866, 0.4910), abs=0.04)
    assert statistics.binomial_interval(5, 20) == pytest.approx((0.0866, 0.4910), abs=1e-4)


def test_more_clips_by_the_same_people_do_not_narrow_an_interval():
    low, high = interval_of(np.repeat([1] * 10 + [0] * 30, 50), np.repeat(range(40), 50))
    assert (low, high) == pytest.approx((0.125, 0.39), abs=0.026)


def test_no_misses_is_not_certainty():
    assert interval_of([0] * 200, np.repeat(range(10), 20)) == pytest.approx((0, 0.3085), abs=1e-4)


def test_one_miss_is_no_surer_than_none():
    assert interval_of([1] + [0] * 199, np.repeat(range(10), 20))[1] == pytest.approx(0.3085, abs=1e-4)
    none = np.zeros((1, 10))
    assert statistics.difference_interval(none, none, np.ones(10)) == pytest.approx((-0.3085, 0.3085), abs=1e-4)


def test_one_person_is_not_a_failing_group():
    assert not statistics.worse_than_chance({"one": np.ones(1), "others": np.zeros(200)})


def test_a_difference_is_paired_by_speaker_and_counts_the_seeds():
    missed, clips = np.tile([1.0, 0.0], 20), np.ones(40)
    assert statistics.resampled_interval(missed[None], clips, missed[None]) == (0, 0)
    low, high = statistics.resampled_interval(np.array([missed, 0 * missed]), clips, missed[None])
    assert low < -0.45
    assert high == 0


@pytest.mark.parametrize(("bad", "others"), [(6, 2), (4, 3), (9, 10), (2, 0), (5, 1)])
def test_two_groups_are_told_apart_as_by_fishers_exact_test(bad, others):
    groups = {"small": np.arange(12.0) < bad, "large": np.arange(40.0) < others}
    p_value = fisher_exact([[bad, 12 - bad], [others, 40 - others]], alternative="greater").pvalue
    expected = {"small"} if 2 * p_value < 0.05 else set()
    assert statistics.worse_than_chance({name: each * 1.0 for name, each in groups.items()}) == expected


def test_a_very_bad_group_does_not_hide_a_bad_one():
    groups = {"worst": np.ones(40), "bad": (np.arange(20) < 7) * 1.0, "good": (np.arange(60) < 2) * 1.0}
    assert statistics.worse_than_chance(groups) == {"worst", "bad"}


def test_groups_that_are_alike_are_seldom_called_worse():
    dice = np.random.default_rng(0)
    trials = [{name: (dice.random(20) < 0.2) * 1.0 for name in "abcd"} for _ in range(100)]
    assert sum(bool(statistics.worse_than_chance(groups)) for groups in trials) <= 7


def test_separation_of_two_normal_distributions():
    wanted, unwanted = np.random.default_rng(0).normal([[2], [0]], 1, (2, 20_000))
    area, equal_error = statistics.separation(wanted, unwanted)
    assert area == pytest.approx(roc_auc_score([1] * 20_000 + [0] * 20_000, [*wanted, *unwanted]))
    assert equal_error == pytest.approx(0.1587, abs=0.005)
    assert statistics.separation(np.ones(5), np.zeros(5)) == (1, 0)
    assert statistics.separation(np.ones(5), np.ones(5)) == (0.5, 0.5)


def test_frechet_distance_of_known_gaussians():
    first, second = np.random.default_rng(0).normal(size=(2, 20_000, 3))
    # For each dimension, the means' difference squared and the deviations' difference squared.
    assert frechet_distance(first, 3 * second + 1) == pytest.approx(3 * (1 + 4), rel=0.03)


def firings_of_a_device(scores, threshold, patience, pause_steps):
    fired, run = [], 0
    for step, score in enumerate(scores):
        run = run + 1 if score >= threshold else 0
        if run >= patience and (not fired or step - fired[-1] >= pause_steps):
            fired.append(step)
    return fired


@given(
    clips=st.lists(st.lists(st.integers(0, 5), min_size=4, max_size=30), min_size=1, max_size=4),
    patience=st.integers(1, 4),
    pause_steps=st.integers(0, 12),
    allowed=st.integers(0, 6),
)
def test_the_threshold_is_the_lowest_at_which_a_device_keeps_to_the_target(clips, patience, pause_steps, allowed):
    tracks = [Track(0.08 * np.arange(len(clip)), np.array(clip, float), 1).sustained(patience) for clip in clips]
    timeline = Timeline(tracks, 0.08 * pause_steps)

    def expected(threshold):
        each = [firings_of_a_device(clip, threshold, patience, pause_steps) for clip in clips]
        return [(clip, step) for clip, steps in enumerate(each) for step in steps]

    threshold = timeline.threshold_for(allowed)
    assert [(each.clip, round(each.time_s / 0.08)) for each in timeline.firings(threshold)] == expected(threshold)
    assert len(expected(threshold)) <= allowed
    assert len(expected(threshold - 0.5)) > allowed or expected(threshold) == expected(-1)
