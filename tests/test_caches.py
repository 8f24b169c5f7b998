"""The cache's limit, and damage to what is cached or downloaded."""

import os
import random
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml
from recordings import hiss, save
from support import BRISK_RECIPE, FAST_VOICE, PHRASE, ROOT, assert_finished_as, rebuild, run, with_site_code

import synthgen
from synthgen.speakers.catalogue import catalogue
from synthgen.speakers.models import fetch

MODEL = catalogue()[FAST_VOICE].model
REVISION = yaml.safe_load((ROOT / "voices/hub.yaml").read_text())[MODEL.repository]["revision"]


def damage(path, dice):
    content = bytearray(path.read_bytes())
    content[dice.randrange(len(content))] ^= 1 << dice.randrange(8)
    path.write_bytes(dice.choice([content, content, content[: len(content) // 2], b"", bytes(len(content))]))


def test_the_cache_keeps_to_its_limit_and_the_rows_stay_the_same(brisk, tmp_path, no_cached_takes, monkeypatch):
    synthgen.generate(out=tmp_path / "roomy", recipe=brisk, workers=1)
    unlimited_mb = synthgen.cache().size_mb["takes"]
    synthgen.cache(clear=True)
    monkeypatch.setenv("SYNTHGEN_CACHE_GB", "0.012")
    synthgen.generate(out=tmp_path / "tight", recipe=brisk, workers=1)
    assert 0 < synthgen.cache().size_mb["takes"] < unlimited_mb
    assert all(sum(map(os.path.getsize, each.iterdir())) <= 12e6 / 256 for each in tmp_path.glob("cache/takes/*"))
    assert_finished_as(tmp_path / "tight", brisk)
    monkeypatch.setenv("SYNTHGEN_CACHE_GB", "plenty")
    with pytest.raises(synthgen.SynthgenError, match="number of gigabytes"):
        synthgen.cache()


def test_clearing_removes_only_what_the_cache_made(brisk, tmp_path, no_cached_takes):
    synthgen.generate(out=tmp_path / "data", recipe=brisk, clips=10, workers=1)
    (mine := next(tmp_path.glob("cache/takes/*")) / "mine.npz").touch()
    assert synthgen.cache().size_mb["takes"] > 0
    assert "0 MB of at most 10,000 MB" in run("cache", "--clear").stdout
    assert list(tmp_path.glob("cache/takes/*/*")) == [mine]
    assert any(tmp_path.glob("cache/models/*.onnx"))


def test_every_damaged_file_in_the_cache_is_made_again(brisk, cache, tmp_path, monkeypatch):
    shutil.copytree(cache / "lexicons", tmp_path / "cache/lexicons", ignore=shutil.ignore_patterns(".*"))
    monkeypatch.setenv("SYNTHGEN_CACHE", str(cache := tmp_path / "cache"))
    save(tmp_path / "noise/hiss.wav", hiss(5))
    (recipe := tmp_path / "recipe.yaml").write_text(yaml.safe_dump(BRISK_RECIPE | {"rooms": {}, "checks": {}}))
    command = ["generate", PHRASE, "--recipe", recipe, "--clips", 10, "--noise", tmp_path / "noise", "--out"]
    assert run(*command, tmp_path / "first").returncode == 0
    kinds = {"takes", "transcripts", "simulated-rooms", "models", "lexicons", "noise", "hashes", "local"}
    assert {path.name for path in cache.iterdir()} == kinds
    dice = random.Random(0)
    for path in sorted(path for path in cache.rglob("*") if path.is_file() and path.suffix != ".crc32"):
        damage(path, dice)
    result = run(*command, tmp_path / "second", env=os.environ | {"HF_HUB_OFFLINE": "1"})
    assert result.returncode == 0, result.stderr
    assert_finished_as(tmp_path / "second", tmp_path / "first")


@pytest.fixture
def hub(tmp_path):
    """A hub on loopback with one voice, and an empty download cache. `fault` says how it misbehaves."""
    files = {MODEL.file + suffix: fetch(MODEL, suffix).read_bytes() for suffix in ("", ".json")}

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            revision, _, name = self.path.partition("/resolve/")[2].partition("/")
            content = files.get(name, b"")
            lacks = not content or (server.fault == "only main" and revision != "main")
            self.send_response(404 if lacks else 200)
            self.send_header("X-Repo-Commit", REVISION if revision != "main" else "a" * 40)
            self.send_header("X-Error-Code", "RevisionNotFound")
            self.send_header("ETag", f'"{len(content)}"')
            self.send_header("Content-Length", len(content))
            self.end_headers()
            return content

        def do_GET(self):
            content = self.do_HEAD()
            spoilt = {"cut off": content[: len(content) // 9], "other bytes": content[:-1] + b"!"}
            self.wfile.write(spoilt.get(server.fault, content) if len(content) > 1e6 else content)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fault = None
        # The hub's client waits a second between its tries.
        hurried = with_site_code(
            tmp_path / "site", "import time; sleep = time.sleep; time.sleep = lambda s: sleep(s / 99)"
        )
        server.env = hurried | {
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(("fault", "said"), [("cut off", "Could not download"), ("other bytes", "recorded hash")])
def test_a_download_that_goes_wrong(brisk, tmp_path, hub, fault, said):
    hub.fault = fault
    result = run(*rebuild(brisk, out := tmp_path / "data"), env=hub.env)
    assert (result.returncode, out.exists()) == (2, False)
    assert "Traceback" not in result.stderr
    assert said in result.stderr.splitlines()[-1]
    hub.fault = None
    assert run(*rebuild(brisk, out), env=hub.env).returncode == 0
    assert_finished_as(out, brisk)


def test_a_damaged_model_is_fetched_again_even_from_a_mirror(brisk, tmp_path, hub):
    hub.fault = "only main"
    assert run(*rebuild(brisk, tmp_path / "first"), "--clips", 1, env=hub.env).returncode == 0
    (model,) = tmp_path.glob("hub/**/*.onnx")
    with model.open("r+b") as file:
        file.seek(1_000_000)
        file.write(b"damage")
    assert "cached copy is damaged" in run(*rebuild(brisk, tmp_path / "data"), env=hub.env).stderr
    assert model.read_bytes() == fetch(MODEL).read_bytes()
    assert_finished_as(tmp_path / "data", brisk)


def test_with_models_cached_no_process_opens_a_connection(dataset, tmp_path):
    watcher = f"""
import os, sys
def watch(event, details):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print(event, details, file=open({str(tmp_path / "connections")!r}, "a"))
        raise OSError("no network")
sys.addaudithook(watch)
open({str(tmp_path)!r} + f"/watched-{{os.getpid()}}", "w")
"""
    environment = with_site_code(tmp_path / "site", watcher)
    result = run(*rebuild(dataset, tmp_path / "data"), "--clips", 10, "--workers", 2, env=environment)
    assert result.returncode == 0, result.stderr
    assert not (tmp_path / "connections").exists()
    # A forked worker would not have run the watcher itself.
    assert len(list(tmp_path.glob("watched-*"))) >= 3
