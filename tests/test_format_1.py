"""A stored dataset and recipe of format 1, which every later release must open. Never make the files again."""

import hashlib
import io
import shutil
from collections import Counter

import datasets
import pytest
import soundfile
import yaml
from support import ROOT, all_rows

import synthgen
from synthgen.core.recipe import flattened
from synthgen.core.recipe_file import load_recipe

STORED = ROOT / "tests/data/format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED, tmp_path / "data")


def test_its_rows_are_whole(folder):
    rows = all_rows(folder)
    assert Counter((row["split"], row["origin"], row["batch"], row["kind"]) for row in rows) == {
        ("train", "synthetic", 0, "positive"): 1,
        ("train", "synthetic", 0, "positive_command"): 1,
        ("train", "synthetic", 0, "confusable"): 1,
        ("train", "synthetic", 0, "speech"): 1,
        ("train", "synthetic", 0, "noise"): 1,
        ("train", "synthetic", 2, "positive"): 1,
        ("test", "real", 1, "noise"): 1,
    }
    assert hashlib.sha256(b"".join(row["audio"].tobytes() for row in rows)).hexdigest()[:16] == "89386c3c32c6774d"
    assert synthgen.audit(folder, workers=1).errors == []


def test_datasets_opens_it(folder, tmp_path):
    opened = datasets.load_dataset(str(folder), cache_dir=str(tmp_path / "hub"))
    row = opened["train"].cast_column("audio", datasets.Audio(decode=False))[0]
    assert sum(opened.num_rows.values()) == len(all_rows(folder, ["id"]))
    assert soundfile.info(io.BytesIO(row["audio"]["bytes"])).duration == pytest.approx(row["duration_s"], abs=0.01)


def test_its_recipe_keeps_every_value():
    written = flattened(yaml.safe_load((STORED / "recipe.yaml").read_bytes()))
    assert written["version"] == 1
    assert written.items() <= flattened(load_recipe(STORED / "recipe.yaml", {}).model_dump(mode="json")).items()


def test_it_can_be_changed_and_grown(folder):
    assert synthgen.generate(out=folder).new_clips == 0
    assert synthgen.remove(folder, "topup-2") == 1
    assert (
        synthgen.generate(out=folder, recipe={"extends": str(folder), "clips": {"speech": 2}}, workers=1).new_clips == 1
    )
    assert synthgen.audit(folder, workers=1).errors == []
