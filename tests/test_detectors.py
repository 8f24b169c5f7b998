"""Training, the gap, top-ups and the notebooks, on one small dataset."""

import json
import shutil

import jsonschema
import numpy as np
import pytest
from recordings import folder_of, hiss, in_another_voice, save
from support import FAST_VOICE, PHRASE, ROOT, all_rows, needs, run, snapshot

import synthgen
from synthgen.core.audio import read_audio, to_pcm
from synthgen.detector.features import EMBEDDING_FILE, MEL_FILE, _packaged_models
from synthgen.detector.model_file import Scorer, read_detector
from synthgen.detector.streams import feature_rows, padded

pytestmark = needs("livekit", "torch", "parselmouth")

RECIPE = {
    "clips": 150,
    "splits": {"validation": 0.1, "test": 0.1},
    "voices": {"names": [FAST_VOICE], "accents": ["native"]},
    "rooms": {"count": 10},
    "checks": {"recogniser": False},
}
TALK = ["the kettle is on the stove", "we can meet after lunch", "nobody saw the parcel arrive"]
BRIEFLY = {"steps": 60, "workers": 1}


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """`synthetic` has no recordings, and `data` has."""
    folder, quick = tmp_path_factory.mktemp("detectors"), {"recogniser": False, "workers": 1}
    synthgen.generate(PHRASE, folder / "synthetic", recipe=RECIPE, workers=1)
    shutil.copytree(folder / "synthetic", folder / "data")
    splits = ["train"] * 8 + ["validation", "test"] * 10
    people = [{"speaker": f"p{n}", "split": split, "text": PHRASE, "accent": "us"} for n, split in enumerate(splits)]
    talkers = [{"speaker": f"t{n}", "text": TALK[n % 3]} for n in range(15)]
    synthgen.add(folder / "data", folder_of(folder / "people", people, speaking=True), kind="positive", **quick)
    synthgen.add(folder / "data", folder_of(folder / "talk", talkers, 100, speaking=True), kind="speech", **quick)
    return folder


@pytest.fixture(scope="module")
def training(work):
    result = run("train", work / "data", "--out", work / "model", "--candidates", 2, "--steps", 150, "--workers", 1)
    assert result.returncode == 0, result.stderr
    return json.loads((work / "model/training.json").read_bytes())


@pytest.fixture(scope="module")
def recording(work):
    """The phrase ends near 3 s and near 26 s, which is past the first pass of the embedding."""
    phrase, talk = in_another_voice(PHRASE, 999), in_another_voice(TALK[0], 999)
    samples = hiss(28)
    for end_s, speech in ((3.2, phrase), (12, talk), (26.2, phrase)):
        samples[round(end_s * 16_000) - len(speech) : round(end_s * 16_000)] += speech
    return save(work / "recording.wav", samples)


def test_every_candidate_is_kept_and_the_best_is_the_model(work, training):
    jsonschema.validate(training, synthgen.schema("training"))
    files = [(work / "model" / each["file"]).read_bytes() for each in training["candidates"]]
    assert len(set(files)) == 2
    assert (work / "model/model.onnx").read_bytes() == files[training["best"]["seed"]]
    assert all(len(file) < 200_000 and str(ROOT).encode() not in file for file in files)
    assert (training["positives"], training["negatives"]) == ("real", "real")


def test_it_hears_the_phrase_and_not_other_talk(work, training, recording):
    report = synthgen.evaluate(work / "model", work / "data")
    assert report.test["real"].misses.pct <= 20
    assert report.test["real"].false_alarms.alarms == 0
    wakes = synthgen.evaluate(work / "model/model.onnx", recording)
    assert [wake.time_s for wake in wakes] == pytest.approx([3.1, 26.1], abs=0.5)


def test_the_test_split_has_no_part_in_training(work, training, tmp_path):
    data = shutil.copytree(work / "data", tmp_path / "data")
    source = folder_of(tmp_path / "more", [{"text": TALK[1]}] * 3, 200, speaking=True)
    synthgen.add(data, source, kind="speech", split="test", recogniser=False, workers=1)
    synthgen.train(data, tmp_path / "model", candidates=1, seed=1, steps=150, workers=1)
    assert (tmp_path / "model/model.onnx").read_bytes() == (work / "model/candidates/seed-1.onnx").read_bytes()


