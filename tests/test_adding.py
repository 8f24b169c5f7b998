"""Real recordings going into a dataset, and out again."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from collections import Counter

import datasets
import numpy as np
import pytest
from recordings import RATE, burst, folder_of, hiss, people, save
from support import COMMAND, FAST_VOICE, PHRASE, all_rows, refusal, run, snapshot

import synthgen

QUIETLY = {"recogniser": False, "workers": 1}
TINY = {"voices": [FAST_VOICE], "recipe": {"clips": 40}, **QUIETLY}


def add(dataset, source, kind="positive", **options):
    return synthgen.add(dataset, source, kind=kind, **{"phrase": PHRASE, **QUIETLY, **options})


def real(dataset):
    return [row for row in all_rows(dataset) if row["origin"] == "real"]


def unlocked(folder):
    return {path: state for path, state in snapshot(folder).items() if not path.name.startswith(".")}


@pytest.fixture(scope="module")
def synthetic(tmp_path_factory):
    synthgen.generate(PHRASE, folder := tmp_path_factory.mktemp("synthetic"), **TINY)
    return folder


@pytest.fixture
def data(synthetic, tmp_path):
    return shutil.copytree(synthetic, tmp_path / "data")


def test_real_rows_sit_beside_synthetic_ones_with_their_metadata(data, tmp_path):
    about = {"accent": "Scottish", "gender": "F", "age": "71", "device": "phone", "distance": "150 cm"}
    source = folder_of(tmp_path / "home/<b>calls", people(5, **about))
    add(data, source, licence="CC0")
    row = real(data)[0]
    wanted = {"accent": "Scottish", "gender": "female", "age_band": "older", "device": "phone", "distance_m": 1.5}
    assert (wanted | {"label": 1, "source": "<b>calls", "licence": "CC0", "phrase": PHRASE}).items() <= row.items()
    assert (row["phrase_start_s"], row["phrase_end_s"]) == pytest.approx((0.6, 1.3), abs=0.03)
    assert row["audio"] == pytest.approx(burst(int(row["speaker"][1:])), abs=1e-4)
    loaded = datasets.load_dataset(str(data), cache_dir=str(tmp_path / "hf"))
    assert Counter(origin for split in loaded.values() for origin in split["origin"]) == {"synthetic": 40, "real": 5}
    assert r"| \<b\>calls | 5 | 0.00 | CC0 |" in (data / "README.md").read_text()
    assert not any(os.fsencode(tmp_path) in content for _, content in snapshot(data).values())
    assert not any(str(tmp_path) in str(value) for row in real(data) for value in row.values())
    assert "real: &lt;b&gt;calls/" in synthgen.preview(data, tmp_path / "page.html", per_kind=100).read_text()


def test_the_same_audio_adds_nothing_and_a_source_can_be_removed(data, tmp_path):
    before = {path: content for path, (_, content) in unlocked(data).items()}
    source = folder_of(tmp_path / "a/calls", people(4))
    add(data, source)
    once = unlocked(data)
    save(tmp_path / "b/calls/renamed.flac", real(data)[0]["audio"])
    assert [(each.new_clips, each.duplicates) for each in (add(data, source), add(data, tmp_path / "b/calls"))] == [
        (0, 4),
        (0, 1),
    ]
    assert unlocked(data) == once
    assert add(data, folder_of(tmp_path / "b/calls", people(2), first_seed=50)).source == "calls-2"
    assert synthgen.remove(data, source) == 4
    assert {row["source"] for row in real(data)} == {"calls-2"}
    assert "Choose from: calls-2" in refusal("remove", data, "calls-3")
    synthgen.remove(data, "calls-2")
    assert {path: content for path, (_, content) in unlocked(data).items()} == before


def test_a_speaker_stays_in_one_split_across_kinds_and_sources(tmp_path):
    add(tmp_path / "data", folder_of(tmp_path / "yes", people(10, takes=2)))
    shouting = [{"speaker": f"S{number}"} for number in range(14, -1, -1)]
    add(tmp_path / "data", folder_of(tmp_path / "no", shouting, first_seed=100), "confusable")
    placed = {(row["speaker"].lower(), row["split"]) for row in all_rows(tmp_path / "data")}
    assert len(placed) == 15
    assert Counter(row["split"] for row in all_rows(tmp_path / "data") if row["label"]) == {
        "train": 12,
        "validation": 4,
        "test": 4,
    }


def test_recordings_with_no_speaker_are_not_split_and_that_is_said(tmp_path):
    intake = add(tmp_path / "data", folder_of(tmp_path / "yes", [{"Talker": "bo"}] * 10))
    assert "(talker)" in intake.notes[-1]
    assert {(row["split"], row["speaker"]) for row in all_rows(tmp_path / "data")} == {("train", None)}
    assert re.search("with no speaker.*: 10", intake.notes[0])
    assert "with no speaker" in (tmp_path / "data/README.md").read_text()
    add(tmp_path / "data", folder_of(tmp_path / "more", [{}], first_seed=20), split="Dev")
    assert len(list(synthgen.load(tmp_path / "data", "validation"))) == 1


@pytest.mark.parametrize(("seconds", "suffix"), [(45, ".flac"), (130, ".wav")])
def test_a_long_recording_is_cut_at_pauses_and_can_be_joined_again(tmp_path, seconds, suffix):
    talk = hiss(seconds) * 20
    talk[round(13.5 * RATE) : 14 * RATE] /= 20
    add(tmp_path / "data", save(tmp_path / f"talk{suffix}", talk), "speech")
    rows = sorted(all_rows(tmp_path / "data"), key=lambda row: row["offset_s"])
    assert all(2 <= row["duration_s"] <= 20 for row in rows)
    assert 13.5 < rows[1]["offset_s"] < 14
    assert [row["offset_s"] for row in rows[1:]] == pytest.approx(np.cumsum([row["duration_s"] for row in rows[:-1]]))
    assert np.abs(np.concatenate([row["audio"] for row in rows]) - talk).max() < 1e-4


def test_only_training_audio_goes_through_scenes(tmp_path):
    add(tmp_path / "data", folder_of(tmp_path / "yes", people(5)), scenes=2)
    rows = all_rows(tmp_path / "data")
    assert Counter((row["split"], bool(row["noise"])) for row in rows) == {
        ("train", False): 3,
        ("train", True): 6,
        ("validation", False): 1,
        ("test", False): 1,
    }
    for row in (row for row in rows if row["noise"]):
        assert row["phrase_end_s"] >= 2
        assert row["phrase_end_s"] - row["phrase_start_s"] == pytest.approx(0.7, abs=0.05)
    assert len({row["take"] for row in rows}) == 5


def test_a_frozen_test_split_is_left_alone_by_everything(data, tmp_path):
    add(data, folder_of(tmp_path / "first", people(5)))
    fingerprint, tester = synthgen.freeze(data), next(row for row in real(data) if row["split"] == "test")["speaker"]
    kept = {path: state for path, state in snapshot(data).items() if path.suffix == ".parquet"}
    assert fingerprint in (data / "README.md").read_text()
    intake = add(data, more := folder_of(tmp_path / "second", people(15), first_seed=100))
    assert [each.name for each in intake.skipped] == [f"{int(tester[1:]):03d}.wav"]
    grown = synthgen.generate(PHRASE, data, **TINY, clips=120)
    assert 0 < grown.new_clips < 80
    assert synthgen.generate(PHRASE, data, **TINY, clips=120).new_clips == 0
    assert kept.items() <= snapshot(data).items()
    assert {path.name for path in data.glob("data/test-*")} <= {path.name for path in kept}
    assert "freeze DIR --undo" in refusal("add", data, more, "--kind", "positive", "--split", "test", "--no-recogniser")
    assert "freeze DIR --undo" in refusal("remove", data, "first")
    assert synthgen.freeze(data) == fingerprint
    assert not synthgen.audit(data, workers=1).errors
    synthgen.freeze(data, undo=True)
    assert add(data, more).clips == {"test": {"positive": 1}}


def test_generate_goes_beside_real_rows_and_adds_a_background(tmp_path):
    add(tmp_path / "data", folder_of(tmp_path / "yes", people(3, text="Hey, Juniper!")), phrase=None)
    assert "holds a dataset for 'hey juniper'" in refusal("generate", "hi nova", "--out", tmp_path / "data")
    talk = folder_of(tmp_path / "talk", people(5, text="good morning"), first_seed=10)
    command = ["generate", PHRASE, "--out", tmp_path / "data", "--voice", FAST_VOICE, "--clips", 10, "--workers", 1]
    assert "no folder" in run(*command, "--background", tmp_path / "tolk").stderr
    assert "has no real speech" in run(*command).stderr
    assert "Added 5 clips" in run(*command, "--background", talk).stdout
    kinds = Counter((row["origin"], row["kind"]) for row in real(tmp_path / "data"))
    assert kinds == {("real", "positive"): 3, ("real", "speech"): 8}


def test_a_phrase_given_later_is_refused_if_earlier_negatives_hold_it(tmp_path):
    add(tmp_path / "data", folder_of(tmp_path / "talk", people(1, text="so hey juniper")), "speech", phrase=None)
    with pytest.raises(synthgen.SynthgenError, match="negatives from 'talk' hold 'hey juniper'"):
        add(tmp_path / "data", folder_of(tmp_path / "yes", people(1), first_seed=5))


def test_a_kill_leaves_the_dataset_as_it_was(data, tmp_path):
    before, long_talk = unlocked(data), save(tmp_path / "talk.wav", hiss(3000) * 100)
    arguments = ["add", data, long_talk, "--kind", "speech", "--no-recogniser", "--workers", "1"]
    with subprocess.Popen([COMMAND, *arguments]) as adding:
        while adding.poll() is None and not any(data.glob(".synthgen-staging/data/*.parquet")):
            time.sleep(0.005)
        adding.send_signal(signal.SIGKILL)
    assert adding.returncode == -signal.SIGKILL
    assert {path: state for path, state in unlocked(data).items() if path.parts[0][0] != "."} == before
    add(data, folder_of(tmp_path / "yes", people(1)))
    assert len(real(data)) == 1
    assert not (data / ".synthgen-staging").exists()


@pytest.mark.parametrize("renames", range(5))
def test_a_stop_between_the_last_renames_is_seen_as_before_or_after(data, tmp_path, monkeypatch, renames):
    source, replace, done = folder_of(tmp_path / "yes", people(5)), os.replace, []

    def stopping(old, new):
        if ".synthgen-staging" not in str(new) and str(data) in str(new):
            if len(done) == renames:
                raise KeyboardInterrupt
            done.append(new)
        replace(old, new)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "replace", stopping)
        add(data, source)
    assert len(real(data)) in (0, 5)
    assert sum(map(len, datasets.load_dataset(str(data), cache_dir=str(tmp_path / "hf")).values())) == 40
    assert add(data, source).duplicates == 5


def test_bad_files_are_named_and_the_rest_go_in(tmp_path):
    source = folder_of(tmp_path / "yes", people(3))
    save(tmp_path / "secret.wav", burst(9))
    save(source / "unlisted.wav", burst(8))
    (source / "001.wav").write_text("no audio")
    (source / "link.wav").symlink_to(tmp_path / "secret.wav")
    (source / "list.wav").write_text("ffconcat version 1.0\nfile 000.wav\n")
    with (source / "metadata.csv").open("a") as table:
        table.write(f"gone.wav,x\n../secret.wav,x\n{tmp_path}/secret.wav,x\nlink.wav,x\nlist.wav,x\n")
    result = run("add", tmp_path / "data", source, "--kind", "noise", "--format", "json", "--workers", 1)
    causes = {each["name"]: each["cause"] for each in json.loads(result.stdout)["skipped"]}
    assert result.returncode == 0
    assert causes == {
        "001.wav": "it cannot be read as audio",
        "list.wav": "it cannot be read as audio",
        "unlisted.wav": "it has no metadata row",
        "gone.wav": "it has a metadata row, but no file",
        "link.wav": "it has a metadata row, but no file",
        "../secret.wav": "its metadata row points outside the source folder",
        f"{tmp_path}/secret.wav": "its metadata row points outside the source folder",
    }
    assert len(all_rows(tmp_path / "data")) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kind": "postive"}, "Did you mean 'positive'"),
        ({"kind": None}, "Give --kind"),
        ({"split": "holdout"}, "Unknown split"),
        ({"columns": "speaker=who"}, "no column 'who'"),
        ({"columns": "talker"}, "OURS=THEIRS"),
        ({"hours": 0}, "--hours"),
        ({"phrase": "hi nova"}, "holds a dataset for 'hey juniper'"),
    ],
)
def test_mistakes_change_nothing(data, tmp_path, options, cause):
    before = unlocked(data)
    with pytest.raises(synthgen.SynthgenError, match=cause):
        add(data, folder_of(tmp_path / "yes", people(1)), **options)
    assert unlocked(data) == before


def test_speakers_who_come_one_at_a_time_are_dealt_like_the_rest(tmp_path):
    for number in range(5):
        add(tmp_path / "data", folder_of(tmp_path / f"{number}", [{"speaker": f"s{number}"}], first_seed=number))
    assert Counter(row["split"] for row in all_rows(tmp_path / "data")) == {"train": 3, "validation": 1, "test": 1}


def test_a_split_given_in_one_row_holds_for_the_speakers_others(tmp_path):
    add(tmp_path / "data", folder_of(tmp_path / "in", [{"speaker": "ann", "split": each} for each in ("", "test")]))
    assert [row["split"] for row in all_rows(tmp_path / "data")] == ["test", "test"]


def test_real_scenes_keep_generate_from_dealing_the_rooms_anew(tmp_path):
    add(tmp_path / "data", folder_of(tmp_path / "in", people(1)), scenes=1)
    with pytest.raises(synthgen.SynthgenError, match=r"another rooms\.count"):
        synthgen.generate(PHRASE, tmp_path / "data", recipe={"rooms": {"count": 6000}}, dry_run=True)


def test_a_frozen_dataset_that_lost_a_shard_can_be_mended(data, tmp_path):
    add(data, folder_of(tmp_path / "in", people(2)))
    synthgen.freeze(data)
    next(data.glob("data/test-001-*")).unlink()
    synthgen.freeze(data, undo=True)
    synthgen.remove(data, "in")
    assert not synthgen.audit(data, workers=1).errors
