"""Each fault that `audit` looks for is planted, and found."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pyarrow.parquet as pq
import pytest
from recordings import burst, flac, folder_of, people
from support import PHRASE, SPLITS, run

import synthgen
from synthgen.core.audio import decode_flac
from synthgen.core.clip import Clip
from synthgen.shards.manifest import read_manifest
from synthgen.shards.reader import stored_rows
from synthgen.shards.rejects import Rejects
from synthgen.shards.shard import shard_content


def found(folder, **options):
    audit = synthgen.audit(folder, workers=1, **options)
    return {(each.level, each.check) for each in audit.errors + audit.warnings}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """Real rows with nothing wrong: 80 people who each give a positive and a negative."""
    folder = tmp_path_factory.mktemp("sound")
    rows = people(80, kind="positive", text=PHRASE) + people(80, kind="confusable", text="hey jupiter")
    synthgen.add(folder / "data", folder_of(folder / "in", rows), recogniser=False, workers=1)
    return folder / "data"


@pytest.fixture
def data(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "data")


def plant(folder, change, splits=SPLITS):
    """Rewrites the shards as synthgen itself would have, so that only the planted fault shows."""
    for path in read_manifest(folder).shard_paths(folder, *splits):
        clips = [Clip(flac=row.pop("audio")["bytes"], **row) for row in stored_rows([path])]
        changed = [replace(clip, **change(number, clip)) for number, clip in enumerate(clips)]
        path.write_bytes(shard_content(changed, Rejects()))


def first(**changes):
    return lambda number, clip: {} if number else changes


def positives(change):
    return lambda number, clip: change(clip) if clip.label else {}


def test_a_sound_dataset_has_only_too_few_hours(data):
    assert found(data) == {("warning", "test-hours")}
    assert [run("audit", data, "--workers", 1, *more).returncode for more in ([], ["--strict"])] == [0, 1]


SYNTHETIC = {"origin": "synthetic"}
BOTH, TRAIN = ("train", "test"), ("train",)
FAULTS = [
    (first(speaker="Twice"), BOTH, "error", "shared-speakers"),
    (first(parents=["af_heart"], **SYNTHETIC), BOTH, "error", "shared-speakers"),
    (first(room="hall-1", noise="fan/1"), BOTH, "error", "shared-rooms"),
    (first(noise="recording/rain.wav"), BOTH, "error", "shared-noise"),
    (first(flac=flac(burst(999))), BOTH, "error", "shared-audio"),
    (first(take="one"), BOTH, "error", "shared-audio"),
    (first(speaker=None), TRAIN, "warning", "unknown-speakers"),
    (first(label=0, kind="speech", text="oh hay Juniper, hi"), TRAIN, "error", "phrase-in-negative"),
    (first(kind="speech"), TRAIN, "error", "labels"),
    (first(phrase_end_s=9.0), TRAIN, "error", "labels"),
    (first(flac=flac(np.zeros(32_000))), TRAIN, "error", "silent"),
    (first(flac=flac(np.clip(burst(1) * 50, -1, 1))), TRAIN, "warning", "clipped"),
    (first(label=0, kind="speech", text=None, spec="{}"), TRAIN, "warning", "unsearched"),
    (first(accent="welsh"), ("test",), "warning", "thin-slices"),
    (positives(lambda clip: {"device": "studio"}), TRAIN, "warning", "shortcut"),
    (positives(lambda clip: SYNTHETIC), TRAIN, "warning", "shortcut"),
    (lambda _, clip: SYNTHETIC | {"flac": flac(decode_flac(clip.flac) / (1 + clip.label))}, TRAIN, "error", "shortcut"),
    (lambda _, clip: SYNTHETIC | {"phrase_end_s": 1.3 + clip.label / 10}, TRAIN, "error", "shortcut"),
]


@pytest.mark.parametrize(("change", "splits", "level", "check"), FAULTS)
def test_a_planted_fault_is_found_and_nothing_else(data, change, splits, level, check):
    plant(data, change, splits)
    assert found(data, fix_card=True) == {(level, check), ("warning", "test-hours")}


def drop_a_column(shard):
    footer = pq.read_metadata(shard).metadata
    pq.write_table(
        pq.read_table(shard).drop_columns("doubt").replace_schema_metadata({b"synthgen": footer[b"synthgen"]}), shard
    )


def flip_a_byte(shard):
    content = bytearray(shard.read_bytes())
    content[len(content) // 2] ^= 1
    shard.write_bytes(content)


@pytest.mark.parametrize(
    "harm",
    [
        lambda shard: shard.unlink(),
        lambda shard: shard.write_bytes(shard.read_bytes()[:-100]),
        flip_a_byte,
        drop_a_column,
        lambda shard: shutil.copy(shard, shard.with_name("train-copy.parquet")),
    ],
)
def test_damage_to_a_shard_is_an_error(data, harm):
    harm(next(data.glob("data/train-*")))
    result = run("audit", data, "--format", "json", "--workers", 1)
    assert result.returncode == 1
    assert "shards" in {each["check"] for each in json.loads(result.stdout)["errors"]}


def test_the_card_may_be_added_to_but_must_match(data):
    card = (data / "README.md").read_text()
    (data / "README.md").write_text(card + "\nThanks to all who spoke.\n")
    assert ("error", "card") not in found(data)
    (data / "README.md").write_text(card.replace("| `positive` | 48 |", "| `positive` | 480 |"))
    assert ("error", "card") in found(data)


def test_a_change_to_a_frozen_test_split_is_an_error(data):
    synthgen.freeze(data)
    plant(data, first(gender="male"), ["test"])
    assert ("error", "frozen") in found(data)
