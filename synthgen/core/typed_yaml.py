"""YAML as people type it."""

from collections.abc import Hashable, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import Any, ClassVar, cast

import yaml

from synthgen.core.errors import SynthgenError

MAX_BYTES = 1_000_000
MAX_DEPTH = 8
MAX_VALUES = 10_000  # names among them
TOO_DEEP = "it is nested too deeply"
TOO_MANY = f"it has over {MAX_VALUES:,} values. Put long lists of words in files, for --include or --exclude"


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


def refuse_oversized(settings: Mapping[str, Any]) -> None:
    """The limits of a file, for settings that come from Python. They may even hold themselves."""
    level: list[Any] = [settings]
    values = 0
    for _ in range(MAX_DEPTH):
        members = (chain(each, each.values()) if isinstance(each, Mapping) else each for each in level)
        inside = list(islice(chain.from_iterable(members), MAX_VALUES + 1))
        if (values := values + len(inside)) > MAX_VALUES:
            raise SynthgenError(f"The recipe is refused: {TOO_MANY}.")
        level = [each for each in inside if isinstance(each, Mapping | list | tuple)]
    if level:
        raise SynthgenError(f"The recipe is refused: {TOO_DEEP}.")


def _refuse_bombs(content: bytes) -> None:
    # The outermost table is no value.
    depth, values = 0, -1
    for event in yaml.parse(content, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        values += isinstance(event, yaml.NodeEvent)
        for is_refused, problem in [
            (depth > MAX_DEPTH, TOO_DEEP),
            (values > MAX_VALUES, TOO_MANY),
            (isinstance(event, yaml.AliasEvent), "write the value out in place of the alias"),
        ]:
            if is_refused:
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))
