"""`synthgen voices`."""

from typing import NamedTuple

from synthgen.core.errors import unknown
from synthgen.phrases.languages import base_language, resolve_language
from synthgen.speakers.accents import accent_key, known_accents
from synthgen.speakers.catalogue import SPEAKER_MARK, catalogue, listing, plugin_voices
from synthgen.speakers.selection import published_speakers

SIMULATED = "simulated"


class Listed(NamedTuple):
    name: str  # for `--voice`, or for `--accent` if the engine is "simulated"
    engine: str
    language: str
    accent: str | None
    gender: str | None
    default: bool
    licence: str | None


def voices(
    *, lang: str | None = None, engine: str | None = None, accent: str | None = None, gender: str | None = None
) -> list[Listed]:
    """The voices and simulated accents that match every filter given. Nothing is downloaded."""
    everything = _everything()
    filters = {
        "language": lang and base_language(resolve_language(lang)),
        "engine": engine,
        "accent": accent,
        "gender": gender,
    }
    wanted = {name: accent_key(value) for name, value in filters.items() if value}
    for name, value in wanted.items():
        known = sorted({getattr(each, name) for each in everything} - {None})
        if name != "language" and value not in known:
            raise unknown(name, value, known)
    return [each for each in everything if all(getattr(each, name) == value for name, value in wanted.items())]


def _everything() -> list[Listed]:
    rows = [
        Listed(
            name,
            voice.model.engine,
            base_language(voice.accent),
            voice.accent,
            voice.gender,
            name in catalogue(),
            voice.model.licence,
        )
        for name, voice in (catalogue() | plugin_voices()).items()
    ]
    for name, facts in listing()["piper"]["multi_speaker"].items():
        model = Listed(name, "piper", base_language(facts["accent"]), None, None, False, facts["licence"])
        rows.append(model)
        for speaker, about in published_speakers(name).items():
            rows.append(
                model._replace(name=name + SPEAKER_MARK + speaker, accent=about["real_accent"], gender=about["gender"])
            )
    for name, facts in listing()["coqui"].items():
        rows += [
            Listed(name, "coqui", language, None, None, False, facts["licence"]) for language in facts["languages"]
        ]
    for name, each in known_accents().items():
        rows.append(Listed(name, SIMULATED, base_language(each.espeak), name, None, True, None))
    return rows
