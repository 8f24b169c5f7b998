"""Real processes meet faults. Afterwards the same command finishes the job, as if nothing had happened."""

import multiprocessing
import os
import random
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import psutil
import pytest
from support import (
    BRISK_RECIPE,
    PHRASE,
    assert_finished_as,
    become_command,
    rebuild,
    run,
    snapshot,
    started,
    under_way,
    wait_until,
    with_site_code,
)

import synthgen
from synthgen.shards import claims

ELSEWHERE = "import platform; platform.node = lambda: 'elsewhere'"


def resume(brisk, out, **options):
    return synthgen.generate(out=out, recipe=brisk, workers=1, progress=False, **options)


def leftovers(out):
    return list(out.rglob(".synthgen-*"))


def last_line(said):
    assert "Traceback" not in said
    return said.splitlines()[-1]


@contextmanager
def killed_in_the_end(arguments, out):
    """The command, once it has claimed the folder. It starts from a process that has done the slow imports."""
    context = multiprocessing.get_context("forkserver")
    slow = "scipy.signal pandas onnxruntime piper_tts.config phonemizer huggingface_hub.file_download wordfreq"
    context.set_forkserver_preload(["synthgen.workflows.generate", *slow.split(), "psutil", "pytest"])
    (process := context.Process(target=become_command, args=[arguments])).start()
    try:
        while not any(out.glob(f".synthgen-claim.*.{process.pid}.*")):
            assert process.is_alive()
            time.sleep(0.002)
        yield process
    finally:
        process.kill()
        process.join()


def test_a_kill_at_twenty_random_moments(tmp_path, no_cached_takes):
    """Each falls a random time after a random number of shards, from none to all. Some runs have a take to speak."""
    # With no confusables to find, a run starts a second sooner.
    recipe = BRISK_RECIPE | {
        "clips": {"positive": 20, "positive_command": 5, "confusable": 0, "speech": 10, "noise": 5}
    }
    shards = synthgen.generate(PHRASE, undisturbed := tmp_path / "undisturbed", recipe=recipe, workers=1).shards
    dice, shards_at_kills = random.Random(0), []
    while len(shards_at_kills) < 20:
        if dice.random() < 0.5:
            dice.choice(sorted(tmp_path.glob("cache/takes/*/*.npz"))).unlink()
        wanted = dice.randint(0, shards)
        with killed_in_the_end(rebuild(undisturbed, out := tmp_path / uuid4().hex), out) as process:
            while process.is_alive() and len(list(out.glob("data/*.parquet"))) < wanted:
                time.sleep(0.002)
            time.sleep(dice.uniform(0, 0.05))
        if not process.exitcode:
            continue
        assert process.exitcode == -signal.SIGKILL
        whole = {name: file for name, file in snapshot(out / "data").items() if name.suffix == ".parquet"}
        shards_at_kills.append(len(whole))
        resume(undisturbed, out)
        assert_finished_as(out, undisturbed)
        assert whole.items() <= snapshot(out / "data").items()
        assert not list(out.rglob("*.partial"))
    assert len(set(shards_at_kills)) > 2


def test_ctrl_c(brisk, tmp_path, no_cached_takes):
    with under_way(rebuild(brisk, out := tmp_path / "data"), out) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert "same command" in last_line(process.communicate()[1])
    assert (process.returncode, leftovers(out)) == (130, [])
    assert resume(brisk, out).new_clips
    assert_finished_as(out, brisk)


def test_a_worker_that_dies(brisk, tmp_path, no_cached_takes):
    with under_way([*rebuild(brisk, out := tmp_path / "data"), "--workers", 2], out) as process:
        max(psutil.Process(process.pid).children(), key=lambda child: child.memory_info().rss).kill()
        assert "A worker died" in last_line(process.communicate()[1])
    assert (process.returncode, leftovers(out)) == (1, [])
    assert resume(brisk, out).new_clips
    assert_finished_as(out, brisk)


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if (
        not shutil.which("mount")
        or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=12m", "tmpfs", disk]).returncode
    ):
        pytest.skip("this user cannot mount a small disk")
    yield disk
    subprocess.run(["umount", disk], check=True)


