"""YAML as people type it."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any, ClassVar, cast

import yaml

from synthgen.core.errors import SynthgenError

MAX_BYTES = 1_000_000
MAX_DEPTH = 8


class _Loader(yaml.SafeLoader):
    """Leaves values as text for the recipe to interpret, so that `lang: no` is Norwegian and `007` keeps its zeros."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [resolver for resolver in resolvers if resolver[0].endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping: dict[Hashable, Any] = {}
        for key_node, value_node in node.value:
            key = str(key_node.value).strip()
            # A name may be typed in any case. An accent's rule is not a name.
            if ">" not in key:
                key = key.lower().replace("-", "_").replace(" ", "_")
            if key in mapping:
                raise yaml.MarkedYAMLError(problem=f"{key!r} is set twice", problem_mark=key_node.start_mark)
            mapping[key] = self.construct_object(value_node, deep=True)
        return mapping


def read_settings(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_BYTES:
        raise SynthgenError(f"{path} is over the limit of {MAX_BYTES:,} bytes for a recipe.")
    content = path.read_bytes()
    try:
        _refuse_bombs(content)
        settings = yaml.load(content, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SynthgenError(f"{path}{line} is not valid in a YAML recipe: {error.problem}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise SynthgenError(f"{path} is not YAML text. Save it as UTF-8.") from error
    if not isinstance(settings, dict):
        raise SynthgenError(f"{path} must hold settings, one a line, as 'name: value'.")
    return settings


def _refuse_bombs(content: bytes) -> None:
    depth = 0
    for event in yaml.parse(content, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            problem = "it is nested too deeply" if depth > MAX_DEPTH else "write the value out in place of the alias"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))
