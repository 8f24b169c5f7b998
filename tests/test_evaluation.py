"""Reports from tables of scores, whose right figures are known."""

import csv
import json
import os
import shutil

import jsonschema
import pytest
from recordings import folder_of, hiss, save
from support import PHRASE, all_rows, refusal, run

import synthgen

MARKUP = "<img src=x onerror=alert(1)>"
# By accent: speakers in each held-out split, and how many of them the detector misses.
ACCENTS = {"US": (30, 1), "Indian English": (12, 9), MARKUP: (3, 0)}
HOURS = 12 * 15 / 3600


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder, quick = tmp_path_factory.mktemp("evaluation"), {"recogniser": False, "workers": 1}
    people = [
        {"speaker": f"{split}-{size}-{n}", "accent": accent, "split": split, "distance": 0.5 + 2 * (n % 2)}
        | {"device": "missed" if n < missed else "phone"}
        for split in ("validation", "test")
        for accent, (size, missed) in ACCENTS.items()
        for n in range(size)
    ]
    synthgen.add(folder / "data", folder_of(folder / "people", people), kind="positive", phrase=PHRASE, **quick)
    texts = ["hey jennifer", "i said hey jennifer to her", "a bowl of soup"] * 10
    near = [{"speaker": f"near-{n}", "text": text} for n, text in enumerate(texts)]
    synthgen.add(folder / "data", folder_of(folder / "near", near, 500), kind="confusable", split="test", **quick)
    for first, split in ((0, "validation"), (100, "test")):
        for seed in range(first, first + 12):
            save(folder / split / f"{seed}.wav", hiss(15, seed))
        synthgen.add(folder / "data", folder / split, kind="noise", split=split, **quick)
    return folder / "data"


def track_of(row):
    """Scores 80 ms apart."""
    if row["label"]:
        return [0.1, *[0.2 if row["device"] == "missed" else 0.9] * 3, 0.1]
    if row["kind"] == "confusable":
        return [0.8 if row["text"] == "hey jennifer" else 0.1] * 3
    if row["recording"] in ("validation/0.wav", "validation/1.wav"):
        return [0.1, *[0.5 if "0" in row["recording"] else 0.6] * 3]
    if row["recording"] == "test/100.wav":
        # Two in a row are too few. Then 3.2 s of high scores fire twice, with a pause between.
        return [0.1, 0.99, 0.99, 0.1, *[0.7] * 40]
    return [0.1] * 5


@pytest.fixture(scope="module")
def lines(data):
    return [
        (row["id"], round(0.08 * step, 2), score)
        for row in all_rows(data, ["id", "label", "kind", "text", "device", "recording"])
        for step, score in enumerate(track_of(row))
    ]


def table(path, lines, header=("id", "time_s", "score"), **dialect):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows([header, *lines])
    return path


@pytest.fixture(scope="module")
def out(data, lines):
    result = run("evaluate", table(data.parent / "scores.csv", lines), data, "--out", data.parent / "out")
    assert result.returncode == 0, result.stderr
    assert "accent: indian english" in result.stdout
    return data.parent / "out"


@pytest.fixture(scope="module")
def report(out):
    return json.loads((out / "report.json").read_bytes())


def test_the_threshold_comes_from_validation_and_is_applied_to_test(report, data):
    assert report["threshold"]["value"] == pytest.approx(0.6)
    assert report["validation"]["real"]["false_alarms"]["alarms"] == 0
    rate = report["test"]["real"]["false_alarms"]
    assert (rate["alarms"], rate["hours"], rate["an_hour"]) == (2, HOURS, 2 / HOURS)
    assert (rate["low_an_hour"], rate["high_an_hour"]) == pytest.approx((0.2422 / HOURS, 7.2247 / HOURS), rel=1e-3)
    assert "Too few hours" in rate["note"]
    assert [each["time_s"] for each in report["test"]["real"]["worst_false_alarms"]] == [0.48, 2.48]
    laxer = synthgen.evaluate(data.parent / "scores.csv", data, false_alarms=1 / HOURS, patience=2, pause=10)
    assert laxer.threshold.value == pytest.approx(0.5)
    assert [each.time_s for each in laxer.test["real"].worst_false_alarms if each.fired] == [0.16]


