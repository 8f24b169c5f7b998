"""From a recipe's name or file, and the options given with it, to a validated recipe; and back to text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from synthgen.core import local
from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.files import StrPath, bundled
from synthgen.core.recipe import Clips, Recipe, flattened
from synthgen.core.typed_yaml import read_settings, refuse_oversized

RecipeSource = StrPath | Mapping[str, Any]
Settings = dict[str, Any]  # by dotted name

# The settings that hold a path: what to call it, and whether it is a folder.
PATH_SETTINGS = {
    "rooms.folder": ("rooms folder", True),
    "noise.folder": ("noise folder", True),
    "voices.kokoro_model": ("Kokoro model", False),
    "voices.clone_folder": ("folder of voices to clone", True),
    "confusables.corpus": ("text file", False),
    "confusables.include_file": ("list of confusables", False),
    "confusables.exclude_file": ("list to exclude", False),
}
RECIPE_FILE = "recipe.yaml"  # in a dataset
PIPER_SUFFIX, COQUI_SUFFIXES = ".onnx", (".pth", ".pth.tar")
MAX_EXTENDS = 10


def load_recipe(source: RecipeSource, options: Settings) -> Recipe:
    """Options that are not None win over the recipe. Paths become references (see `local`)."""
    given = {name: value for name, value in options.items() if value is not None}
    settings = _extended(_read(source, Path(), MAX_EXTENDS), given, Path())
    for name, (what, is_folder) in PATH_SETTINGS.items():
        if settings[name] is not None:
            settings[name] = local.pin(settings[name], what, folder=is_folder)
    settings["voices.names"] = [
        local.pin(name, "voice file", folder=False) if _is_voice_file(name) else name
        for name in settings["voices.names"]
    ]
    settings["voices.accent_files"] = [
        local.pin(name, "accent file", folder=False) for name in settings["voices.accent_files"]
    ]
    recipe = _validated(settings)
    # Options count too, or the dataset's own recipe file could not be read back.
    refuse_oversized(recipe.model_dump())
    return recipe


def local_references(recipe: Recipe) -> list[str]:
    settings = flattened(recipe.model_dump())
    named = [*(settings[name] for name in PATH_SETTINGS), *recipe.voices.names, *recipe.voices.accent_files]
    return [each for each in named if each and each.startswith(local.PREFIX)]


def recipe_yaml(recipe: Recipe) -> str:
    return yaml.safe_dump(
        recipe.model_dump(mode="json"), sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def _read(source: RecipeSource, folder: Path, extends_left: int) -> Settings:
    if isinstance(source, Mapping):
        refuse_oversized(source)
        own = _own_settings(dict(source))
    else:
        path = _find(str(source), folder)
        own, folder = _own_settings(read_settings(path)), path.parent
    parent = own.pop("extends", None)
    if parent is None:
        return _extended(flattened(Recipe().model_dump()), own, folder)
    if not extends_left:
        raise SynthgenError(f"The recipe {parent!r} extends itself. Extend quick, standard or large.")
    return _extended(_read(str(parent), folder, extends_left - 1), own, folder)


def _own_settings(written: dict[str, Any]) -> Settings:
    """Pronunciations may be written as a table by word, or as a list with such tables in it."""
    if isinstance(entries := written.get("pronunciations"), dict | list):
        written["pronunciations"] = [
            f"{words}={sounds}" if words else sounds
            for entry in (entries if isinstance(entries, list) else [entries])
            for words, ways in (entry if isinstance(entry, dict) else {"": entry}).items()
            for sounds in (ways if isinstance(ways, list) else [ways or ""])
        ]
    if isinstance(written.get("phrase"), list):
        raise SynthgenError("The recipe key 'phrase' takes one phrase. List the others under 'also'.")
    return flattened(written)


def _find(name: str, folder: Path) -> Path:
    built_in = {path.stem: path for path in sorted(bundled("recipes").glob("*.yaml"))}
    path = built_in.get(name.lower(), folder / Path(name).expanduser())
    if path.is_file():
        return path
    if (path / RECIPE_FILE).is_file():
        return path / RECIPE_FILE
    if path.suffix or path.exists():
        raise SynthgenError(f"There is no recipe file at {str(path)!r}. Check the path.")
    raise unknown("recipe", name, built_in)


def _extended(base: Settings, own: Settings, folder: Path) -> Settings:
    """The base with some settings replaced, and their paths taken as relative to the folder."""
    own = dict(own)
    if (total := own.pop("clips", None)) is not None:
        own = flattened({"clips": _scaled(_validated(base).clips, total).model_dump()}) | own
    sections = {name.rsplit(".", depth)[0] for name in base for depth in (1, 2)} - base.keys()
    for name in [name for name in own if name not in base]:
        if name not in sections:
            raise _unknown_key(name, base)
        if own.pop(name) is not None:
            inside = ", ".join(key.removeprefix(f"{name}.") for key in base if key.startswith(f"{name}."))
            raise SynthgenError(f"The recipe key {name!r} takes settings beneath it, not a value: {inside}.")
    own |= {name: str(value) for name, value in own.items() if isinstance(value, Path)}
    merged = flattened(_validated(base | own).model_dump())

    def anchored(path: str) -> str:
        return path if path.startswith(local.PREFIX) else str(folder / Path(path).expanduser())

    for name in PATH_SETTINGS.keys() & own.keys():
        merged[name] = (merged[name] and anchored(merged[name])) or None
    if "voices.names" in own:
        merged["voices.names"] = [anchored(name) if _is_voice_file(name) else name for name in merged["voices.names"]]
    if "voices.accent_files" in own:
        merged["voices.accent_files"] = list(map(anchored, merged["voices.accent_files"]))
    return merged


def _unknown_key(name: str, base: Settings) -> SynthgenError:
    for known in base:
        if known.endswith(f".{name}"):
            return SynthgenError(f"Unknown recipe key {name!r}. Did you mean {known!r}? Indent it under its section.")
    sections = {known.split(".")[0] for known in base}
    return unknown("recipe key", name, [*base, *sorted(sections), "extends"], "`synthgen schema` lists the keys.")


def _scaled(mix: Clips, total: object) -> Clips:
    try:
        return mix.scaled_to(TypeAdapter(int).validate_python(total))
    except ValidationError as error:
        raise SynthgenError(f"clips must be a whole number such as 15000, not {total!r}.") from error
    except ValueError as error:
        raise SynthgenError(f"Bad value for clips: {error}.") from error


def _validated(settings: Settings) -> Recipe:
    nested: dict[str, Any] = {}
    for name, value in settings.items():
        *sections, key = name.split(".")
        level = nested
        for section in sections:
            level = level.setdefault(section, {})
        level[key] = value
    try:
        return Recipe.model_validate(nested)
    except ValidationError as error:
        problem = error.errors()[0]
        name = ".".join(part for part in problem["loc"] if isinstance(part, str))
        value = f" ({problem['input']!s:.60})".replace("'", "") if name in settings else ""
        reason = problem["msg"].removeprefix("Value error, ")
        raise SynthgenError(f"Bad value for {name}{value}: {reason[0].lower()}{reason[1:]}.") from error


def _is_voice_file(name: str) -> bool:
    return name.lower().endswith((PIPER_SUFFIX, *COQUI_SUFFIXES)) or name.startswith(local.PREFIX)
