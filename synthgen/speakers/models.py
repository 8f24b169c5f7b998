"""Speech models, and fetching their files."""

from dataclasses import dataclass
from pathlib import Path

from synthgen.core import local
from synthgen.core.hub import hub_file


@dataclass(frozen=True)
class Model:
    name: str
    engine: str
    licence: str | None = None
    repository: str | None = None  # on the Hugging Face hub; None for a file of the user's
    file: str = ""  # a path in the repository, or a local reference
    multilingual: bool = False  # whether its voices can say sounds from outside their own accent
    commercial_use: bool | None = None
    reads_letters: bool = False  # it is given the text, so it cannot follow an accent or say an invented word
    clone_folder: str | None = None  # a local reference to the recordings that its voices come from


def fetch(model: Model, suffix: str = "") -> Path:
    """The model's file, or the one beside it that has the suffix added."""
    if model.repository is None:
        path = local.locate(model.file)
        return path.with_name(path.name + suffix)
    own_copy = "voices.kokoro_model in the recipe" if model.engine == "kokoro" else "--voice FILE.onnx"
    return hub_file(model.repository, model.file + suffix, model.name, f"name a copy with {own_copy}")