def test_misses_by_group(report):
    figures = report["test"]["real"]
    assert (figures["misses"]["pct"], figures["misses"]["speakers"]) == (22.22, 45)
    slices = {each["group"]: each for each in figures["slices"]}
    assert (slices["indian english"]["pct"], slices["indian english"]["worse_than_chance"]) == (75, True)
    assert (slices["us"]["pct"], slices["us"]["worse_than_chance"]) == (3.33, False)
    assert (slices["under 1 m"]["speakers"], slices["1 to 3 m"]["speakers"]) == (23, 22)
    assert slices[MARKUP]["pct"] is slices[MARKUP]["high_pct"] is None
    assert "Too few speakers" in slices[MARKUP]["note"]
    assert len(figures["worst_misses"]) == 10


def test_confusables_and_mocks_classes(report):
    figures = report["test"]["real"]
    assert figures["confusables"]["all"]["pct"] == 33.33
    cells = {(each["setting"], each["relation"]): each for each in figures["mocks"]}
    assert {key: each["accepted"]["pct"] for key, each in cells.items()} == {
        ("cut_out", "same"): 77.78,
        ("cut_out", "similar"): 100,
        ("running_speech", "similar"): 0,
        ("cut_out", "different"): 0,
    }
    assert cells["cut_out", "similar"]["from_same"]["auc"] == pytest.approx(35 / 45, abs=1e-4)


def test_the_json_follows_its_schema(report):
    jsonschema.validate(report, synthgen.schema("evaluation"))
    points = report["curve"]["points"]
    assert (points[0]["false_alarms_an_hour"], points[-1]["miss_pct"]) == (0, 0)


def test_the_page_stands_alone_in_a_browser(out):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the path")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page, events = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("request", lambda request: request.url.startswith("data:") or events.append(request.url))
        page.on("console", lambda message: events.append(message.text))
        page.goto((out / "report.html").as_uri())
        page.wait_for_function("[...document.querySelectorAll('audio')].every(each => each.duration > 0.4)")
        assert events == [(out / "report.html").as_uri()]
        assert page.locator("audio").count() == 6 + 2
        assert page.evaluate("[...document.images].every(each => each.naturalWidth > 0)")
        assert page.locator("img.plot").count() == 1
        assert MARKUP in page.inner_text("body")
        assert "75.0%" in page.locator("tr", has_text="indian english").inner_text()


def test_a_table_as_people_save_it_gives_the_same_report(report, data, lines, tmp_path):
    typed = [(f"test{os.sep}{clip}.flac", *(str(each).replace(".", ",") for each in rest)) for clip, *rest in lines]
    header = ("File Name", "Time (s)", "SCORE")
    path = table(tmp_path / "scores.csv", [(), header, *reversed(typed), ()], ["My detector"], delimiter=";")
    assert synthgen.evaluate(path, data).model_dump(mode="json") == report


def test_one_score_a_clip(data, lines, tmp_path):
    peaks = {clip: score for clip, _, score in sorted(lines, key=lambda line: line[2])}
    found = synthgen.evaluate(table(tmp_path / "scores.csv", peaks.items(), ("id", "score")), data)
    assert (found.test["real"].misses.pct, found.test["real"].false_alarms.alarms) == (22.22, 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda lines: [line for line in lines if line[0] != lines[0][0]], "no score for 1 of the 45"),
        (lambda lines: [(lines[0][0], 1, "nan"), *lines], "not a number"),
        (lambda lines: [*lines, lines[0]], "not a different time_s"),
        (lambda lines: [(clip, 1000 * time_s, score) for clip, time_s, score in lines], "Give seconds"),
        (lambda lines: [("other", 0, 1)], "names no clip"),
    ],
)
def test_a_table_that_would_mislead_is_refused(data, lines, tmp_path, change, cause):
    with pytest.raises(synthgen.SynthgenError, match=cause):
        synthgen.evaluate(table(tmp_path / "scores.csv", change(lines)), data)


def test_other_files_are_not_replaced(out, data, tmp_path):
    (tmp_path / "report.json").write_text('{"kind": "gap"}')
    assert "another sort of report" in refusal("evaluate", data.parent / "scores.csv", data, "--out", tmp_path)
    assert (tmp_path / "report.json").read_text() == '{"kind": "gap"}'