@pytest.mark.parametrize("full", ["output", "cache"])
def test_a_full_disk(brisk, tmp_path, request, small_disk, full):
    out = (small_disk if full == "output" else tmp_path) / "data"
    if full == "cache":
        request.getfixturevalue("no_cached_takes")
        (tmp_path / "cache/takes").symlink_to(small_disk)
    room_bytes = 1_500_000 if full == "output" else 200_000
    (small_disk / "ballast").write_bytes(bytes(shutil.disk_usage(small_disk).free - room_bytes))
    result = run(*rebuild(brisk, out))
    assert result.returncode == 1
    assert "No space left" in last_line(result.stderr)
    (small_disk / "ballast").unlink()
    resume(brisk, out)
    assert_finished_as(out, brisk)
    assert not leftovers(out)


def test_only_runs_that_want_the_same_shards_are_refused(brisk, tmp_path):
    out = tmp_path / "data"
    with under_way([*rebuild(brisk, out), "--shard", "0/2"], out) as process:
        process.send_signal(signal.SIGSTOP)
        assert "Another run is writing" in run(*rebuild(brisk, out), "--shard", "0/2").stderr
        for shard in (None, "2/4", "1/3"):
            with pytest.raises(synthgen.SynthgenError, match="Another run is writing"):
                resume(brisk, out, shard=shard)
        assert resume(brisk, out, shard="1/2").missing_shards
        assert not (out / "README.md").exists()
        process.send_signal(signal.SIGCONT)
        assert process.wait() == 0
    assert_finished_as(out, brisk)
    assert not leftovers(out)


def test_jobs_that_start_together_with_two_recipes_never_mix_them(brisk, tmp_path):
    out = tmp_path / "data"
    with ExitStack() as stack:
        jobs = [stack.enter_context(started(*rebuild(brisk, out), "--shard", f"{n}/2", "--seed", n)) for n in (0, 1)]
        said = [job.communicate()[1] for job in jobs]
    assert sorted(job.returncode for job in jobs) == [0, 2]
    assert "another recipe" in "".join(said)
    synthgen.generate(out=out, workers=1)
    assert synthgen.audit(out, workers=1).errors == []


def test_a_run_on_another_machine_is_respected_until_it_falls_silent(brisk, tmp_path, monkeypatch):
    out = tmp_path / "data"
    quick_beats = f"{ELSEWHERE}; from synthgen.shards import claims; claims.BEAT_S = 0.05"
    slowed = f"{quick_beats}; import os, time; os.fsync = lambda file: time.sleep(0.3)"
    with (
        under_way(rebuild(brisk, out), out, env=with_site_code(tmp_path / "site", slowed)),
        pytest.raises(synthgen.SynthgenError, match="Another run is writing"),
    ):
        resume(brisk, out)
    assert leftovers(out)
    monkeypatch.setattr(claims, "SILENCE_S", 1)
    assert resume(brisk, out).new_clips
    assert_finished_as(out, brisk)
    assert not leftovers(out)


def test_a_run_that_has_lost_its_claim_changes_nothing(brisk, tmp_path):
    out = shutil.copytree(brisk, tmp_path / "data")
    before = snapshot(out)
    with started("topup", out, "--accent", "Indian", "--clips", 5) as process:
        wait_until(lambda: any(out.glob(".synthgen-claim.*")), process)
        next(out.glob(".synthgen-claim.*")).unlink()
        assert "another took over" in last_line(process.communicate()[1])
    assert before.items() <= snapshot(out).items()


def test_a_lost_card_is_written_again(brisk, tmp_path):
    out = shutil.copytree(brisk, tmp_path / "data")
    (out / "README.md").unlink()
    (out / "data/.synthgen-0.partial").touch()
    assert resume(brisk, out, shard="1/2").new_clips == 0
    assert (out / "README.md").read_bytes() == (brisk / "README.md").read_bytes()
    assert not leftovers(out)
