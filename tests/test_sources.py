"""The layouts and tables that real recordings come in."""

import json
import unicodedata

import datasets
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from recordings import burst, flac, folder_of, people, save
from support import PHRASE, all_rows

import synthgen
from synthgen.intake.sources import PRESETS

CLEAN = "file_name,speaker,gender,distance_m\nZoë 1.wav,zoë,female,1.5\nsub/b.wav,bo,male,3\n"


@pytest.fixture
def added(tmp_path):
    def add(source, kind="speech", *, columns_wanted=("recording", "speaker", "text"), phrase=PHRASE, **options):
        synthgen.add(tmp_path / "data", source, kind=kind, phrase=phrase, recogniser=False, workers=1, **options)
        return sorted(tuple(row[name] for name in columns_wanted) for row in all_rows(tmp_path / "data"))

    return add


@pytest.mark.parametrize(
    ("name", "table", "columns"),
    [
        ("metadata.csv", CLEAN, ()),
        ("Metadata.CSV", "\ufeffOur recordings;;;\r\n;;;\r\nFile Name;SPEAKER;Sex;Distance (m)\r\n"
         "SUB\\B.WAV;bo;M;3,0\r\n;;;\r\nZoë 1; zoë ;Female;1,5\r\n;2 people;;\r\n", ()),
        ("metadata.tsv", "clip\twho\tgender\tdistance\nZoë 1.m4a\tzoë\tf\t1.5 m\n./sub/b.wav\tbo\tman\t300cm\n",
         {"file_name": "Clip", "speaker": "who"}),
        ("metadata.jsonl", '{"path": "Zoë 1.wav", "speaker_id": "zoë", "gender": "female", "distance_m": 1.5}\n\n'
         '{"path": "sub/b.wav", "speaker_id": "bo", "gender": "male", "distance_m": 3, "accent": null}', ()),
    ],
)  # fmt: skip
def test_metadata_as_people_save_it(tmp_path, added, name, table, columns):
    save(tmp_path / "in" / unicodedata.normalize("NFD", "Zoë 1.wav"), burst(1))
    save(tmp_path / "in/sub/b.wav", burst(2))
    (tmp_path / "in" / name).write_text(table, encoding="utf-8")
    rows = added(tmp_path / "in", columns=columns, columns_wanted=("speaker", "gender", "distance_m", "split"))
    assert rows == [("bo", "male", 3, "test"), ("zoë", "female", 1.5, "train")]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("file_name,distance\n000.wav,far", "distance_m is 'far'"),
        ("file_name,speaker\n000.wav,a\n000.wav,b", "two rows for '000.wav'"),
        ("file_name,kind\n000.wav,positive\nx.wav,confusible", "Did you mean 'confusable'"),
        ("file_name,phrase_end_s\n000.wav,1", "or neither"),
        ("name,speaker\n000.wav,a", "no column named file_name"),
    ],
)
def test_unclear_metadata_is_refused(tmp_path, added, table, cause):
    (folder_of(tmp_path / "in", people(1)) / "metadata.csv").write_text(table)
    with pytest.raises(synthgen.SynthgenError, match=cause):
        added(tmp_path / "in")


def test_a_table_gives_only_the_files_that_it_names_and_no_path(tmp_path, added):
    folder_of(tmp_path / "in", people(3))
    (tmp_path / "in/some.csv").write_text("file,kind,source\n000.wav,Negative,C:\\Users\\ann\\a.m4a\n001.wav,,")
    rows = added(tmp_path / "in/some.csv", "positive", columns_wanted=("kind", "source"))
    assert rows == [("positive", "some.csv"), ("speech", "a.m4a")]


def test_a_file_name_that_is_not_unicode(tmp_path, added):
    save(tmp_path / "in/a.wav", burst(1)).rename(tmp_path / "in/jos\udce9.wav")
    assert added(tmp_path / "in") == [("in/jos\ufffd.wav", None, None)]


def test_a_transcript_with_holes_still_shows_the_phrase(tmp_path, added):
    texts = ["[noise] hey juniper [laughs]", "hey juniper play [inaudible]"]
    assert added(folder_of(tmp_path / "in", [{"text": text} for text in texts]), columns_wanted=["label"]) == [
        (1,),
        (1,),
    ]


def test_common_voice(tmp_path, added):
    for seed in range(3):
        save(tmp_path / f"cv/en/clips/common_voice_en_{seed}.mp3", burst(seed))
    (tmp_path / "cv/en/validated.tsv").write_text(
        "client_id\tpath\tsentence\tup_votes\tage\tgender\taccents\tlocale\n"
        'abc\tcommon_voice_en_0.mp3\t"Stop, he said.\t2\ttwenties\tmale_masculine\tScottish English\ten\n'
        "def\tcommon_voice_en_1.mp3\tNo.\t2\t\t\t\ten\n"
    )
    assert added(tmp_path / "cv", columns_wanted=("speaker", "text", "age_band", "gender", "accent")) == [
        ("abc", '"Stop, he said.', "twenties", "male", "Scottish English"),
        ("def", "No.", None, None, None),
    ]


