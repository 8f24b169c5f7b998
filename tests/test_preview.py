"""The page to listen to."""

import base64
import io
import re

import pytest
import soundfile
from support import FAST_VOICE, PHRASE, SMALL_RECIPE, all_rows, refusal, run

import synthgen


def clips_on(page):
    found = re.findall(r'<figure id="([^"]+)".*?data:audio/flac;base64,([^"]+)', page.read_text(), re.DOTALL)
    return {
        name: soundfile.read(io.BytesIO(base64.b64decode(flac)), dtype="float32")[0].tobytes() for name, flac in found
    }


@pytest.fixture(scope="module")
def stored(dataset):
    return {row["id"]: row["audio"].tobytes() for row in all_rows(dataset)}


def test_a_dataset_is_shown_on_one_page_that_needs_nothing_else(dataset, stored, tmp_path):
    page = tmp_path / "page.html"
    assert run("preview", dataset, "--out", page, "--per-kind", 1).stdout.strip() == str(page)
    assert len(clips_on(page)) == 5
    assert clips_on(page).items() < stored.items()
    assert set(re.findall(r'(?:src|href)="(data:\w+|.)', page.read_text())) == {"data:audio", "data:image", "#"}


def test_a_phrase_is_shown_as_generate_will_make_it(stored, tmp_path):
    page = synthgen.preview(PHRASE, tmp_path / "page.html", recipe=SMALL_RECIPE, per_kind=1, workers=1)
    assert len(clips_on(page)) == 5
    assert clips_on(page).items() < stored.items()


def test_file_names_stay_text(tmp_path):
    (tmp_path / "noise").mkdir()
    soundfile.write(tmp_path / "noise/<script>x.wav", [0.5, 0.2, -0.5, -0.1] * 4000, 16_000)
    recipe = {"noise": {"folder": tmp_path / "noise", "folder_share": 1}}
    page = synthgen.preview(PHRASE, tmp_path / "page.html", recipe=recipe, voices=[FAST_VOICE], per_kind=1, workers=1)
    assert "&lt;script&gt;x.wav" in page.read_text()
    assert "<script" not in page.read_text()


def test_mistakes(dataset, tmp_path):
    assert ".html" in refusal("preview", dataset, "--out", dataset / "README.md")
    assert "no folder" in refusal("preview", tmp_path / "nowhere", "--out", tmp_path / "page.html")


def test_speakers_are_auditioned_in_a_quiet_place(dataset, tmp_path):
    page = synthgen.preview(PHRASE, tmp_path / "page.html", speakers=5, voices=[FAST_VOICE], workers=1)
    people = re.findall(rf"<div>{FAST_VOICE}</div>\s*<div>(.*?)</div>\s*<div>/", page.read_text())
    assert len(people) == len(clips_on(page)) == page.read_text().count("SNR 60 dB") == 5
    assert len(set(people)) > 3
    assert {name.split("-")[0] for name in clips_on(synthgen.preview(dataset, page, speakers=3))} == {"positive"}
