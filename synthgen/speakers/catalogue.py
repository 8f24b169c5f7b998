"""The base voices that synthgen knows."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import yaml

from synthgen.core.files import bundled
from synthgen.phrases.languages import base_language
from synthgen.speakers.bank import kokoro_bank
from synthgen.speakers.models import Model

PIPER_NAME = re.compile(
    r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<name>\w+)-(?P<quality>x_low|low|medium|high)"
)
KOKORO_CPU_S_PER_S = 0.23
ENGINE_PLUGINS = "synthgen.engines"
# Between a multi-speaker model's name and its speaker's.
SPEAKER_MARK = ":"


@dataclass(frozen=True)
class Voice:
    name: str
    model: Model
    accent: str  # an espeak code
    phonemes: str | None = None  # the espeak voice whose phones it was trained on
    gender: str | None = None
    real_accent: str | None = None  # as published for the person behind it: a region or a first language
    weight: float = 4
    pace: float = 1  # brings a slow reader up to the pace of ordinary talk
    cpu_s_per_s: float = 0.037
    blendable: bool = False

    @property
    def has_own_accent(self) -> bool:
        """Whether it copies a person whose accent may be any."""
        return bool(self.real_accent or self.model.clone_folder)

    @property
    def known_accent(self) -> str | None:
        return self.real_accent if self.has_own_accent else self.accent

    def speaks(self, language: str) -> bool:
        return self.phonemes is not None and base_language(self.accent) == base_language(language)

    def phoneme_accent(self, language: str) -> str:
        return self.phonemes if self.phonemes and self.speaks(language) else language


@cache
def listing() -> Any:
    return yaml.safe_load((bundled("voices") / "catalogue.yaml").read_bytes())


@cache
def catalogue() -> dict[str, Voice]:
    """The voices that a run uses by default, if they speak its language."""
    kokoro = listing()["kokoro"]
    model = Model(kokoro["name"], "kokoro", kokoro["licence"], kokoro["repository"], kokoro["file"], True, True)
    voices = [
        Voice(
            name,
            model,
            **kokoro["languages"][name[0]],
            gender=kokoro["genders"][name[1]],
            cpu_s_per_s=KOKORO_CPU_S_PER_S,
            blendable=True,
        )
        for name in kokoro_bank().styles
    ]
    for name, facts in listing()["piper"]["voices"].items():
        voices.append(Voice(name, hub_piper_model(name), **{key: facts[key] for key in facts if key != "licence"}))
    return {voice.name: voice for voice in voices}


@cache
def plugin_voices() -> dict[str, Voice]:
    """Those of other packages' engines. They speak only when named."""
    return {voice.name: voice for plugin in entry_points(group=ENGINE_PLUGINS) for voice in plugin.load().voices()}


def hub_piper_model(name: str) -> Model:
    match = PIPER_NAME.fullmatch(name)
    assert match
    piper = listing()["piper"]
    facts = piper["voices"].get(name) or piper["multi_speaker"].get(name, {})
    file = "{language}/{locale}/{name}/{quality}/".format(**match.groupdict()) + f"{name}.onnx"
    commercial_use = facts.get("commercial_use", True) if facts else None
    return Model(name, "piper", facts.get("licence"), piper["repository"], file, commercial_use=commercial_use)
