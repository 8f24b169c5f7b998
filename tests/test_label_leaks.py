"""Only the words may tell the label."""

import numpy as np
import pytest
from scipy import signal
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from support import FAST_VOICE, PHRASE, all_rows

import synthgen

# The default mix of the three kinds.
CLIPS = {"positive": 450, "positive_command": 120, "confusable": 450, "speech": 0, "noise": 0}
LEADING_SAMPLES = 6400
# Three standard errors above chance, at this size.
CHANCE_AUC = 0.56


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    out = tmp_path_factory.mktemp("leaks")
    synthgen.generate(PHRASE, out, recipe={"clips": CLIPS, "rooms": {"count": 60}}, voices=[FAST_VOICE])
    return all_rows(out)


def wordless_features(row):
    audio = row["audio"]
    # Welch's method. SciPy's own function takes a hundred times as long with segments this short.
    leading_noise = signal.spectrogram(audio[:LEADING_SAMPLES], window="hann", nperseg=16, noverlap=8)[2].mean(axis=1)
    levels = [np.mean(audio**2), np.abs(audio).max(), *leading_noise]
    return [row["duration_s"], row["phrase_end_s"], row["duration_s"] - row["phrase_end_s"], *np.log10(levels)]


def separability(rows):
    labels = [row["label"] for row in rows]
    scores = cross_val_predict(
        RandomForestClassifier(100, min_samples_leaf=5, random_state=0),
        [wordless_features(row) for row in rows],
        labels,
        groups=[row["take"] for row in rows],
        cv=GroupKFold(5),
        method="predict_proba",
    )
    return roc_auc_score(labels, scores[:, 1])


def test_length_level_position_and_leading_noise_do_not_tell_positives_from_confusables(rows):
    assert separability(rows) < CHANCE_AUC


def test_the_classifier_would_notice_positives_placed_a_tenth_of_a_second_later(rows):
    assert separability([row | {"phrase_end_s": row["phrase_end_s"] + 0.1 * row["label"]} for row in rows]) > CHANCE_AUC
