"""Workers, interruptions, and running again on the same folder."""

import os
import resource
import shutil
import signal
import subprocess
import sys

import psutil
import pytest
from support import (
    FAST_VOICE,
    PHRASE,
    SMALL_RECIPE,
    assert_finished_as,
    comparable_rows,
    rebuild,
    refusal,
    run,
    snapshot,
    under_way,
)

import synthgen


def test_one_worker_gives_the_audio_of_two(dataset, tmp_path, no_cached_takes):
    assert run(*rebuild(dataset, tmp_path / "data"), "--workers", 1).returncode == 0
    assert comparable_rows(tmp_path / "data") == comparable_rows(dataset)


def test_a_killed_run_resumes_to_the_same_audio(brisk, tmp_path, no_cached_takes):
    out = tmp_path / "data"
    with under_way([*rebuild(brisk, out), "--workers", 2], out) as process:
        workers = psutil.Process(process.pid).children()
        process.kill()
    assert not (out / "README.md").exists()
    finished = {path: content for path, content in snapshot(out).items() if path.suffix == ".parquet"}
    assert run(*rebuild(brisk, out)).returncode == 0
    assert_finished_as(out, brisk)
    assert finished.items() <= snapshot(out).items()
    assert not list(out.rglob("*.partial"))
    assert not [worker for worker in workers if worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE]


def test_a_second_run_is_refused_and_ctrl_c_ends_the_first_cleanly(dataset, tmp_path, no_cached_takes):
    out = tmp_path / "data"
    with under_way([*rebuild(dataset, out), "--voice", FAST_VOICE, "--clips", "600"], out) as process:
        process.send_signal(signal.SIGSTOP)
        with pytest.raises(synthgen.SynthgenError, match="Another run is writing"):
            synthgen.generate(out=out, workers=1)
        process.send_signal(signal.SIGCONT)
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate()[1]
    assert process.returncode == 130
    assert "Traceback" not in said
    assert "same command" in said.splitlines()[-1]
    assert not list(out.rglob("*.partial"))


def test_a_run_that_cannot_write_says_so_and_resumes(dataset, tmp_path):
    out = tmp_path / "data"
    limit_bytes = 500_000
    result = run(
        *rebuild(dataset, out), preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit_bytes, limit_bytes))
    )
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert "Free some space" in result.stderr.splitlines()[-1]
    assert run(*rebuild(dataset, out)).returncode == 0
    assert_finished_as(out, dataset)


def test_a_finished_folder_is_left_alone(dataset):
    before = snapshot(dataset)
    assert synthgen.generate("Hey, Juniper!", dataset, recipe=SMALL_RECIPE).new_clips == 0
    assert snapshot(dataset) == before


def test_a_shard_cut_short_is_made_again(dataset, tmp_path):
    folder = shutil.copytree(dataset, tmp_path / "data")
    shard = min(folder.glob("data/train-*"))
    shard.write_bytes(shard.read_bytes()[:5000])
    synthgen.generate(PHRASE, folder, recipe=SMALL_RECIPE, workers=1)
    assert_finished_as(folder, dataset)


def test_growing_adds_only_the_new_clips_and_ends_as_one_run_would(dataset, tmp_path):
    out = tmp_path / "data"
    synthgen.generate(PHRASE, out, recipe=SMALL_RECIPE, clips=31, workers=1)
    first_shards = snapshot(out / "data")
    assert synthgen.generate(PHRASE, out, recipe=SMALL_RECIPE, workers=1).new_clips == 41
    assert first_shards.items() < snapshot(out / "data").items()
    assert comparable_rows(out) == comparable_rows(dataset)


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        (["hey jupiter"], "'hey juniper', not 'hey jupiter'"),
        (["--seed", 3], "seed: 0 -> 3"),
        (["--clips", 10], "clips.noise: 1 -> 0"),
        (["--voice", FAST_VOICE], "voices.names drops"),
    ],
)
def test_any_other_change_is_refused_with_the_difference(dataset, change, shown):
    before = snapshot(dataset)
    assert shown in refusal(*rebuild(dataset, dataset), *change)
    assert snapshot(dataset) == before


def test_a_plain_script_generates_offline_without_torch(dataset, tmp_path):
    (tmp_path / "torch.py").write_text("raise ImportError('torch is not installed')")
    options = {"clips": 6, "seed": 1, "voices": ["af_heart", FAST_VOICE], "workers": 2}
    (tmp_path / "script.py").write_text(f"import synthgen\nsynthgen.generate({PHRASE!r}, 'data', **{options})")
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "script.py"], cwd=tmp_path, env=environment, check=True)
    assert len(comparable_rows(tmp_path / "data")) == 6


def test_help_loads_no_heavy_library():
    code = "import sys, synthgen.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "pyarrow", "pydantic", "onnxruntime"}.isdisjoint(loaded)
