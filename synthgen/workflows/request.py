"""From what the user asked for to a recipe with nothing left open."""

import logging
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath
from synthgen.core.recipe import Recipe
from synthgen.core.recipe_file import RECIPE_FILE, RecipeSource, load_recipe
from synthgen.phrases.languages import base_language, resolve_language
from synthgen.phrases.lexicon import load_lexicon
from synthgen.phrases.wake_phrase import MIN_PHONEMES, WakePhrase, checked_phrase

log = logging.getLogger(__name__)


class PronunciationOptions(TypedDict, total=False):
    """`recipe` is a built-in name (`standard` by default), a YAML file or a dict. The others win over it."""

    recipe: RecipeSource | None
    lang: str | None
    pronounce: Sequence[str] | None


class PhraseOptions(PronunciationOptions, total=False):
    also: Sequence[str] | None
    other_langs: Sequence[str] | None
    mine: StrPath | None
    include: StrPath | list[str] | None
    exclude: StrPath | list[str] | None


class RecipeOptions(PhraseOptions, total=False):
    seed: int | None
    voices: Sequence[StrPath] | None
    accents: Sequence[str] | None
    clone: StrPath | None
    recogniser: bool | None
    rooms: StrPath | None
    noise: StrPath | None


SETTING_OF = {
    "lang": "lang",
    "seed": "seed",
    "clips": "clips",
    "clone": "voices.clone_folder",
    "recogniser": "checks.recogniser",
    "rooms": "rooms.folder",
    "noise": "noise.folder",
    "mine": "confusables.corpus",
    "include": "confusables.include_file",
    "exclude": "confusables.exclude_file",
}
LIST_SETTING_OF = {
    "also": "also",
    "pronounce": "pronunciations",
    "other_langs": "confusables.languages",
    "voices": "voices.names",
    "accents": "voices.accents",
}


def resolve_phrases(phrase: str | None, options: Mapping[str, Any], fewest_phonemes: int = MIN_PHONEMES) -> Recipe:
    """Settles what is said, but not who says it."""
    if phrase and (phrase.lower().endswith((".yaml", ".yml")) or os.path.isfile(f"{phrase}/{RECIPE_FILE}")):  # noqa: PTH113
        raise SynthgenError(f"{phrase!r} names a recipe or a dataset, not a phrase. Give it with --recipe or --out.")
    asked = load_recipe(options.get("recipe") or "standard", {"phrase": phrase} | _settings(options))
    language = resolve_language(asked.lang)
    first, *others = dict.fromkeys(
        checked_phrase(each, language, fewest_phonemes) for each in (asked.phrase, *asked.also)
    )
    languages = dict.fromkeys(map(resolve_language, asked.confusables.languages))
    foreign = tuple(other for other in languages if base_language(other) != base_language(language))
    for other in foreign:
        if not load_lexicon(other).words:
            raise SynthgenError(f"There is no word list for {other}, so it has no near misses to give. Leave it out.")
    confusables = asked.confusables.model_copy(update={"languages": foreign})
    return asked.model_copy(
        update={"phrase": first, "also": tuple(others), "lang": language, "confusables": confusables}
    )


def resolve_request(phrase: str | None, options: Mapping[str, Any]) -> Recipe:
    # Imported here, so that the commands that make no audio start sooner.
    from synthgen.acoustics.rooms import resolve_presets
    from synthgen.recognition.recogniser import LANGUAGE
    from synthgen.speakers.accents import accent_weights
    from synthgen.speakers.selection import resolved_names

    asked = resolve_phrases(phrase, options)
    voices = {"names": resolved_names(asked.voices, asked.lang), "accents": accent_weights(asked)}
    listens = asked.checks.recogniser and base_language(asked.lang) == LANGUAGE
    return asked.model_copy(
        update={
            "checks": asked.checks.model_copy(update={"recogniser": listens}),
            "voices": asked.voices.model_copy(update=voices),
            "rooms": asked.rooms.model_copy(update={"presets": resolve_presets(asked.rooms.presets)}),
        }
    )


def announce(phrase: WakePhrase) -> None:
    for text in phrase.texts:
        log.info('"%s" will be said as %s.', text, " or ".join(f"/{each.ipa}/" for each in phrase.readings_of(text)))


def _settings(options: Mapping[str, Any]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for name, value in options.items():
        if name in LIST_SETTING_OF:
            values = [value] if isinstance(value, str | os.PathLike) else value or ()
            settings[LIST_SETTING_OF[name]] = list(map(str, values)) or None
        elif name in ("include", "exclude") and isinstance(value, list | tuple):
            settings[f"confusables.{name}"] = value
        elif name in SETTING_OF:
            settings[SETTING_OF[name]] = value
        elif name != "recipe":
            raise TypeError(f"unexpected keyword argument {name!r}")
    return settings
