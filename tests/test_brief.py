"""The plan for recording real people."""

import csv
from collections import Counter

from recordings import burst, save
from support import PHRASE, all_rows, run

import synthgen


def template(folder):
    return list(csv.DictReader((folder / "metadata.csv").read_text(encoding="utf-8-sig").splitlines()))


def test_every_slice_has_ten_test_speakers_of_ten_takes(tmp_path):
    plan = synthgen.brief(PHRASE, tmp_path, accents=["Indian", "<US>", "Irish", "=Welsh"], false_alarms=0.25)
    rows = template(tmp_path)
    assert set(Counter(row["speaker"] for row in rows if row["kind"].startswith("positive")).values()) == {10}
    for column in ("accent", "gender", "age_band", "device", "distance_m"):
        slices = {(row[column], row["speaker"]) for row in rows if row["split"] == "test" and row["kind"] == "positive"}
        assert min(Counter(value for value, _ in slices).values()) >= 10
    assert "at least 40 hours" in plan
    assert "<US>" not in plan + (tmp_path / "prompts.html").read_text()
    assert "'=Welsh" in {row["accent"] for row in rows}


def test_the_template_is_read_back(tmp_path):
    assert run("brief", PHRASE, "--speakers", 4, "--out", tmp_path / "plan").returncode == 0
    planned = template(tmp_path / "plan")
    for seed, row in enumerate(planned[1:]):
        save((tmp_path / "plan" / row["file_name"]).with_suffix(".flac"), burst(seed))
    intake = synthgen.add(tmp_path / "data", tmp_path / "plan", recogniser=False, workers=1)
    assert [each.name for each in intake.skipped] == [planned[0]["file_name"]]
    columns = ("speaker", "kind", "text", "split", "device", "gender")
    stored = Counter(tuple(row[name] for name in columns) for row in all_rows(tmp_path / "data"))
    assert stored == Counter(tuple(row[name] for name in columns) for row in planned[1:])


def test_nobody_is_asked_to_say_anything_coarse(tmp_path):
    assert any("sexy" in each.text for each in synthgen.confusables("alexa", limit=500))
    synthgen.brief("alexa", tmp_path)
    assert "sex" not in (tmp_path / "prompts.html").read_text()
