"""What several test files need."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

import synthgen

ROOT = Path(__file__).parents[1]
COMMAND = str(Path(sys.executable).with_name("synthgen"))
PHRASE = "hey juniper"
SPLITS = ("train", "validation", "test")
# Just enough Kokoro voices to deal to the splits, since each one has to pass the probe.
KOKORO = "af_heart af_bella af_sarah bf_emma bf_isabella am_adam am_eric am_liam bm_lewis bm_george hf_alpha"
SMALL_RECIPE = {"clips": 72, "clips_per_shard": 12, "voices": {"names": ["piper", *KOKORO.split()]}}
FAST_VOICE = "en_US-ljspeech-medium"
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


def refusal(*arguments, **options):
    """The one line that the command gives for a user's mistake."""
    result = run(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    (line,) = result.stderr.splitlines()
    return line


def all_rows(folder, columns=None):
    return [row | {"split": split} for split in SPLITS for row in synthgen.load(folder, split, columns=columns)]


def comparable_rows(folder):
    """By id, and without the batch, which depends on how the dataset grew."""
    return {row["id"]: row | {"audio": row["audio"].tobytes(), "batch": None} for row in all_rows(folder)}


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): (path.stat().st_mtime_ns, path.read_bytes()) for path in files}
