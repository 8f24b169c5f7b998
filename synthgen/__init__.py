"""Turn a wake phrase into a training set."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from synthgen.core.errors import SynthgenError

if TYPE_CHECKING:
    from synthgen.shards.reader import load
    from synthgen.workflows.add import add
    from synthgen.workflows.audit import audit
    from synthgen.workflows.brief import brief
    from synthgen.workflows.cache import cache
    from synthgen.workflows.check import check
    from synthgen.workflows.confusables import confusables
    from synthgen.workflows.evaluate import evaluate
    from synthgen.workflows.export import export
    from synthgen.workflows.freeze import freeze
    from synthgen.workflows.gap import gap
    from synthgen.workflows.generate import generate
    from synthgen.workflows.pairs import pairs
    from synthgen.workflows.preview import preview
    from synthgen.workflows.remove import remove
    from synthgen.workflows.schema import schema
    from synthgen.workflows.topup import topup
    from synthgen.workflows.train import train
    from synthgen.workflows.voices import voices

__all__ = [
    "SynthgenError",
    "add",
    "audit",
    "brief",
    "cache",
    "check",
    "confusables",
    "evaluate",
    "export",
    "freeze",
    "gap",
    "generate",
    "load",
    "pairs",
    "preview",
    "remove",
    "schema",
    "topup",
    "train",
    "voices",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `import synthgen` and `--help` load no heavy library.
    if name not in __all__:
        raise AttributeError(f"module 'synthgen' has no attribute {name!r}")
    module = "shards.reader" if name == "load" else f"workflows.{name}"
    return getattr(import_module(f"synthgen.{module}"), name)