@needs("openwakeword")
def test_openwakeword_loads_it_and_gives_the_same_scores(work, training, recording):
    from openwakeword.model import Model

    path, models, samples = work / "model/model.onnx", _packaged_models(), read_audio(recording)
    files = {"melspec_model_path": str(models / MEL_FILE), "embedding_model_path": str(models / EMBEDDING_FILE)}
    theirs = Model([str(path)], inference_framework="onnx", **files)
    streamed = [theirs.predict(chunk)["model"] for chunk in to_pcm(samples).reshape(-1, 1280)]
    detector = read_detector(path)
    ours = Scorer(detector, 16).scores(feature_rows(padded(samples), detector.front_end(None)))[1:]
    # The two start with different noise in their buffers.
    assert streamed[26:] == pytest.approx(ours[26 : len(streamed)], abs=0.002)
    assert max(streamed) > 0.5
    extremes = np.random.default_rng(0).normal(0, 1e5, (200, 96))
    assert Scorer(detector, 16).scores(extremes).max() < 1


def test_without_real_audio_every_figure_is_marked_or_withheld(work, tmp_path):
    training = synthgen.train(work / "synthetic", tmp_path, architecture="lstm", candidates=1, **BRIEFLY)
    assert (training.positives, training.best.misses.pct) == ("synthetic", None)
    report = synthgen.evaluate(tmp_path, work / "synthetic", tmp_path)
    assert report.test["real"].misses.pct is report.test["real"].false_alarms.an_hour is None
    assert report.test["synthetic"].false_alarms.an_hour is not None
    assert "no real recording of the phrase" in (tmp_path / "report.html").read_text()
    with pytest.raises(synthgen.SynthgenError, match="no real recording"):
        synthgen.gap(work / "synthetic")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (lambda work: synthgen.train(work / "data", work / "people"), "not an empty folder"),
        (lambda work: synthgen.train(work / "data", work / "new", architecture="lsmt"), "Did you mean 'lstm'"),
        (lambda work: synthgen.train(work / "data", work / "new", candidates=0), "--candidates must be"),
        (lambda work: synthgen.evaluate(work / "people/000.wav", work / "data"), "not a whole ONNX model"),
        (lambda work: synthgen.evaluate(_packaged_models() / MEL_FILE, work / "data"), r"not floats of \(1, 16, 96\)"),
        (lambda work: synthgen.gap(work / "data", subsets=["engine=pipr"]), "Did you mean 'piper'"),
        (lambda work: synthgen.gap(work / "data", subsets=["kind=noise"]), "No synthetic training positive"),
        (lambda work: synthgen.topup(work / "data", accents=["Martian"]), "nothing for the accent 'Martian'"),
        (lambda work: synthgen.topup(work / "data", work / "data/manifest.json"), "not a report.json"),
        (lambda work: synthgen.topup(work / "synthetic", target_misses=5, out=work / "new"), "Too few speakers"),
    ],
)
def test_mistakes_are_named_before_any_work(work, command, cause):
    with pytest.raises(synthgen.SynthgenError, match=cause):
        command(work)
    assert not (work / "new").exists()


def test_a_top_up_serves_what_fails_on_validation(work, training, tmp_path):
    data, report = shutil.copytree(work / "data", tmp_path / "data"), synthgen.evaluate(work / "model", work / "data")
    written, before = report.model_dump(), snapshot(data / "data")
    for split, column, group in [
        ("validation", "accent", "indian english"),
        ("validation", "accent", "other"),
        ("validation", "snr_db", "under 5 dB"),
        ("test", "accent", "scottish"),
    ]:
        failing = {"column": column, "group": group, "clips": 12, "speakers": 12, "worse_than_chance": True}
        written[split]["real"]["slices"].append(failing)
    (tmp_path / "report.json").write_text(json.dumps(written))
    result = run("topup", data, "--report", tmp_path / "report.json", "--clips", 40, "--workers", 1)
    assert "nothing to add for accent: other" in result.stdout, result.stderr

    after = snapshot(data / "data")
    assert before.items() <= after.items()
    assert all(path.name.startswith("train-") for path in after.keys() - before.keys())
    rows = all_rows(data, ["id", "batch", "label", "kind", "accent", "snr_db", "text"])
    accented, noisy, alarms = ([row for row in rows if row["batch"] == batch] for batch in (3, 4, 5))
    assert len(accented + noisy + alarms) == 40
    assert {(row["label"], row["accent"]) for row in accented if row["text"]} == {(0, "hindi"), (1, "hindi")}
    assert all(row["snr_db"] < 5.5 for row in noisy if row["text"])
    assert all(row["kind"] == "confusable" and set(row["text"].split()) & set(" ".join(TALK).split()) for row in alarms)
    assert len({row["id"] for row in rows}) == len(rows)
    assert not synthgen.audit(data, workers=1).errors
    assert "accent: hindi" in (data / "README.md").read_text()

    assert synthgen.generate(out=data, clips=153, workers=1).new_clips == 3
    assert synthgen.remove(data, "topup-3") == len(accented)


