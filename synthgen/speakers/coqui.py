"""The voices of a Coqui model: its own speakers, or people cloned from recordings."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from synthgen.core import local
from synthgen.core.audio import SAMPLE_RATE, encode_flac, read_audio, to_samples
from synthgen.core.errors import SynthgenError
from synthgen.core.progress import progress_bar
from synthgen.core.recipe import Voices
from synthgen.phrases.languages import base_language, resolve_language
from synthgen.speakers.accents import accent_key
from synthgen.speakers.catalogue import SPEAKER_MARK, Voice, listing
from synthgen.speakers.coqui_files import checkpoint, load
from synthgen.speakers.mixer import Embedding
from synthgen.speakers.models import Model

COQUI_PREFIX = "tts_models/"
NON_COMMERCIAL = re.compile(r"\bNC\b|CPML", re.IGNORECASE)
# As Piper's high-quality voices, which are the same network. It has not been timed with real weights.
CPU_S_PER_S = 0.35
# A person's embedding is the mean over this many recordings at most, each cut to this range.
MOST_RECORDINGS = 20
RECORDING_S = (0.5, 30)


def coqui_voices(model: Model, settings: Voices, language: str) -> list[Voice]:
    path, coqui_licence = checkpoint(model.file)
    loaded = load(path)
    manager = loaded.network.speaker_manager
    licence = listing()["coqui"].get(model.name, {}).get("licence", coqui_licence)
    model = replace(
        model,
        engine="coqui",
        licence=licence,
        commercial_use=False if NON_COMMERCIAL.search(licence or "") else None,
        reads_letters=not loaded.espeak_voice,
        clone_folder=settings.clone_folder if manager and manager.encoder and not _has_table(path) else None,
    )
    # Nothing says what language a model of letters was trained on, unless it has several.
    offered = list(loaded.network.language_manager.name_to_id) or [loaded.espeak_voice or language]
    accent = resolve_language(next((each for each in offered if same_language(each, language)), offered[0]))
    voice = Voice(model.name, model, accent, accent, cpu_s_per_s=CPU_S_PER_S)
    if model.clone_folder and settings.clone_accent:
        voice = replace(voice, real_accent=accent_key(settings.clone_accent))
    return [
        replace(voice, name=f"{model.name}{SPEAKER_MARK}{speaker}", blendable=True)
        for speaker in speaker_embeddings(path, model.clone_folder)
    ] or [voice]


def same_language(coqui_name: str, language: str) -> bool:
    return base_language(coqui_name.lower().replace("_", "-")) == base_language(language)


@cache
def speaker_embeddings(path: Path, clone_folder: str | None) -> dict[str, Embedding]:
    """Empty for a single-speaker model."""
    network = load(path).network
    manager = network.speaker_manager
    if clone_folder:
        return _cloned(path, local.locate(clone_folder))
    if _has_table(path):
        rows = manager.name_to_id if manager else {str(row): row for row in range(network.num_speakers)}
        return {name.strip(): network.emb_g.weight[row].detach().numpy().copy() for name, row in rows.items()}
    if manager and not manager.embedding_names:
        raise SynthgenError(f"{path} has no speakers of its own. Give it recordings of some with --clone DIR.")
    names = manager.embedding_names if manager else []
    return {name.strip(): _unit(manager.get_mean_embedding(name)) for name in names}


def _has_table(path: Path) -> bool:
    return hasattr(load(path).network, "emb_g")


def _cloned(path: Path, folder: Path) -> dict[str, Embedding]:
    people = defaultdict(list)
    for file in local.audio_files(folder):
        top, *below = file.relative_to(folder).parts
        people[top if below else file.stem].append(file)
    embeddings = {}
    with progress_bar("Cloning voices", len(people), True) as advance:
        for name, files in people.items():
            embeddings[name] = _unit(np.mean([_embedded(path, file) for file in files[:MOST_RECORDINGS]], axis=0))
            advance(1)
    return embeddings


def _embedded(path: Path, recording: Path) -> list[float]:
    try:
        samples = read_audio(recording)[: to_samples(RECORDING_S[1])]
        if len(samples) / SAMPLE_RATE < RECORDING_S[0] or not samples.any():
            raise ValueError(f"it is silent or under {RECORDING_S[0]} s long")
    except ValueError as problem:
        raise SynthgenError(f"{recording} cannot be cloned from: {problem}. Take it out of the folder.") from problem
    # Coqui takes only files, and in fewer formats than people record in.
    with TemporaryDirectory() as scratch:
        (file := Path(scratch, "recording.flac")).write_bytes(encode_flac(samples))
        return list(load(path).network.speaker_manager.compute_embedding_from_clip(str(file)))


def _unit(d_vector: Embedding) -> Embedding:
    return np.asarray(d_vector / np.linalg.norm(d_vector), np.float32)
