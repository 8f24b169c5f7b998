"""What a top-up plans, without making any audio."""

import pytest
from support import PHRASE

from synthgen.core.plan import bare
from synthgen.core.recipe_file import load_recipe
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.pipeline.layout import Layout
from synthgen.pipeline.neighbours import ALONE, Neighbours
from synthgen.pipeline.planner import Planner
from synthgen.remedies.aims import aims_for
from synthgen.remedies.labels import our_name
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio
from synthgen.workflows.request import resolve_request


@pytest.mark.parametrize(
    ("column", "label", "name"),
    [
        ("accent", "Indian English", "hindi"),
        ("accent", "HINDI", "hindi"),
        ("accent", "en-IN", "hindi"),
        ("accent", "India and South Asia (India, Pakistan, Sri Lanka)", "hindi"),
        ("accent", "West Indies and Bermuda (Bahamas, Bermuda, Jamaica, Trinidad)", "caribbean"),
        ("accent", "West Indian", "caribbean"),
        ("accent", "hongkong", "cantonese"),
        ("accent", "England English", "received-pronunciation"),
        ("accent", "northern-english", "northern-english"),
        ("accent", "Latin American", "spanish"),
        ("accent", "L1 mandarin", "mandarin"),
        ("accent", "bulgarian", "slavic"),
        ("accent", "english-us", "native"),
        ("accent", "United States English", "native"),
        ("accent", "native Spanish speaker", "spanish"),
        ("accent", "non-native", None),
        ("accent", "Non-American", None),
        ("accent", "Chinese American", None),
        ("age_band", "Up to 12", "child"),
        ("age_band", "group 16-40", "adult"),
        ("accent", "Northern Irish", None),
        ("accent", "Australian English", None),
        ("accent", "born in Kenya", None),
        ("accent", "english", None),
        ("age_band", "50 and over", "older"),
        ("age_band", "under 25", "adult"),
        ("age_band", "under 12", "child"),
        ("age_band", "25-49", "adult"),
        ("age_band", "seventies", "older"),
        ("gender", "Women", "female"),
        ("device", "telephone+mp3", "telephone"),
        ("device", "microphone", None),
    ],
)
def test_labels_find_our_names(column, label, name):
    assert our_name(column, label) == name


def plans_of(recipe, layout, neighbours=ALONE):
    voices = select_voices(recipe.voices, recipe.lang)
    planner = Planner(recipe, voices, Studio({voice.model for voice in voices}).embedding, False, neighbours)
    return [plan for slots in layout.shards() for slot in slots for plan in planner.plan(slot)]


@pytest.fixture(scope="module")
def us_only():
    voices = [voice.name for voice in select_voices(resolve_request(PHRASE, {}).voices, "en") if voice.name[0] == "a"]
    return resolve_request(PHRASE, {"voices": voices, "accents": ["native"], "clips": 450})


@pytest.fixture(scope="module")
def indian(us_only):
    (aim,), _ = aims_for([("accent", "Indian English")], us_only)
    return load_recipe(us_only.model_dump(), aim.settings)


def test_a_top_up_brings_the_accents_own_voices_and_nothing_held_out(us_only, indian):
    def used(plans):
        rooms = {plan.scene.room.name for plan in plans if plan.scene.room}
        return rooms | {parent for plan in plans if plan.utterance for parent in plan.utterance.speaker.parents}

    added = used(plans_of(indian, Layout.of_top_up(indian, 1)))
    assert {"hf_alpha", "hm_omega"} <= added
    for split in ("validation", "test"):
        assert added.isdisjoint(used(plans_of(us_only, Layout.of_growth(us_only, None, split))))


def test_no_new_accent_says_the_phrase_as_a_stored_negative(indian):
    def forms(neighbours):
        plans = plans_of(indian, Layout.of_top_up(indian, 1), neighbours)
        return {bare(plan.utterance.phones[slice(*plan.utterance.marked)]) for plan in plans if plan.kind == "positive"}

    # Those that the label rule would not know for the phrase.
    phrase = WakePhrase(indian)
    strange = {form for form in forms(ALONE) if not phrase.heard_in(form, "en-gb")}
    assert strange
    assert strange.isdisjoint(forms(Neighbours(negatives=tuple(("ʒ", *form, "ʒ") for form in strange))))