def test_unattended_top_ups_stop_at_the_budget_and_say_so(work, tmp_path):
    data = shutil.copytree(work / "data", tmp_path / "data")
    # People whom no detector hears.
    mute = folder_of(tmp_path / "mute", [{"speaker": f"m{n}", "accent": "L1 Dutch"} for n in range(10)], 300)
    synthgen.add(data, mute, kind="positive", split="validation", recogniser=False, workers=1)
    options = ["--candidates", 1, "--steps", 100, "--workers", 1, "--format", "json"]
    result = run("topup", data, "--target-misses", 5, "--budget", 12, "--out", tmp_path / "runs", *options)
    assert result.returncode == 1, result.stderr
    outcome = json.loads(result.stdout)
    jsonschema.validate(outcome, synthgen.schema("topup"))
    assert outcome == json.loads((tmp_path / "runs/topup.json").read_bytes())
    assert (outcome["target_met"], outcome["stopped_by"], outcome["added"][0]["aim"]) == (
        False,
        "budget",
        "accent: dutch",
    )
    assert [(each["worst_group"], each["added_clips"]) for each in outcome["rounds"]] == [
        ("accent: l1 dutch", 12),
        ("accent: l1 dutch", 0),
    ]
    assert (tmp_path / "runs/model.onnx").read_bytes() == (
        tmp_path / "runs" / outcome["best_round"] / "model.onnx"
    ).read_bytes()


def run_notebook(name, work, folder):
    """At a small size. It returns what the notebook printed."""
    import nbformat
    from nbclient import execute

    shutil.copytree(work / "data", folder / "data")
    notebook = nbformat.read(ROOT / f"notebooks/{name}.ipynb", 4)
    small = {
        "RECIPE": RECIPE,
        "RECORDINGS": str(work / "people"),
        "BACKGROUND": None,
        "LISTEN": False,
        "ACCENTS": ["Indian English"],
        "TRAINING": {"candidates": 1, **BRIEFLY},
        "COMPARISON": {"seeds": 1, "subsets": ["room=none"], **BRIEFLY},
    }
    (parameters,) = (cell for cell in notebook.cells if "parameters" in cell.metadata.get("tags", ()))
    parameters.source += f"\nglobals().update({small!r})"
    execute(notebook, cwd=folder)
    return "".join(output.get("text", "") for cell in notebook.cells for output in cell.get("outputs", ()))


def test_the_notebook_for_a_new_phrase(work, tmp_path):
    assert "false alarms an hour" in run_notebook("new-phrase", work, tmp_path)
    assert (tmp_path / "model/model.onnx").exists()


def test_the_notebook_for_a_top_up(work, tmp_path):
    printed = run_notebook("top-up", work, tmp_path)
    assert "accent: hindi" in printed
    assert "% -> " in printed


def test_the_notebook_for_the_gap_compares_the_right_sets(work, tmp_path):
    run_notebook("gap", work, tmp_path)
    report = json.loads((tmp_path / "gap/report.json").read_bytes())
    jsonschema.validate(report, synthgen.schema("gap"))
    arms = {arm["name"]: arm for arm in report["arms"]}
    positives = [row for row in synthgen.load(work / "synthetic", columns=["label", "take", "room"]) if row["label"]]
    takes, dry_takes = (len({row["take"] for row in positives if every or not row["room"]}) for every in (True, False))
    counts = {name: (arm["real_takes"], arm["synthetic_takes"]) for name, arm in arms.items()}
    assert counts == {
        "synthetic": (0, takes),
        "real": (8, 0),
        "both": (8, takes),
        "synthetic, equal count": (0, 8),
        "real, equal count": (8, 0),
        "both, equal count": (4, 4),
        "4 real": (4, 0),
        "synthetic, no real negatives": (0, takes),
        "room=none": (0, dry_takes),
        "as many as room=none": (0, dry_takes),
    }
    for arm in arms.values():
        assert arm["misses"]["speakers"] == 10
        if other := arms.get(arm["compared_with"]):
            assert arm["misses"]["gap"]["points"] == pytest.approx(arm["misses"]["pct"] - other["misses"]["pct"])
    pitch = next(trait for trait in report["audio"]["traits"] if trait["name"] == "pitch (Hz)")
    assert 150 < pitch["real"]["median"] < 300
    assert report["audio"]["embedding_distance"] > report["audio"]["real_embedding_distance"]
    assert "What the synthetic set is worth" in (tmp_path / "gap/report.html").read_text()
