"""`synthgen schema`."""

from pkgutil import resolve_name
from typing import Any

from synthgen.core.errors import unknown
from synthgen.core.recipe import MAX_CLIPS, Recipe

DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
# Imported when asked for.
RESULTS = {
    "training": "synthgen.evaluation.candidates:Training",
    "evaluation": "synthgen.evaluation.report:Report",
    "gap": "synthgen.comparison.report:GapReport",
    "topup": "synthgen.remedies.outcome:TopUp",
}


def schema(of: str = "recipe") -> dict[str, Any]:
    """The JSON Schema of a recipe file, or of the JSON whose `kind` is `of`."""
    if of in RESULTS:
        return {**DIALECT, **resolve_name(RESULTS[of]).model_json_schema(mode="serialization")}
    if of != "recipe":
        raise unknown("schema", of, ["recipe", *RESULTS])
    result = Recipe.model_json_schema()
    properties = result["properties"]
    # Two things that a file may hold are settled before the model sees it.
    total = {"type": "integer", "minimum": 1, "maximum": MAX_CLIPS, "description": "A total, in the inherited mix."}
    properties["clips"] = {"anyOf": [total, properties["clips"]]}
    properties["extends"] = {"type": "string", "description": "A built-in recipe's name, or a recipe file."}
    return DIALECT | result
