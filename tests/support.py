"""What several test files need."""

import importlib.util
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

import synthgen
from synthgen.cli.main import main

ROOT = Path(__file__).parents[1]
COMMAND = str(Path(sys.executable).with_name("synthgen"))
PHRASE = "hey juniper"
SPLITS = ("train", "validation", "test")
# Just enough Kokoro voices to deal to the splits, since each one has to pass the probe.
KOKORO = "af_heart af_bella af_sarah bf_emma bf_isabella am_adam am_eric am_liam bm_lewis bm_george hf_alpha"
SMALL_RECIPE = {"clips": 72, "clips_per_shard": 12, "voices": {"names": ["piper", *KOKORO.split()]}}
FAST_VOICE = "en_US-ljspeech-medium"
# A dozen shards that take a second to make.
BRISK_RECIPE = {
    "clips": 50,
    "clips_per_shard": 5,
    "voices": {"names": [FAST_VOICE], "accents": "native"},
    "checks": {"recogniser": False},
    "rooms": {"dry_share": 1},
    "noise": {"kinds": {"babble": 0, "talker": 1}},
}
# For models with random weights.
NOISE_PASSES = {"checks": {"recogniser": False, "edge_drop_db": 0}}


def needs(*modules):
    missing = [name for name in modules if not importlib.util.find_spec(name)]
    return pytest.mark.skipif(bool(missing), reason=f"{missing} are not installed")


def only(**clips):
    """A recipe of only these clips, each from a take of its own, in no room."""
    none = dict.fromkeys(["positive", "positive_command", "confusable", "speech", "noise"], 0)
    return {"clips": none | clips, "scenes_per_take": 1, "rooms": {"dry_share": 1}}


def run(*arguments, **options):
    return subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True, **options)


def become_command(arguments):
    sys.argv[1:] = arguments
    main()


def refusal(*arguments, **options):
    """The one line that the command gives for a user's mistake."""
    result = run(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    (line,) = result.stderr.splitlines()
    return line


def rebuild(dataset, out):
    return ["generate", "--recipe", str(dataset / "recipe.yaml"), "--out", str(out)]


def as_in_a_terminal():
    os.setsid()
    # A background job inherits an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def started(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, *map(str, arguments)], preexec_fn=as_in_a_terminal, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(has_happened, process):
    while not has_happened():
        assert process.poll() is None, process.stderr and process.stderr.read()
        time.sleep(0.005)


@contextmanager
def under_way(arguments, out, **options):
    """The command, once it has written its first shard."""
    with started(*arguments, **options) as process:
        wait_until(lambda: any(out.glob("data/*.parquet")), process)
        yield process


def share_prepared_files(cache, other_cache):
    for kept in ("models", "lexicons", "hashes"):
        (cache / kept).mkdir(exist_ok=True)
        (other_cache / kept).symlink_to(cache / kept)


def with_site_code(folder, code):
    """An environment in which every Python process first runs the code."""
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(code)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}


def all_rows(folder, columns=None):
    return [row | {"split": split} for split in SPLITS for row in synthgen.load(folder, split, columns=columns)]


def comparable_rows(folder):
    """By id, and without the batch, which depends on how the dataset grew."""
    return {row["id"]: row | {"audio": row["audio"].tobytes(), "batch": None} for row in all_rows(folder)}


def assert_finished_as(folder, undisturbed):
    assert comparable_rows(folder) == comparable_rows(undisturbed)
    assert synthgen.audit(folder, workers=1, progress=False).errors == []


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): (path.stat().st_mtime_ns, path.read_bytes()) for path in files}
