"""Who speaks in a full-size dataset, and how. Plans are enough for this, and far quicker than audio."""

import re
from collections import Counter, defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import FAST_VOICE, PHRASE, ROOT, SPLITS, all_rows, only

import synthgen
from synthgen.core.plan import bare
from synthgen.phrases.sound_changes import changed, parse_change
from synthgen.pipeline.layout import Layout
from synthgen.pipeline.planner import Planner
from synthgen.plugin import blended
from synthgen.speakers.accents import checked_accent, known_accents
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio
from synthgen.workflows.request import resolve_request


def planned(phrase=PHRASE, **options):
    """The split and first clip of every take."""
    recipe = resolve_request(phrase, options)
    voices = select_voices(recipe.voices, recipe.lang)
    planner = Planner(recipe, voices, Studio({voice.model for voice in voices}).embedding, progress=False)
    slots = (slot for split in SPLITS for shard in Layout.of_growth(recipe, None, split).shards() for slot in shard)
    return [(slot.split, planner.plan(slot)[0]) for slot in slots if slot.kind != "noise"]


def marked(utterance):
    return "".join(bare(utterance.phones[slice(*utterance.marked)]))


@pytest.fixture(scope="module")
def standard():
    return planned()


def test_standard_has_300_blended_speakers_of_at_most_10_takes_who_say_negatives_too(standard):
    kinds = defaultdict(list)
    for _, plan in standard:
        if len(plan.utterance.speaker.parents) > 1:
            kinds[plan.utterance.speaker.name].append(plan.kind)
    assert max(map(len, kinds.values())) <= 10
    assert sum({"positive", "confusable", "speech"} <= set(each) for each in kinds.values()) >= 300


def test_standard_has_every_accent_and_no_parent_in_two_splits(standard):
    accents = {plan.utterance.speaker.accent for _, plan in standard}
    assert accents > {each.name for each in synthgen.voices(engine="simulated")}
    assert len(accents) > 20
    dealt = {(parent, split) for split, plan in standard for parent in plan.utterance.speaker.parents}
    assert len(dealt) == len({parent for parent, _ in dealt})


def test_no_negative_holds_any_accented_positive(standard):
    positives = {marked(plan.utterance) for _, plan in standard if plan.kind.startswith("positive")}
    negatives = ["".join(bare(plan.utterance.phones)) for _, plan in standard if not plan.kind.startswith("positive")]
    assert len(positives) > 50
    assert list(filter(re.compile("|".join(positives)).search, negatives)) == []


def test_an_accents_tapped_r_never_becomes_a_t():
    plans = planned("hey siri", voices=[FAST_VOICE], accents=["hindi", "spanish", "japanese"], clips=600)
    said = {marked(plan.utterance) for _, plan in plans if plan.kind == "positive"}
    assert said
    assert not any("t" in each for each in said)


def is_alone(utterance):
    """With nothing after it but its last mark."""
    return utterance.marked == (0, len(utterance.phones) - 1)


def test_near_misses_are_said_alone_only_outside_train(standard):
    nearest = [
        (split, plan.utterance)
        for split, plan in standard
        if plan.phoneme_edits in (1, 2) and plan.confusable_kind == "word"
    ]
    assert {split for split, utterance in nearest if is_alone(utterance)} == {"validation", "test"}
    assert sum(split == "train" for split, _ in nearest) > 50


def test_an_unstressed_ending_is_never_said_alone_but_the_last_word_is(standard):
    parts = [plan.utterance for _, plan in standard if plan.confusable_kind == "part"]
    stressed = defaultdict(list)
    for each in parts:
        stressed["ˈ" in "".join(each.phones[slice(*each.marked)])].append(is_alone(each))
    assert set(stressed[False]) == {False}
    assert set(stressed[True]) == {False, True}


@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_a_share_of_what_starts_as_the_phrase_does_is_said_alone(share):
    settings = {"same_start_alone_share": share, "least_edits_alone": 0, "include": ["hey jennifer lopez"]}
    recipe = only(confusable=600) | {"confusables": settings, "speech": {"lead_in_share": 0}}
    said = defaultdict(list)
    for split, plan in planned(recipe=recipe, voices=[FAST_VOICE], accents=["native"]):
        if split == "train" and marked(plan.utterance).startswith("heɪ"):
            said[plan.confusable_kind == "own"].append(is_alone(plan.utterance))
    assert np.mean(said[False]) == pytest.approx(share, abs=0.08)
    assert np.mean(said[True]) > 0.7


def test_another_scene_seed_gives_the_same_takes_in_other_scenes():
    first, second = (planned(recipe={"scene_seed": seed}, voices=[FAST_VOICE], clips=60) for seed in (0, 1))
    for (_, one), (_, other) in zip(first, second, strict=True):
        assert one.utterance == other.utterance
        assert one.scene != other.scene


