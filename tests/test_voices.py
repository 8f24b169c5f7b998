"""Choosing who speaks."""

import json
import shutil

import numpy as np
import pytest
from huggingface_hub import hf_hub_download
from support import FAST_VOICE, NOISE_PASSES, PHRASE, ROOT, all_rows, only, run

import synthgen
from synthgen.core import local
from synthgen.core.plan import Prosody, Speaker, Utterance
from synthgen.core.recipe import Voices
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio

TINY_PIPER = ROOT / "tests/data/tiny-piper.onnx"


@pytest.fixture
def voice_file(tmp_path):
    for suffix in (".onnx", ".onnx.json"):
        source = hf_hub_download("rhasspy/piper-voices", f"en/en_US/ljspeech/medium/{FAST_VOICE}{suffix}")
        shutil.copy(source, tmp_path / f"mine{suffix}")
    return tmp_path / "mine.onnx"


def test_a_piper_file_speaks_and_the_card_admits_the_shared_speaker(tmp_path, voice_file):
    synthgen.generate(PHRASE, tmp_path / "data", voices=[voice_file], clips=12, workers=1)
    (speaker,) = {row["speaker"] for row in all_rows(tmp_path / "data")} - {None}
    assert speaker.startswith("mine-")
    assert "too few speakers" in (tmp_path / "data/README.md").read_text()


def test_a_damaged_model_file_is_named(tmp_path, voice_file):
    voice_file.write_bytes(voice_file.read_bytes()[:100_000])
    with pytest.raises(synthgen.SynthgenError, match=r"mine\.onnx is damaged"):
        synthgen.generate(PHRASE, tmp_path / "data", voices=[voice_file])
    assert not (tmp_path / "data").exists()


def test_only_the_named_voices_are_parents(tmp_path):
    synthgen.generate(PHRASE, tmp_path, voices=["af_heart", "AM_Adam"], clips=6, workers=1)
    assert {parent for row in all_rows(tmp_path) for parent in row["parents"] or ()} == {"af_heart", "am_adam"}


def test_a_voice_of_another_language_is_refused():
    with pytest.raises(synthgen.SynthgenError, match="speaks en-us, not es"):
        synthgen.generate("oye niña", lang="es", voices=[FAST_VOICE], dry_run=True)


@pytest.mark.parametrize(("phrase", "lang", "natives"), [("oye niña", "es", "e"), ("salut Zoé", "fr", "f")])
def test_other_languages_are_led_by_their_own_voices(tmp_path, phrase, lang, natives):
    recipe = {"clips": dict.fromkeys(["positive", "positive_command", "confusable", "speech", "noise"], 2)}
    synthgen.generate(phrase, tmp_path, lang=lang, recipe=recipe, workers=1)
    spoken = [row for row in all_rows(tmp_path) if row["text"]]
    assert len(spoken) == 8
    assert {(row["parents"][0][0], row["language"][:2]) for row in spoken} == {(natives, lang)}


def test_a_multi_speaker_model_is_blended_and_dealt(tmp_path):
    synthgen.generate(PHRASE, tmp_path, voices=[TINY_PIPER], recipe=only(positive=60) | NOISE_PASSES, workers=1)
    rows = all_rows(tmp_path)
    assert len({row["speaker"] for row in rows}) >= 29
    assert {len(row["parents"]) for row in rows} == {2, 3}
    dealt = {(parent, row["split"]) for row in rows for parent in row["parents"]}
    assert len(dealt) == len({parent for parent, _ in dealt}) == 12


def test_a_blend_of_piper_speakers_lies_between_them(tmp_path):
    named = Voices(names=[local.pin(str(TINY_PIPER), "voice", folder=False)])
    (speaker, *_), takes = select_voices(named, "en-us"), {}
    studio, parents = Studio([speaker.model]), tuple(f"{speaker.model.name}:s{row}" for row in (0, 1))
    for weights in [(1, 0), (0.999, 0.001), (0, 1)]:
        blend = Speaker("blend", speaker.model.name, parents, weights, "linear", "en-us", None, None, "adult")
        takes[weights] = studio.take(Utterance("ha", ("h", "ˈɑː") * 9, None, blend, Prosody(), 0)).samples[:4000]
    first, nearly_first, second = takes.values()
    assert np.abs(first - nearly_first).max() < np.abs(first - second).max() / 20


def test_another_package_adds_an_engine(with_a_hummer, tmp_path):
    assert "hummer" in run("voices", "--engine", "hum", env=with_a_hummer).stdout
    made = run(
        "generate",
        PHRASE,
        "--voice",
        "hummer",
        "--clips",
        9,
        "--no-recogniser",
        "--out",
        tmp_path / "data",
        env=with_a_hummer,
    )
    assert made.returncode == 0, made.stderr
    assert {(row["engine"], row["licence"]) for row in all_rows(tmp_path / "data") if row["text"]} == {("hum", "MIT")}


def test_the_catalogue_is_listed_and_filtered():
    listed = json.loads(run("voices", "--lang", "Spanish", "--gender", "female", "--format", "json").stdout)
    assert [(each["name"], each["licence"]) for each in listed] == [("ef_dora", "Apache-2.0")]
    assert {(each.engine, each.default) for each in synthgen.voices(accent="Arabic")} == {
        ("piper", False),
        ("simulated", True),
    }
    with pytest.raises(synthgen.SynthgenError, match="Did you mean 'scottish'"):
        synthgen.voices(accent="scotish")
