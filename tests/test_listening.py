"""Finding the phrase, and near misses of it, in audio that is added."""

import shutil

import numpy as np
import pytest
from recordings import RATE, hiss, save, spoken
from support import all_rows

import synthgen

PHRASE = "hello computer"


def recording(*parts):
    """Texts are spoken, and numbers are pauses in seconds."""
    samples = np.concatenate(
        [spoken(part) if isinstance(part, str) else np.zeros(round(part * RATE)) for part in parts]
    )
    return samples + hiss(len(samples) / RATE)


def added(tmp_path, kind, recordings, **options):
    for name, parts in recordings.items():
        save(tmp_path / f"in/{name}.wav", recording(*parts))
    intake = synthgen.add(tmp_path / "data", tmp_path / "in", kind=kind, phrase=PHRASE, workers=1, **options)
    return intake, {row["recording"][3:-4]: row for row in all_rows(tmp_path / "data")}


def span_after(*parts):
    start_s = len(recording(*parts)) / RATE
    return pytest.approx((start_s + 0.1, start_s + len(spoken(PHRASE)) / RATE - 0.1), abs=0.25)


def span_of(row):
    return row["phrase_start_s"], row["phrase_end_s"]


def test_positives_are_placed_and_doubtful_ones_are_flagged_but_kept(tmp_path):
    intake, rows = added(
        tmp_path,
        "positive",
        {
            "alone": (1, PHRASE, 1),
            "amid": (0.3, "is this thing on", 0.6, PHRASE, "turn on the lights", 0.3),
            "other": (0.5, "what a fine day", 0.5),
        },
    )
    assert span_of(rows["alone"]) == span_after(1)
    assert span_of(rows["amid"]) == span_after(0.3, "is this thing on", 0.6)
    assert [each.name for each in intake.doubtful] == ["other.wav"]
    assert {name: (row["label"], bool(row["doubt"])) for name, row in rows.items()} == {
        "alone": (1, False),
        "amid": (1, False),
        "other": (1, True),
    }


def test_untranscribed_speech_is_searched_and_mined(tmp_path):
    intake, rows = added(
        tmp_path,
        "speech",
        {
            "plain": (0.3, "the weather was fine all week", 0.3),
            "said": (0.3, "and then she said", 0.2, PHRASE, 0.2, "and left the room"),
            "near": (0.3, "we met a yellow commuter on the train", 0.3),
        },
    )
    assert {name: (row["kind"], row["label"], row["text"]) for name, row in rows.items()} == {
        "plain": ("speech", 0, None),
        "said": ("positive", 1, None),
        "near": ("confusable", 0, None),
    }
    assert span_of(rows["said"]) == span_after(0.3, "and then she said", 0.2)
    assert rows["near"]["confusable_kind"] == "mined"
    assert (intake.found, intake.mined) == (["said.wav"], 1)


def test_transcripts_are_searched_by_sound(tmp_path):
    texts = {"a": "Hullo, computer!", "b": "hello computerised world", "c": "hello commuter"}
    (tmp_path / "in").mkdir()
    (tmp_path / "in/metadata.csv").write_text("file_name;text\n" + "".join(f"{n}.wav;{t}\n" for n, t in texts.items()))
    intake, rows = added(tmp_path, "speech", {name: (0.2, text) for name, text in texts.items()}, recogniser=False)
    assert {name: row["label"] for name, row in rows.items()} == {"a": 1, "c": 0}
    assert "inside other words" in intake.skipped[0].cause


@pytest.mark.parametrize(
    ("kind", "text"), [("speech", "n/a"), ("speech", "so [inaudible]"), ("noise", ""), ("confusable", "hello commuter")]
)
def test_the_phrase_is_never_kept_as_a_negative_on_the_word_of_such_metadata(tmp_path, kind, text):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/metadata.csv").write_text(f"file_name,text\nsaid.wav,{text}\nother.wav,{text}")
    _, rows = added(tmp_path, kind, {"said": (0.5, PHRASE, 0.5), "other": (0.5, "good night all", 0.5)})
    assert [name for name, row in rows.items() if not row["label"]] == ["other"]


def test_only_one_of_several_takes_is_marked(tmp_path):
    _, rows = added(tmp_path, "positive", {"many": (0.5, *(PHRASE, 0.7) * 3)})
    assert span_of(rows["many"])[1] - span_of(rows["many"])[0] < 1.3


def test_real_people_who_are_misheard_do_not_become_negatives(shared, tmp_path):
    (tmp_path / "in").mkdir()
    for path in sorted(shared.glob("real/phrases/jarvis/*.ogg"))[:40]:
        shutil.copy(path, tmp_path / "in")
    intake = synthgen.add(tmp_path / "data", tmp_path / "in", kind="speech", phrase="jarvis", workers=1)
    assert intake.skipped
    assert {row["label"] for row in all_rows(tmp_path / "data")} == {1}
