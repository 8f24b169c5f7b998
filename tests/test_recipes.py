"""Recipe files, their schema, and dry runs."""

import json
import os
import resource

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import PHRASE, ROOT, refusal, run

import synthgen
from synthgen.pipeline.pool import ONE_THREAD

CLEAN = "phrase: hey juniper\nclips: 200\nsplits:\n  test: 0.2\n"


def planned(recipe, phrase=None, **options):
    return synthgen.generate(phrase, recipe=recipe, dry_run=True, **options)


def saved(folder, content, name="recipe.yaml"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(("name", "clips"), [("quick", 600), ("standard", 15_000), ("large", 100_000), (None, 15_000)])
def test_built_in_sizes(name, clips):
    assert planned(name, PHRASE).new_clips == clips


def test_a_file_needs_only_a_phrase(tmp_path):
    assert planned(saved(tmp_path, "phrase: hey juniper")) == planned("standard", PHRASE)


def test_a_file_extends_its_neighbour_and_options_win(tmp_path):
    saved(tmp_path, "extends: quick\nphrase: hello there", "base.yaml")
    child = saved(tmp_path, "extends: base.yaml\nclips: {noise: 0}")
    assert (planned(child).phrase, planned(child).new_clips) == ("hello there", 588)
    assert planned(child, PHRASE, clips=10).new_clips == 10
    assert planned(child, PHRASE).phrase == PHRASE


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n\r\n"),
        "# Mine\n---\nPhrase: 'Hey, Juniper!'\nCLIPS: '200'\nLang: en_US\nSplits: {Test: .2}\nrooms:\n",
        json.dumps(yaml.safe_load(CLEAN)),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, typed):
    assert planned(saved(tmp_path, typed)) == planned(saved(tmp_path, CLEAN, "clean.yaml"))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("noise:\n  snr: [0, 10]", "Did you mean 'noise.snr_db'"),
        ("snr_db: [0, 10]", "Indent it"),
        ("noise:\n  snr_db: [10, 0]", "lower end first"),
        ("noise:\n  snr_db: 0-15", r"\[low, high\]"),
        ("seed: 1\nseed: 2", "line 2.*set twice"),
        ("clips: many", "whole number"),
        ("clips: 5000001", "5,000,000"),
        ("rooms:\n  presets: [kitchn]", "Did you mean 'kitchen'"),
        ("extends: quik", "Did you mean 'quick'"),
        ("extends: recipe.yaml", "extends itself"),
        ("seed: !!python/object/apply:os.getpid []", "line 1"),
        ("seed: " + "[" * 5000, "nested too deeply"),
        ("hey juniper", "must hold settings"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, content, said):
    with pytest.raises(synthgen.SynthgenError, match=said):
        planned(saved(tmp_path, content), PHRASE)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("phrase: " + "a" * 2_000_000, "over the limit"),
        ("rooms: {presets: [" + "car, " * 150_000 + "]}", "over 10,000 values"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "alias"),
        ("seed: " + "{a: " * 200_000, "nested too deeply"),
        ("{clips: 5000000, clips_per_shard: 1}", "Raise clips_per_shard"),
    ],
    ids=["bytes", "values", "aliases", "nesting", "shards"],
)
def test_an_absurd_file_is_refused_under_a_memory_cap(tmp_path, content, said):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500_000_000, 500_000_000))

    arguments = ["generate", PHRASE, "--recipe", saved(tmp_path, content), "--out", tmp_path / "data"]
    assert said in refusal(*arguments, preexec_fn=cap, env=os.environ | ONE_THREAD)


def test_an_absurd_recipe_from_python_is_refused():
    endless, wide = {}, ["car"]
    endless["rooms"] = endless
    for _ in range(5):
        wide = [wide] * 1000
    for recipe, said in [(endless, "nested too deeply"), ({"rooms": {"presets": wide}}, "10,000 values")]:
        with pytest.raises(synthgen.SynthgenError, match=said):
            planned(recipe, PHRASE)
    with pytest.raises(synthgen.SynthgenError, match="10,000 values"):
        planned("standard", PHRASE, exclude=["word"] * 10_000)


@settings(max_examples=25)
@given(total=st.integers(1, 3000), more=st.integers(1, 50))
def test_no_count_falls_as_the_total_rises(total, more):
    smaller, larger = (planned("standard", PHRASE, clips=clips).clips for clips in (total, total + more))
    assert sum(sum(counts.values()) for counts in smaller.values()) == total
    assert all(larger[split][kind] >= count for split in smaller for kind, count in smaller[split].items())


def test_a_small_dataset_grows_in_the_default_mix(dataset):
    standard = planned("standard", PHRASE).clips
    assert planned(dataset, clips=15_000).clips == standard
    assert synthgen.generate(out=dataset, clips=15_000, dry_run=True).clips == standard


def test_a_dry_run_prints_the_cost_and_makes_nothing(tmp_path):
    printed = run("generate", PHRASE, "--out", tmp_path / "data", "--dry-run").stdout
    assert all(part in printed for part in ("positive_command", "15,000 clips", "hours", "MB", "minutes"))
    assert not (tmp_path / "data").exists()


def test_a_dry_run_foresees_hours_and_disk(dataset):
    made = synthgen.generate(out=dataset, recipe=dataset / "recipe.yaml")
    foreseen = planned(dataset / "recipe.yaml")
    assert foreseen.hours == pytest.approx(made.hours, rel=0.1)
    assert foreseen.size_mb == pytest.approx(made.size_mb, rel=0.2)


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "recipes/schema.json").read_text()) == json.loads(run("schema").stdout)


def test_the_schema_admits_real_recipes_and_no_misspelt_key(dataset):
    for path in [*ROOT.glob("recipes/**/*.yaml"), dataset / "recipe.yaml"]:
        jsonschema.validate(yaml.safe_load(path.read_text()), synthgen.schema())
        # That one would have to ask the hub who its speakers are.
        assert path.stem == "many-speakers" or planned(path, PHRASE).new_clips
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"noise": {"snr": 3}}, synthgen.schema())
