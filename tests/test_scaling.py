"""Job arrays, Dask and S3 give the rows of one run on one machine. The servers are real, and on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import urllib.request
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import fsspec
import psutil
import pytest
from fsspec.implementations.memory import MemoryFileSystem
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import hiss, save
from support import (
    BRISK_RECIPE,
    PHRASE,
    all_rows,
    assert_finished_as,
    needs,
    rebuild,
    refusal,
    run,
    share_prepared_files,
    started,
    under_way,
    wait_until,
)
from upath import UPath

import synthgen

DASK = str(Path(sys.executable).with_name("dask"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def serving(*command, **options):
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as server:
        try:
            yield server
        finally:
            with suppress(psutil.NoSuchProcess):
                server.kill()


@contextmanager
def minio(disk):
    """The server, and the environment that reaches it."""
    if not shutil.which("minio"):
        pytest.skip("there is no minio on the path")
    pytest.importorskip("s3fs")
    address, key = f"127.0.0.1:{free_port()}", uuid4().hex
    own = {"MINIO_ROOT_USER": "tester", "MINIO_ROOT_PASSWORD": key, "MINIO_BROWSER": "off", "MINIO_UPDATE": "off"}
    command = ["minio", "server", "--address", address, "--certs-dir", disk / "certs", disk / "objects"]

    def is_ready():
        with suppress(OSError):
            return urllib.request.urlopen(f"http://{address}/minio/health/cluster").status == 200

    with serving(*command, env=os.environ | own) as server:
        wait_until(is_ready, server)
        fsspec.filesystem("s3", key="tester", secret=key, endpoint_url=f"http://{address}").mkdir("wake")
        keys = {"AWS_ACCESS_KEY_ID": "tester", "AWS_SECRET_ACCESS_KEY": key}
        yield server, keys | {"AWS_ENDPOINT_URL": f"http://{address}", "AWS_EC2_METADATA_DISABLED": "true"}


@pytest.fixture(scope="module")
def bucket(tmp_path_factory):
    with minio(tmp_path_factory.mktemp("minio")) as (_, environment), pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(name, value)
        yield UPath("s3://wake", use_listings_cache=False)


@pytest.fixture(scope="module")
def cluster(cache, tmp_path_factory):
    """A scheduler's address and two workers. As on other machines, they have no takes and no keys to the bucket."""
    distributed = pytest.importorskip("distributed")
    home, port = tmp_path_factory.mktemp("cluster"), free_port()
    share_prepared_files(cache, home)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    options = {"env": environment | {"SYNTHGEN_CACHE": str(home), "OMP_NUM_THREADS": "1"}, "cwd": home}
    address = f"tcp://127.0.0.1:{port}"
    on_loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:
        scheduler = stack.enter_context(serving(DASK, "scheduler", "--port", str(port), *on_loopback, **options))
        worker = [DASK, "worker", address, "--nthreads", "1", "--no-nanny", *on_loopback]
        workers = [stack.enter_context(serving(*worker, **options)) for _ in range(2)]
        with distributed.Client(address, set_as_default=False, timeout=120) as client:
            client.wait_for_workers(2)
        yield address, workers, scheduler


def test_three_jobs_at_once_to_s3_give_the_rows_of_a_local_run(brisk, bucket):
    out = bucket / "array"
    with ExitStack() as stack:
        jobs = [stack.enter_context(started(*rebuild(brisk, out), "--shard", f"{job}/3")) for job in range(3)]
        assert [job.wait() for job in jobs] == [0, 0, 0], [job.communicate() for job in jobs]
    assert_finished_as(str(out), brisk)
    assert {path.name for path in out.iterdir()} == {path.name for path in brisk.iterdir()}
    assert (out / "README.md").read_bytes() == (brisk / "README.md").read_bytes()


def test_two_dask_workers_to_s3_give_the_rows_of_a_local_run(brisk, bucket, cluster):
    result = run(*rebuild(brisk, bucket / "dask"), "--scheduler", cluster[0])
    assert result.returncode == 0, result.stderr
    assert_finished_as(str(bucket / "dask"), brisk)


def test_dask_workers_use_the_users_own_files(cluster, tmp_path):
    save(tmp_path / "noise/hiss.wav", hiss(5))
    options = {"recipe": BRISK_RECIPE, "clips": 10, "noise": tmp_path / "noise", "workers": 1}
    synthgen.generate(PHRASE, tmp_path / "there", scheduler=cluster[0], **options)
    synthgen.generate(PHRASE, tmp_path / "here", **options)
    assert_finished_as(tmp_path / "there", tmp_path / "here")
    assert "recording/hiss.wav" in {row["noise"] for row in all_rows(tmp_path / "there")}


def test_a_dask_worker_that_dies_leaves_its_shards_to_the_other(brisk, cluster, tmp_path):
    address, (doomed, _), _ = cluster
    with under_way([*rebuild(brisk, out := tmp_path / "data"), "--scheduler", address], out) as process:
        doomed.kill()
        assert not (out / "README.md").exists()
        assert process.wait() == 0, process.stderr.read()
    assert_finished_as(out, brisk)


def test_a_scheduler_that_dies_gets_one_line(brisk, cluster, tmp_path):
    """The last use of the cluster."""
    address, _, scheduler = cluster
    with under_way([*rebuild(brisk, out := tmp_path / "data"), "--scheduler", address], out) as process:
        scheduler.kill()
        said = process.communicate()[1]
    assert process.returncode == 1
    assert "Traceback" not in said, said
    assert "is gone" in said.splitlines()[-1]
    synthgen.generate(out=out, workers=1)
    assert_finished_as(out, brisk)


