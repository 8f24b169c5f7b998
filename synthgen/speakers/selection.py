"""From the names that a user gives to the voices of a run."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from synthgen.core import local
from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.hub import DownloadError
from synthgen.core.recipe import Voices
from synthgen.core.recipe_file import COQUI_SUFFIXES
from synthgen.phrases.languages import resolve_language
from synthgen.speakers.catalogue import (
    PIPER_NAME,
    SPEAKER_MARK,
    Voice,
    catalogue,
    hub_piper_model,
    listing,
    plugin_voices,
)
from synthgen.speakers.coqui import COQUI_PREFIX, coqui_voices
from synthgen.speakers.models import Model, fetch

DEFAULT_ENGINES = ("kokoro", "piper")


def select_voices(settings: Voices, language: str) -> list[Voice]:
    """The named voices, or all that suit the language, in a fixed order."""
    names, kokoro_model = settings.names, settings.kokoro_model
    chosen = {voice.name: voice for _, voices in _named_voices(settings, language) for voice in voices}
    if settings.clone_folder and not any(voice.model.clone_folder for voice in chosen.values()):
        raise SynthgenError(
            "--clone needs a Coqui model with a speaker encoder, such as "
            "--voice tts_models/multilingual/multi-dataset/your_tts, which is for non-commercial use only."
        )
    if not chosen:
        raise SynthgenError(
            f"No {'such' if names else 'built-in'} voice speaks {language}. Add a Piper voice for it from "
            "huggingface.co/rhasspy/piper-voices with --voice NAME or --voice FILE.onnx."
        )
    for voice in chosen.values():
        if not voice.model.multilingual and not voice.speaks(language):
            raise SynthgenError(f"The voice {voice.name} speaks {voice.accent}, not {language}. Change it or --lang.")
    return [
        replace(voice, model=replace(voice.model, repository=None, file=kokoro_model))
        if kokoro_model and voice.model.engine == "kokoro"
        else voice
        for _, voice in sorted(chosen.items())
    ]


def resolved_names(settings: Voices, language: str) -> tuple[str, ...]:
    """Names that will still mean these voices when the catalogue has more."""
    select_voices(settings, language)
    return tuple(sorted({name for name, _ in _named_voices(settings, language)}))


def _named_voices(settings: Voices, language: str) -> Iterator[tuple[str, list[Voice]]]:
    for name in settings.names or DEFAULT_ENGINES:
        if name.startswith(local.PREFIX):
            # Every training run exports a `model.onnx`, so the name alone would not tell two voices apart.
            model = Model(f"{Path(local.name_of(name)).stem}-{name[-6:]}", "piper", file=name)
            is_coqui = local.name_of(name).lower().endswith(COQUI_SUFFIXES)
            yield name, coqui_voices(model, settings, language) if is_coqui else _piper_voices(model)
        elif name.startswith(COQUI_PREFIX):
            model_name = name.partition(SPEAKER_MARK)[0]
            yield name, _meant(name, coqui_voices(Model(model_name, "coqui", file=model_name), settings, language))
        elif listed := _listed(name.strip().lower(), language):
            yield from ((voice.name, [voice]) for voice in listed)
        elif name.strip().lower() not in DEFAULT_ENGINES:
            yield name, _hub_voices(name)


def _listed(wanted: str, language: str) -> list[Voice]:
    # Other packages are loaded only if they are needed.
    for voices in (source().values() for source in (catalogue, plugin_voices)):
        if engine_voices := [voice for voice in voices if voice.model.engine == wanted]:
            natives = [voice for voice in engine_voices if voice.speaks(language)]
            # Voices of other languages can still be parents.
            return engine_voices if natives and natives[0].model.multilingual else natives
        if exact := [voice for voice in voices if voice.name.lower() == wanted]:
            return exact
    return []


def _hub_voices(name: str) -> list[Voice]:
    known = [*catalogue(), *listing()["piper"]["multi_speaker"], *plugin_voices(), *DEFAULT_ENGINES]
    model_name = name.partition(SPEAKER_MARK)[0]
    if not PIPER_NAME.fullmatch(model_name):
        way_out = "`synthgen voices` lists them. A model of your own is given whole, as its .onnx or .pth file."
        raise unknown("voice", name, [*known, *listing()["coqui"]], way_out)
    try:
        voices = _piper_voices(hub_piper_model(model_name))
    except DownloadError as error:
        if model_name in known:
            raise
        raise SynthgenError(f"{unknown('voice', model_name, known, 'Check its name.')} {error}") from error
    return _meant(name, voices)


def _meant(name: str, voices: list[Voice]) -> list[Voice]:
    """A model's name means all of its speakers."""
    if chosen := [voice for voice in voices if name in (voice.model.name, voice.name)]:
        return chosen
    raise unknown("voice", name, [voice.name for voice in voices], "Leave out the speaker to use them all.")


def _piper_voices(model: Model) -> list[Voice]:
    config_path = fetch(model, ".json")
    try:
        config = json.loads(config_path.read_bytes())
        espeak_voice, speakers = config["espeak"]["voice"], piper_speakers(config)
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SynthgenError(f"A Piper voice needs its configuration, unchanged, at {config_path}.") from error
    # To espeak itself, plain `en` is British.
    phonemes = resolve_language("en-gb" if espeak_voice == "en" else espeak_voice)
    voice = Voice(model.name, model, resolve_language(config.get("language", {}).get("code", phonemes)), phonemes)
    published = published_speakers(model.name)
    return [
        replace(voice, name=f"{model.name}{SPEAKER_MARK}{speaker}", blendable=True, **published.get(speaker, {}))
        for speaker in speakers
    ] or [voice]


def piper_speakers(config: dict[str, Any]) -> dict[str, int]:
    """Each speaker's row in a Piper model's table. Empty for a single-speaker model."""
    if config["num_speakers"] < 2:
        return {}
    return dict(config.get("speaker_id_map") or {str(row): row for row in range(config["num_speakers"])})


def published_speakers(model_name: str) -> dict[str, dict[str, Any]]:
    """What the makers of a multi-speaker model's recordings say of each speaker."""
    groups = listing()["piper"]["multi_speaker"].get(model_name, {}).get("by_accent", {})
    return {
        speaker: {"real_accent": accent, "gender": gender}
        for accent, by_gender in groups.items()
        for gender, speakers in by_gender.items()
        for speaker in speakers
    }
