"""From failing groups to the recipe settings that make more clips like them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from synthgen.core.recipe import AgeWeights, GenderWeights, Recipe
from synthgen.core.recipe_file import Settings
from synthgen.evaluation.slices import EDGES, bands
from synthgen.phrases.languages import base_language
from synthgen.remedies.labels import our_name
from synthgen.speakers.accents import NATIVE, known_accents
from synthgen.speakers.catalogue import catalogue
from synthgen.speakers.selection import select_voices

DEVICE_SHARES = {"telephone": "telephone_share", "clipping": "clipping_share", "mp3": "codec_share"}
# Where the open bands end.
EXTREMES = {"distance_m": (0.2, 7), "snr_db": (0, 35)}

Group = tuple[str, str]  # a column, and a value or band of it


@dataclass(frozen=True)
class Aim:
    """One batch. It has the dataset's own mix of kinds, so its negatives match its positives."""

    title: str
    settings: Settings
    weight: int  # the groups that it serves


def aims_for(groups: Sequence[Group], recipe: Recipe) -> tuple[list[Aim], list[Group]]:
    """Also returns the groups that nothing can be made for."""
    served: dict[str, dict[str, None]] = defaultdict(dict)
    unserved = []
    for column, label in groups:
        if name := _name(column, label, recipe):
            served[column][name] = None
        else:
            unserved.append((column, label))
    aims = []
    for column, names in served.items():
        # One batch can hold several accents or ages, but only one kind of scene.
        for together in [list(names)] if column in ("accent", "age_band", "gender") else [[name] for name in names]:
            aims.append(Aim(f"{column}: {', '.join(together)}", _settings(column, together, recipe), len(together)))
    return aims, unserved


def _name(column: str, label: str, recipe: Recipe) -> str | None:
    if column in EDGES:
        measured_rooms = column == "distance_m" and recipe.rooms.folder
        return label if label in bands(column) and not measured_rooms else None
    voices = select_voices(recipe.voices, recipe.lang)
    if column != "accent":
        name = our_name(column, label)
        return name if column != "gender" or any(voice.gender == name for voice in voices) else None
    accents = known_accents(recipe.voices.accent_files)
    name = our_name(column, label, accents)
    if name not in accents:
        return name if base_language(recipe.lang) == "en" or label == NATIVE else None
    can_put_on = any(not voice.has_own_accent and not voice.model.reads_letters for voice in voices)
    return name if can_put_on and base_language(accents[name].espeak) == base_language(recipe.lang) else None


def _settings(column: str, names: list[str], recipe: Recipe) -> Settings:
    if column == "accent":
        return {"voices.accents": names, "voices.names": [*recipe.voices.names, *_own_voices(names, recipe)]}
    if column == "age_band":
        return {f"voices.ages.{name}": int(name in names) for name in AgeWeights.model_fields}
    if column == "gender":
        genders = {f"voices.genders.{name}": int(name in names) for name in GenderWeights.model_fields}
        # Children have no gender here.
        return genders | {"voices.ages.child": 0, "voices.ages.adult": recipe.voices.ages.adult or 1}
    if column == "device":
        return {f"devices.{DEVICE_SHARES[names[0]]}": 1}
    low, high = EXTREMES[column]
    span = list(pairwise([low, *EDGES[column][0], high]))[bands(column).index(names[0])]
    return {"noise.snr_db": span} if column == "snr_db" else {"rooms.distance_m": span, "rooms.dry_share": 0}


def _own_voices(accents: list[str], recipe: Recipe) -> list[str]:
    """Voices of the accents' own languages, from a model that the dataset uses.

    If it has any foreign voice already, more would deal them anew, and a held-out one could land in train.
    """
    voices, known = select_voices(recipe.voices, recipe.lang), known_accents(recipe.voices.accent_files)
    if not all(voice.speaks(recipe.lang) for voice in voices):
        return []
    models = {voice.model.name for voice in voices if voice.model.multilingual}
    languages = {language for name in accents if name in known for language in known[name].voices}
    return [
        voice.name
        for voice in catalogue().values()
        if voice.model.name in models and voice.accent in languages and not voice.speaks(recipe.lang)
    ]
