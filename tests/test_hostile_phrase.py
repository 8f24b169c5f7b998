"""A phrase stays text, whatever is in it."""

import csv
import io

import datasets
import pytest
from support import BRISK_RECIPE, run

import synthgen

HOSTILE = '=+hey <b>x</b> ../[go](y) "@up'


@pytest.fixture(scope="module")
def folder(cache, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    synthgen.generate(HOSTILE, folder / "data", recipe=BRISK_RECIPE, clips=20, workers=1)
    return folder


def test_in_the_card_and_pages(folder):
    page = synthgen.preview(folder / "data", folder / "page.html", per_kind=1)
    synthgen.brief(HOSTILE, folder / "brief")
    for path in [folder / "data/README.md", page, *folder.glob("brief/*.html"), *folder.glob("brief/*.md")]:
        assert "hey b x b go y" in (text := path.read_text())
        assert "<b>x" not in text
        assert "[go]" not in text
    opened = datasets.load_dataset(str(folder / "data"), cache_dir=str(folder / "hub"))
    assert set(opened["train"]["phrase"]) == {"+ hey b x b go y @ up"}


def test_in_file_names(folder):
    exported = synthgen.export(folder / "data", "livekit", out := folder / "deep/livekit", workers=1)
    assert sum(exported.counts.values())
    assert list(out.parent.iterdir()) == [out]
    assert all(set(path.name).isdisjoint('=+<>[]()"@ ') for path in out.rglob("*"))


def test_in_csv(folder):
    synthgen.brief(HOSTILE, folder / "sheets")
    tables = [path.read_text() for path in folder.glob("sheets/*.csv")]
    tables.append(run("confusables", HOSTILE, "--format", "csv").stdout)
    cells = {cell for table in tables for row in csv.reader(io.StringIO(table)) for cell in row}
    assert any(cell.startswith("'+") for cell in cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
