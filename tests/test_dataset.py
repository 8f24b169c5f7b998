"""What `generate` puts in a dataset."""

import json
from collections import Counter, defaultdict

import numpy as np
import pytest
import yaml
from support import PHRASE, ROOT, all_rows

import synthgen

KINDS = {"positive", "positive_command", "confusable", "speech", "noise"}


@pytest.fixture(scope="module")
def rows(dataset):
    return all_rows(dataset)


def test_it_holds_the_clips_asked_for(rows):
    assert len({row["id"] for row in rows}) == len(rows) == 72
    assert {row["kind"] for row in rows} == KINDS
    assert {row["engine"] for row in rows} == {"kokoro", "piper", None}
    assert {(row["origin"], row["phrase"]) for row in rows} == {("synthetic", PHRASE)}


def test_only_clips_of_the_phrase_are_positive(rows):
    for row in rows:
        assert row["label"] == row["kind"].startswith("positive") == (PHRASE in (row["text"] or ""))


def test_a_two_second_window_fits_around_every_phrase(rows):
    marked = [row for row in rows if row["kind"] not in ("speech", "noise")]
    assert marked
    for row in marked:
        assert 0 <= row["phrase_start_s"] < row["phrase_end_s"]
        assert 2 <= row["phrase_end_s"] <= row["duration_s"] - 0.2


def test_noise_runs_through_every_clip(rows):
    for row in rows:
        audio = row["audio"]
        assert audio.dtype == np.float32
        assert len(audio) / 16_000 == pytest.approx(row["duration_s"])
        assert np.abs(audio[: len(audio) // 800 * 800]).reshape(-1, 800).max(axis=1).min() > 0


def test_no_speaker_room_or_take_is_in_two_splits(rows):
    splits = defaultdict(set)
    for row in rows:
        for name in (*(row["parents"] or ()), row["room"], row["take"]):
            splits[name].add(row["split"])
    assert [name for name, found in splits.items() if name and len(found) > 1] == []


def test_a_blend_records_its_parents_and_weights(rows):
    blends = [row for row in rows if len(row["parents"] or ()) > 1]
    assert blends
    parents = defaultdict(set)
    for row in blends:
        parents[row["speaker"]].add(tuple(row["parents"]))
        speaker = json.loads(row["spec"])["utterance"]["speaker"]
        assert speaker["parents"] == row["parents"]
        assert sum(speaker["weights"]) == pytest.approx(1, abs=0.001)
    assert {len(found) for found in parents.values()} == {1}


def test_the_card_gives_counts_licences_and_the_recipe(dataset, rows):
    card = (dataset / "README.md").read_text()
    counts = Counter(row["split"] for row in rows if row["kind"] == "confusable")
    assert f"| `confusable` | {counts['train']} | {counts['validation']} | {counts['test']} |" in card
    for row in rows:
        assert row["source"] is None or (row["source"] in card and row["licence"] in card)
    assert yaml.safe_load(card.partition("rows again")[2].partition("\n")[2])["phrase"] == PHRASE


def test_nothing_names_the_machine_that_made_it(dataset, rows, cache):
    texts = [path.read_text() for path in dataset.glob("[!.]*.*")] + [row["spec"] for row in rows]
    for path in (dataset.parent, cache, ROOT):
        assert not any(str(path) in text for text in texts)


def test_the_audit_finds_only_that_there_is_no_real_test_audio(dataset):
    audit = synthgen.audit(dataset, workers=1)
    assert (audit.errors, [each.check for each in audit.warnings]) == ([], ["thin-slices", "test-hours"])
