"""Rooms, noise and timings, measured on the finished audio."""

import numpy as np
import pytest
import soundfile
from support import FAST_VOICE, KOKORO, PHRASE, all_rows

import synthgen

PLAIN_DEVICE = {"telephone_share": 0, "clipping_share": 0, "codec_share": 0}
NO_CLIPS = dict.fromkeys(["positive", "positive_command", "confusable", "speech", "noise"], 0)


def positives(out, count=9, voices=(FAST_VOICE,), **settings):
    recipe = {"clips": NO_CLIPS | {"positive": count}, "speech": {"lead_in_share": 0}, "devices": PLAIN_DEVICE}
    synthgen.generate(PHRASE, out, recipe=recipe | settings, voices=voices, workers=1)
    return all_rows(out)


def steady_noise(snr_db):
    kinds = dict.fromkeys(["hum", "fan", "traffic", "clatter", "music", "babble", "talker"], 0)
    return {"snr_db": snr_db, "kinds": kinds}


def frame_power(audio):
    return np.square(audio[: len(audio) // 160 * 160]).reshape(-1, 160).mean(axis=1)


def sounding_s(audio, range_db):
    power = frame_power(audio)
    return np.flatnonzero(power > power.max() / 10 ** (range_db / 10))[[0, -1]] / 100


def test_snr_is_that_of_the_speech_and_not_of_the_whole_clip(tmp_path):
    for row in positives(tmp_path, noise=steady_noise(15), rooms={"dry_share": 1}):
        power = frame_power(row["audio"])
        noise = power[:80].mean()
        speech = power[round(100 * row["phrase_start_s"]) : round(100 * row["phrase_end_s"])].mean() - noise
        assert row["snr_db"] == pytest.approx(15, abs=0.2)
        assert 10 * np.log10(speech / noise) == pytest.approx(15, abs=3)


@pytest.mark.parametrize("voices", [[FAST_VOICE], KOKORO.split()], ids=["piper", "kokoro"])
def test_the_marked_times_hold_the_speech(tmp_path, voices):
    for row in positives(tmp_path, voices=voices, noise=steady_noise(60), rooms={"dry_share": 1}):
        first_s, last_s = sounding_s(row["audio"], 20)
        assert -0.03 < first_s - row["phrase_start_s"] < 0.25
        assert -0.03 < row["phrase_end_s"] - last_s < 0.3


def test_simulated_rooms_follow_the_recipe(tmp_path):
    rooms = {"presets": ["car", "hall"], "dry_share": 0, "distance_m": [0.5, 1]}
    rt60_s = {"car": [], "hall": []}
    for row in positives(tmp_path, 24, rooms=rooms):
        rt60_s[row["room"].split("/")[0]].append(row["rt60_s"])
        assert 0.5 <= row["distance_m"] <= 1
    assert max(rt60_s["car"]) < 0.3 < min(rt60_s["hall"])


def test_a_measured_response_keeps_the_timings_whatever_its_rate_and_delay(tmp_path):
    (tmp_path / "rooms").mkdir()
    seconds = np.arange(24_000) / 48_000
    tail = 0.02 * np.random.default_rng(0).standard_normal(len(seconds)) * 10 ** (-3 * seconds / 0.4)
    response = np.concatenate([np.zeros(30_000), [0.9], tail])
    soundfile.write(tmp_path / "rooms/Late.WAV", np.stack([response, response / 2], axis=1), 48_000)
    rooms = {"folder": tmp_path / "rooms", "dry_share": 0}
    for row in positives(tmp_path / "data", rooms=rooms, noise=steady_noise(60)):
        assert (row["room"], row["distance_m"]) == ("Late.WAV", None)
        assert row["rt60_s"] == pytest.approx(0.4, abs=0.06)
        assert -0.03 < sounding_s(row["audio"], 20)[0] - row["phrase_start_s"] < 0.25
    assert "too few rooms" in (tmp_path / "data/README.md").read_text()
    assert str(tmp_path) not in (tmp_path / "data/recipe.yaml").read_text()
    renamed = (tmp_path / "rooms").rename(tmp_path / "renamed")
    assert synthgen.generate(out=tmp_path / "data", rooms=renamed, clips=10, workers=1).new_clips == 1


@pytest.mark.parametrize("seconds", [0.3, 3])
def test_noise_is_not_taken_for_a_room(tmp_path, seconds):
    soundfile.write(tmp_path / "noise.wav", np.random.default_rng(0).uniform(-1, 1, int(seconds * 16_000)), 16_000)
    with pytest.raises(synthgen.SynthgenError, match="no impulse response"):
        positives(tmp_path / "data", rooms={"folder": tmp_path})


def test_own_noise_is_heard_and_dealt_to_the_splits(tmp_path, caplog):
    (tmp_path / "noise").mkdir()
    for pitch_hz in range(500, 1700, 100):
        tone = 0.5 * np.sin(2 * np.pi * pitch_hz * np.arange(8000) / 8000)
        soundfile.write(tmp_path / f"noise/{pitch_hz}.flac", np.append(tone, np.zeros(20_000)), 8000)
    (tmp_path / "noise/broken.wav").write_text("not audio")
    rows = positives(tmp_path / "data", 30, noise={"folder": tmp_path / "noise", "folder_share": 1})
    assert "broken.wav" in caplog.text
    for row in rows:
        loudest_hz = np.abs(np.fft.rfft(row["audio"][:8000])).argmax() * 2
        assert row["noise"] == f"recording/{round(loudest_hz, -2)}.flac"
    assert len({(row["noise"], row["split"]) for row in rows}) == len({row["noise"] for row in rows})


def test_the_telephone_band_is_narrow(tmp_path):
    for row in positives(tmp_path, devices={"telephone_share": 1}, noise=steady_noise(5)):
        power = np.abs(np.fft.rfft(row["audio"] * np.hanning(len(row["audio"])))) ** 2
        assert row["device"].startswith("telephone")
        assert power[len(power) * 3 // 4 :].sum() < 0.01 * power.sum()


def test_files_as_people_bring_them_are_read(tmp_path, shared, caplog):
    rooms = {"folder": shared / "awkward/rooms", "dry_share": 0}
    rows = positives(tmp_path, rooms=rooms, noise={"folder": shared / "awkward/alexa"})
    assert {row["room"] for row in rows} == {"48k-stereo-late-start.wav"}
    assert [message for message in caplog.messages if "Skipped" in message and "empty.wav" not in message] == []