def test_quotas_are_met_closely_by_few_speakers():
    quotas = {
        "accents": {"hindi": 3, "Scottish": 1},
        "genders": {"female": 1, "male": 4},
        "ages": {"child": 0, "older": 83},
    }
    recipe = only(positive=100) | {"voices": quotas | {"takes_per_speaker": 1}, "splits": {"validation": 0, "test": 0}}
    speakers = [plan.utterance.speaker for _, plan in planned(recipe=recipe, voices=["kokoro"])]
    assert Counter(each.accent for each in speakers) == pytest.approx({"hindi": 75, "scottish": 25}, abs=3)
    assert Counter(each.age_band for each in speakers) == pytest.approx({"adult": 50, "older": 50}, abs=3)
    assert sum(each.parents[0][1] == "m" for each in speakers) == pytest.approx(80, abs=3)
    assert any(each.parents[0][0] == "h" for each in speakers)


@given(seed=st.integers(0, 1000), lead=st.floats(0.5, 1.35))
def test_a_spherical_blend_keeps_the_length_and_turns_by_its_weight(seed, lead):
    first, second = (each / np.linalg.norm(each) for each in np.random.default_rng(seed).standard_normal((2, 64)))
    blend = blended([first, second], [lead, 1 - lead], "spherical")
    assert np.linalg.norm(blend) == pytest.approx(1, abs=1e-5)
    assert np.arccos(blend @ second) == pytest.approx(lead * np.arccos(first @ second), abs=1e-3)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (["z > s / _ #"], "s t ˈɑːɹ s , z ˈuː"),
        (["∅ > e / # _ s C"], "e s t ˈɑːɹ z , z ˈuː"),
        (["∅ > ə / C _ #", "ɑːɹ > a r"], "s t ˈa r z ə , z ˈuː"),
        (["s z > z s", "z > ∅"], "z t ˈɑːɹ s , s ˈuː"),
        (["t > ∅ / s,f _ V"], "s ˈɑːɹ z , z ˈuː"),
    ],
)
def test_rules(rules, said):
    assert changed(("s", "t", "ˈɑːɹ", "z", ",", "z", "ˈuː"), list(map(parse_change, rules))) == tuple(said.split())


def test_an_accent_of_ones_own_is_spoken_but_never_takes_a_listed_negative(tmp_path):
    (tmp_path / "My Town.yaml").write_text('source: my ears\nespeak: en-gb\nrules:\n  "p > k / V _ V": 1\n')
    voices = {"names": FAST_VOICE, "accent_files": str(tmp_path / "My Town.yaml"), "accents": ["my town"]}
    recipe = only(positive=8, confusable=1) | {"voices": voices, "speech": {"lead_in_share": 0}}
    synthgen.generate(PHRASE, tmp_path / "data", recipe=recipe, workers=1)
    rows = [row for row in all_rows(tmp_path / "data") if row["label"]]
    assert {row["accent"] for row in rows} == {"my-town"}
    assert "h eɪ dʒ uː n ɪ k ə" in {row["phonemes"] for row in rows}
    plans = planned(recipe=recipe, include=["/heɪ ˈdʒuːnɪkɚ/"])
    assert {marked(plan.utterance) for _, plan in plans if plan.kind == "positive"} == {"heɪdʒuːnɪpə"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("espeak: en-gb", "source"),
        ('source: me\nespeak: en-gb\nrules: {"p > 7": 1}', "'7' is not IPA"),
        ('source: me\nespeak: en-us\nrules: {"th > t": 1}', "en-us has no phone 'th'"),
        ("source: me\nespeak: en-gb\nvoices: [spanish]", "'spanish' under `voices`"),
    ],
)
def test_a_bad_accent_file_is_refused(tmp_path, content, cause):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(synthgen.SynthgenError, match=cause):
        synthgen.generate(PHRASE, recipe={"voices": {"accent_files": [str(tmp_path / "mine.yaml")]}}, dry_run=True)


def test_children_are_higher_and_a_call_is_brighter_than_a_soft_voice(tmp_path):
    def centroid_hz(name, **settings):
        recipe = only(positive=6) | {"noise": {"snr_db": 60}} | settings
        synthgen.generate(
            PHRASE, tmp_path / name, recipe=recipe, voices=[FAST_VOICE], accents=["native"], recogniser=False, workers=1
        )
        power = sum(
            np.abs(np.fft.rfft(row["audio"] / row["audio"].std(), 80_000)) ** 2 for row in all_rows(tmp_path / name)
        )
        return np.exp(np.average(np.log(np.arange(1, len(power)) / 5), weights=power[1:]))

    def manner(name):
        return {
            "manners": dict.fromkeys(["plain", "calling", "soft", "tired", "questioning", "clipped"], 0) | {name: 1}
        }

    assert centroid_hz("call", speech=manner("calling")) > 1.2 * centroid_hz("soft", speech=manner("soft"))
    ages = {"child": 0, "adult": 0, "older": 0}
    child, adult = (centroid_hz(age, voices={"ages": ages | {age: 1}}) for age in ("child", "adult"))
    assert child > 1.1 * adult


def test_the_built_in_accents_pass_the_checks_on_users_files():
    paths = sorted((ROOT / "voices/accents").glob("*.yaml"))
    assert {path.stem: checked_accent(path, 0) for path in paths} == known_accents()
