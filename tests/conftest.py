import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from support import BRISK_RECIPE, PHRASE, ROOT, SMALL_RECIPE, share_prepared_files

import synthgen
from synthgen.core.runtime import PROVIDERS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """The tests share a cache of their own. Only the hub's downloads come from the user's."""
    own = tmp_path_factory.getbasetemp()
    shared_by_workers = own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own
    folder = Path(os.environ.get("SYNTHGEN_TEST_CACHE") or shared_by_workers / "cache")
    folder.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SYNTHGEN_CACHE", str(folder))
        yield folder


@pytest.fixture
def no_cached_takes(cache, tmp_path, monkeypatch):
    """Makes the test synthesise its own speech, without preparing the models again."""
    fresh = tmp_path / "cache"
    fresh.mkdir()
    share_prepared_files(cache, fresh)
    monkeypatch.setenv("SYNTHGEN_CACHE", str(fresh))


@pytest.fixture
def cpu_as_gpu(monkeypatch):
    """In this process only, so a worker that asked for the GPU would fail."""
    monkeypatch.setitem(PROVIDERS, "cuda", PROVIDERS["cpu"])


@pytest.fixture(scope="session")
def dataset(cache, tmp_path_factory):
    """A small dataset by every default model. Tests that change it work on a copy."""
    folder = tmp_path_factory.mktemp("dataset") / "data"
    synthgen.generate(PHRASE, folder, recipe=SMALL_RECIPE, workers=2)
    return folder


@pytest.fixture(scope="session")
def brisk(cache, tmp_path_factory):
    """An undisturbed run, for those that are disturbed or shared out to be compared with."""
    folder = tmp_path_factory.mktemp("brisk") / "data"
    synthgen.generate(PHRASE, folder, recipe=BRISK_RECIPE, workers=1)
    return folder


@pytest.fixture(scope="session")
def shared():
    if not os.environ.get("SYNTHGEN_SHARED"):
        pytest.skip("SYNTHGEN_SHARED does not name a folder of reference material")
    return Path(os.environ["SYNTHGEN_SHARED"])


@pytest.fixture(scope="session")
def with_a_hummer(tmp_path_factory):
    """An environment in which the docs' example engine is installed. It never says a word."""
    folder = tmp_path_factory.mktemp("plugin")
    (folder / "hum-1.dist-info").mkdir()
    (folder / "hum-1.dist-info/METADATA").write_text("Name: hum\nVersion: 1")
    (folder / "hum-1.dist-info/entry_points.txt").write_text("[synthgen.engines]\nhum = engine:Hum")
    shutil.copy(ROOT / "docs/engine.py", folder)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])}