def test_librispeech(tmp_path, added):
    chapter = tmp_path / "LibriSpeech/dev-clean/84/121123"
    save(chapter / "84-121123-0000.flac", burst(1))
    (chapter / "84-121123.trans.txt").write_text("84-121123-0000 GO DO YOU HEAR\n")
    (tmp_path / "LibriSpeech/SPEAKERS.TXT").write_text(";ID |SEX| SUBSET\n84   | F | dev-clean | 8.02 | A Reader\n")
    rows = added(tmp_path / "LibriSpeech/dev-clean", columns_wanted=("speaker", "gender", "text"))
    assert rows == [("84", "female", "GO DO YOU HEAR")]


def test_speech_commands_gives_only_the_phrase_as_positives_and_never_as_a_negative(tmp_path, added):
    names = ["marvin/0a2b_nohash_0.wav", "no/0a2b_nohash_0.wav", "_background_noise_/tap.wav"]
    for seed, name in enumerate(names):
        save(tmp_path / "sc" / name, burst(seed))
    options = {"phrase": "marvin", "columns_wanted": ("kind", "speaker")}
    assert added(tmp_path / "sc", "positive", **options) == [("positive", "0a2b")]
    synthgen.remove(tmp_path / "data", "sc")
    assert added(tmp_path / "sc", "speech", **options) == [("noise", None), ("positive", "0a2b"), ("speech", "0a2b")]


def librispeech_table(first, count):
    """With the columns of openslr/librispeech_asr."""
    features = datasets.Features(
        {"audio": datasets.Audio(16_000), "speaker_id": datasets.Value("int64"), "chapter_id": datasets.Value("int64")}
        | {name: datasets.Value("string") for name in ("file", "text", "id")}
    )
    rows = [
        {"file": f"/home/someone/{n}.flac", "audio": {"bytes": flac(burst(n, 3.6)), "path": f"{n}.flac"}}
        | {"text": "CHAPTER ONE", "speaker_id": n // 2, "chapter_id": 7, "id": f"{n // 2}-7-{n:04d}"}
        for n in range(first, first + count)
    ]
    return pa.Table.from_pylist(rows, features.arrow_schema)


def test_a_local_copy_of_the_librispeech_presets_layout_is_streamed_up_to_a_limit(tmp_path, added):
    preset, files = PRESETS["librispeech"], []
    for first, split in [(0, "test"), (100, "train.100")]:
        (tmp_path / "copy/clean" / split).mkdir(parents=True)
        pq.write_table(librispeech_table(first, 40), tmp_path / "copy/clean" / split / "0000.parquet")
        files.append({"split": split, "path": f"clean/{split}/*.parquet"})
    (tmp_path / "copy/README.md").write_text(
        f"---\nconfigs: {json.dumps([{'config_name': 'clean', 'data_files': files}])}\n---"
    )
    for _ in range(2):
        rows = added(tmp_path / "copy", config=preset.config, from_split=preset.split, hours=0.00999)
        assert rows == [(f"copy/train.100/{n // 2}-7-{n:04d}", str(n // 2), "CHAPTER ONE") for n in range(100, 110)]


def test_a_dataset_saved_to_disk(tmp_path, added):
    datasets.Dataset(librispeech_table(0, 3)).save_to_disk(tmp_path / "saved")
    assert [speaker for _, speaker, _ in added(tmp_path / "saved")] == ["0", "0", "1"]


def test_synthetic_rows_never_come_back_as_real(tmp_path, added):
    with pytest.raises(synthgen.SynthgenError, match="says that it is synthetic"):
        added(folder_of(tmp_path / "in", people(2, origin="synthetic")))


def test_awkward_files(shared, tmp_path):
    intake = synthgen.add(tmp_path, shared / "awkward/alexa", kind="positive", phrase="alexa", workers=1)
    rows = all_rows(tmp_path)
    assert [each.name for each in intake.skipped] == ["empty.wav"]
    seconds = [1.66, 1.78, 1.86, 1.94, 2.14, 2.78, 3.66, 3.70]
    assert sorted(row["duration_s"] for row in rows) == pytest.approx(seconds, abs=0.03)
    assert all(np.abs(row["audio"]).max() > 0.1 and not row["doubt"] for row in rows)
    assert all(0.4 < row["phrase_end_s"] - row["phrase_start_s"] < 1.4 for row in rows)