def test_a_killed_run_and_a_cut_shard_on_s3(brisk, bucket):
    out = bucket / "killed"
    with under_way(rebuild(brisk, out), out):
        pass
    shard = min(out.glob("data/*.parquet"))
    shard.write_bytes(shard.read_bytes()[:5000])
    assert any(out.glob(".synthgen-claim.*"))
    synthgen.generate(out=str(out), workers=1)
    assert_finished_as(out, brisk)
    assert not any(out.glob(".synthgen-*"))


def test_a_store_that_goes_away_gets_one_line(brisk, tmp_path, no_cached_takes):
    with minio(tmp_path / "minio") as (server, keys):
        environment = os.environ | keys | {"AWS_MAX_ATTEMPTS": "1"}
        with started(*rebuild(brisk, "s3://wake/data"), env=environment) as process:
            wait_until((tmp_path / "minio/objects/wake/data/data").exists, process)
            server.kill()
            said = process.communicate()[1]
    assert process.returncode == 1
    assert "Traceback" not in said
    assert "The store failed" in said.splitlines()[-1]


def test_a_store_that_fails_to_read_is_not_taken_for_damage(brisk, monkeypatch):
    fsspec.filesystem("memory").put(str(brisk), url := "memory://unsteady", recursive=True)
    open_file = MemoryFileSystem._open

    def fail_on_shards(store, path, *arguments, **options):
        if path.endswith(".parquet"):
            raise ConnectionResetError("the line dropped")
        return open_file(store, path, *arguments, **options)

    # Once before any footer has been read, and once after.
    for _ in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(MemoryFileSystem, "_open", fail_on_shards)
            for read in (lambda: synthgen.audit(url, workers=1), lambda: next(synthgen.load(url))):
                with pytest.raises(synthgen.SynthgenError, match="The store failed: the line dropped"):
                    read()
        assert next(synthgen.load(url))["id"] == next(synthgen.load(brisk))["id"]


@pytest.mark.parametrize("store", ["s3", "memory"])
def test_other_commands_take_a_url(brisk, tmp_path, request, store):
    url = f"{request.getfixturevalue('bucket')}others" if store == "s3" else "memory://others"
    save(tmp_path / "noise/hiss.wav", hiss(5))
    synthgen.generate(out=url, recipe=brisk, workers=1)
    assert synthgen.add(url, tmp_path / "noise", kind="noise", recogniser=False, workers=1).new_clips
    assert synthgen.freeze(url)
    assert synthgen.preview(url, tmp_path / "page.html", per_kind=1).exists()
    synthgen.export(url, "audiofolder", tmp_path / "audio", workers=1)
    assert len(list(tmp_path.glob("audio/**/*.flac"))) == len(all_rows(url, ["id"])) > 50
    synthgen.freeze(url, undo=True)
    assert synthgen.remove(url, "noise")
    assert_finished_as(url, brisk)
    with pytest.raises(synthgen.SynthgenError, match="path on this machine"):
        synthgen.export(url, "audiofolder", f"{url}-audio")


def test_mistakes_in_a_url(brisk, bucket, tmp_path):
    (bucket / "used/notes.txt").write_text("mine")
    for out, said in [(bucket / "used", "other files"), ("s4://wake/data", "'s4'"), ("s3://wake/d*", "wildcards")]:
        with pytest.raises(synthgen.SynthgenError, match=said):
            synthgen.generate(out=out, recipe=brisk)
    for out, said in [
        ("s3://wkae/data", "no bucket named 'wkae'"),
        ("s3://", "no bucket"),
        ("s3:/wake/x", "two slashes"),
    ]:
        with pytest.raises(synthgen.SynthgenError, match=said):
            synthgen.generate(out=out, recipe=brisk, dry_run=True)
    assert bucket.fs.ls("", detail=False) == ["wake"]
    wrong_key = os.environ | {"AWS_SECRET_ACCESS_KEY": "wrong"}
    assert "credentials" in refusal(*rebuild(brisk, bucket / "data"), env=wrong_key, cwd=tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"shard": "3/3"}, "counts from 0"),
        ({"shard": "1"}, "I/N"),
        ({"shard": "/8"}, "I/N"),
        ({"shard": "0/2", "background": "librispeech"}, "without --shard"),
        ({"scheduler": "tcp://127.0.0.1:1", "device": "cuda"}, "several GPUs"),
        pytest.param({"scheduler": "nonsense://127.0.0.1"}, "No Dask scheduler", marks=needs("distributed")),
        pytest.param({"scheduler": "127.0.0.1"}, "No Dask scheduler", marks=needs("distributed")),
    ],
)
def test_mistakes_in_sharing_out(brisk, tmp_path, options, said):
    with pytest.raises(synthgen.SynthgenError, match=said):
        synthgen.generate(out=tmp_path / "data", recipe=brisk, **options)
    assert not list(tmp_path.iterdir())


@settings(max_examples=10)
@given(clips=st.integers(1, 20_000), jobs=st.integers(1, 5))
def test_the_jobs_shares_make_up_the_whole(clips, jobs):
    options = {"recipe": BRISK_RECIPE | {"clips_per_shard": 500}, "clips": clips, "dry_run": True}
    shares = [synthgen.generate(PHRASE, shard=f"{job}/{jobs}", **options).new_clips for job in range(jobs)]
    assert sum(shares) == clips
    assert sum(map(bool, shares)) == min(jobs, synthgen.generate(PHRASE, **options).shards)
    assert max(shares) - min(shares) <= 3 * 500
