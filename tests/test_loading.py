"""Reading a dataset back."""

import io
import shutil

import datasets
import numpy as np
import pytest
import soundfile
from support import FAST_VOICE, PHRASE, SMALL_RECIPE, SPLITS

import synthgen


@pytest.mark.parametrize("streaming", [False, True])
def test_load_dataset_gives_the_same_rows_as_load(dataset, tmp_path, streaming):
    opened = datasets.load_dataset(str(dataset), streaming=streaming, cache_dir=str(tmp_path))
    assert tuple(opened) == SPLITS
    assert opened["train"].features["label"].names == ["negative", "positive"]
    assert opened["train"].features["audio"].sampling_rate == 16_000
    for split in SPLITS:
        undecoded = opened[split].cast_column("audio", datasets.Audio(decode=False))
        for theirs, ours in zip(undecoded, synthgen.load(dataset, split), strict=True):
            samples, rate = soundfile.read(io.BytesIO(theirs.pop("audio")["bytes"]), dtype="float32")
            assert rate == 16_000
            assert np.array_equal(samples, ours.pop("audio"))
            assert theirs == ours


def test_load_dataset_sees_new_shards(dataset, tmp_path):
    folder = shutil.copytree(dataset, tmp_path / "data")

    def count():
        return sum(datasets.load_dataset(str(folder), cache_dir=str(tmp_path / "hub")).num_rows.values())

    assert count() == 72
    synthgen.generate(PHRASE, folder, recipe=SMALL_RECIPE, clips=78, workers=1)
    assert count() == 78


def test_a_dataset_too_small_for_every_split_still_opens(tmp_path):
    synthgen.generate(PHRASE, tmp_path / "data", clips=1, voices=[FAST_VOICE], workers=1)
    assert datasets.load_dataset(str(tmp_path / "data"), cache_dir=str(tmp_path / "hub")).num_rows == {"train": 1}


def test_load_refuses_a_dataset_that_has_lost_a_shard(dataset, tmp_path):
    folder = shutil.copytree(dataset, tmp_path / "data")
    shard = min(folder.glob("data/train-*"))
    shard.unlink()
    with pytest.raises(synthgen.SynthgenError, match=shard.name):
        synthgen.load(folder)


def test_load_suggests_the_nearest_split_or_column(dataset):
    with pytest.raises(synthgen.SynthgenError, match="'validation'"):
        synthgen.load(dataset, "valid")
    with pytest.raises(synthgen.SynthgenError, match="'label'"):
        synthgen.load(dataset, columns=["labels"])
