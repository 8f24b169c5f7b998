"""Finding and loading a Coqui VITS model. YourTTS is one."""

import importlib.util
import logging
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from synthgen.core import local
from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.hub import DownloadError

# Settings that name a file. A configuration holds the paths of the machine that it was trained on.
COMPANION_FILES = (
    "speakers_file",
    "d_vector_file",
    "language_ids_file",
    "speaker_encoder_model_path",
    "speaker_encoder_config_path",
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Loaded:
    network: Any  # Coqui's Vits
    espeak_voice: str | None  # None if it reads letters


@cache
def checkpoint(name_or_reference: str) -> tuple[Path, str | None]:
    """The weights' file, with `config.json` beside it, and their licence if Coqui lists one."""
    if not importlib.util.find_spec("TTS"):
        raise SynthgenError("Coqui voices need an extra: install synthgen[coqui].")
    if name_or_reference.startswith(local.PREFIX):
        return local.locate(name_or_reference), None
    from TTS.utils.manage import ModelManager

    manager = ModelManager()
    vits_names = [name for name in manager.list_tts_models() if "vits" in name or "your_tts" in name]
    if name_or_reference not in vits_names:
        if name_or_reference in manager.list_tts_models():
            raise SynthgenError(f"{name_or_reference} is not a VITS or YourTTS model. See `synthgen voices`.")
        raise unknown("Coqui model", name_or_reference, vits_names, "`synthgen voices --engine coqui` lists some.")
    log.info("Getting %s through Coqui, which downloads it the first time.", name_or_reference)
    try:
        path, _, facts = manager.download_model(name_or_reference)
    # Its download errors share no narrower base.
    except Exception as error:
        raise DownloadError(
            f"Could not download {name_or_reference} ({type(error).__name__}). "
            "Check the connection and disk, or name a copy with --voice FILE.pth."
        ) from error
    return path, facts.get("license") or None


@cache
def load(path: Path) -> Loaded:
    from TTS.config import load_config
    from TTS.tts.models.vits import Vits

    try:
        config = load_config(path.with_name("config.json"))
        if config.model != "vits":
            raise ValueError(f"its model is {config.model}")
        espeak_voice = config.phoneme_language if config.use_phonemes else None
        if config.use_phonemes and not config.characters.characters_class:
            config.characters.characters_class = "TTS.tts.utils.text.characters.IPAPhonemes"
        # It is given phones, so it needs no phonemiser, which would need espeak installed.
        config.use_phonemes = False
        config.model_args.use_speaker_encoder_as_loss = False
        for section in (config, config.model_args):
            _look_beside(path, section)
        network = Vits(config)
        network.load_checkpoint(config, path, eval=True)
        network.disc = None  # a third of its memory, and only for training
    # Coqui and torch raise every sort of error for a bad file.
    except Exception as error:
        cause = f"{type(error).__name__}: {str(error)[:120]}"
        raise SynthgenError(
            f"{path} is not a Coqui VITS checkpoint with its config.json and speaker files beside it ({cause})."
        ) from error
    return Loaded(network, espeak_voice)


def _look_beside(path: Path, section: Any) -> None:
    for setting in COMPANION_FILES:
        if named := section.get(setting):
            beside = [str(path.with_name(Path(each).name)) for each in (named if isinstance(named, list) else [named])]
            section[setting] = beside if isinstance(named, list) else beside[0]
