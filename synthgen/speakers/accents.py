"""Simulated accents, from `voices/accents/` and the user's own files."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from synthgen.core import local
from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.files import bundled
from synthgen.core.recipe import Names, Recipe, Section, Share, Weight
from synthgen.core.seeds import Dice
from synthgen.core.typed_yaml import read_settings
from synthgen.phrases import espeak
from synthgen.phrases.languages import MAIN_ACCENTS, base_language
from synthgen.phrases.lexicon import load_lexicon
from synthgen.phrases.sound_changes import NOTHING, SoundChange, parse_change
from synthgen.speakers.catalogue import catalogue

# Each voice as it is.
NATIVE = "native"
NATIVE_WEIGHT = 45
# An accent is a fixed set of dialects, so that every accented positive is known, and can be kept out of negatives.
DIALECTS = 12
STRENGTH = (0.35, 1)


class Accent(Section):
    source: str
    espeak: str
    weight: Weight = 3
    voices: Names = ()
    pace: Annotated[float, Field(ge=0.5, le=1.5)] = 1
    evenness: Share = 0
    pause_share: Share = 0
    rules: dict[str, Share] = Field({}, max_length=200)


@dataclass(frozen=True)
class Dialect:
    """The habits of some speakers of an accent."""

    accent: str
    espeak: str
    changes: tuple[SoundChange, ...]
    pace: float
    evenness: float
    pause_share: float


def known_accents(files: tuple[str, ...] = ()) -> dict[str, Accent]:
    """A file of the user's replaces the built-in one of its name."""
    accents = dict(_built_in())
    for each in files:
        path = local.locate(each)
        accents[accent_key(Path(local.name_of(each)).stem)] = checked_accent(path, path.stat().st_mtime_ns)
    return accents


@cache
def _built_in() -> dict[str, Accent]:
    """Checking them loads two lexicons, so the tests do it."""
    paths = sorted(bundled("voices").glob("accents/*.yaml"))
    return {accent_key(path.stem): Accent.model_validate(read_settings(path)) for path in paths}


def accent_key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def accent_weights(recipe: Recipe) -> dict[str, float]:
    """The recipe's quotas, or else those of every accent of its language."""
    known = known_accents(recipe.voices.accent_files)
    usable = {NATIVE: float(NATIVE_WEIGHT)} | {
        name: accent.weight
        for name, accent in known.items()
        if base_language(accent.espeak) == base_language(recipe.lang)
    }
    asked = {accent_key(name): weight for name, weight in recipe.voices.accents.items()}
    for name in asked.keys() - usable.keys():
        if name in known:
            raise SynthgenError(f"{name!r} is an accent of {base_language(known[name].espeak)}, not of {recipe.lang}.")
        if "," in name or name.endswith((".yaml", ".yml")):
            raise SynthgenError(
                f"Unknown accent {name!r}. Give one name to each --accent, and files in voices.accent_files."
            )
        raise unknown("accent", name, usable)
    if not (weights := {name: weight for name, weight in sorted((asked or usable).items()) if weight}):
        raise SynthgenError("Bad value for voices.accents: at least one weight must be above 0.")
    return weights


def dialects_of(name: str, accent: Accent, seed: int) -> list[Dialect]:
    """From slight to strong."""
    dialects = []
    for number in range(DIALECTS):
        dice = Dice(seed, "dialect", name, number)
        strength = STRENGTH[0] + (STRENGTH[1] - STRENGTH[0]) * number / (DIALECTS - 1)
        changes = tuple(parse_change(rule) for rule, share in accent.rules.items() if dice.chance(share * strength))
        pace, evenness = round(accent.pace**strength, 3), round(accent.evenness * strength, 3)
        dialects.append(Dialect(name, accent.espeak, changes, pace, evenness, accent.pause_share))
    return dialects


@cache
def checked_accent(path: Path, modified_ns: int) -> Accent:
    try:
        accent = Accent.model_validate(read_settings(path))
    except ValidationError as error:
        problem = error.errors()[0]
        raise SynthgenError(f"{path}, {' '.join(map(str, problem['loc']))}: {problem['msg'].lower()}.") from error
    if accent.espeak not in espeak.languages():
        raise unknown(f"espeak voice in {path.name}", accent.espeak, espeak.languages(), "Give one such as en-us.")
    for rule in accent.rules:
        try:
            _refuse_idle(parse_change(rule), accent.espeak)
        except ValueError as problem:
            raise SynthgenError(f"{path} has a bad rule, {rule!r}: {problem}.") from problem
    if strange := set(accent.voices) - (leads := {voice.accent for voice in catalogue().values()}):
        raise SynthgenError(f"{path} has {min(strange)!r} under `voices`. Choose from: {', '.join(sorted(leads))}.")
    return accent


def _refuse_idle(change: SoundChange, espeak_voice: str) -> None:
    """A rule for "r" or "th" would never apply to English, and nothing would show it."""
    if espeak_voice not in MAIN_ACCENTS.get(base_language(espeak_voice), ()):
        return
    said = load_lexicon(espeak_voice).phone_shares
    for phone, _ in change.outcomes:
        if phone != NOTHING and phone.isascii() and phone not in said:
            raise ValueError(f"{espeak_voice} has no phone {phone!r}; it has {' '.join(sorted(said))}")
