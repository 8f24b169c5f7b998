"""For microWakeWord: spectrograms by its own front end, in ragged memory maps."""

import importlib.util
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from synthgen.core.audio import FRAME_SAMPLES, Samples, decode_flac, to_pcm, to_samples
from synthgen.core.errors import SynthgenError
from synthgen.core.plan import Split
from synthgen.core.store import Location
from synthgen.detector import windows
from synthgen.exports.job import Export, Job
from synthgen.shards.reader import Row, stored_rows

THEIR_SPLITS: dict[Split, str] = {"train": "training", "validation": "validation", "test": "testing"}
# Longer than its window, which gives the front end's noise estimate time to settle.
SHORTEST_S = 3.2
# By folder: whether it is the phrase, its weight in a batch, and how a long spectrogram is cut.
SETS = {
    "positive": (True, 2.0, "truncate_start"),
    "confusable": (False, 2.0, "truncate_start"),
    "general": (False, 10.0, "random"),
    "ambient": (False, 0.0, "split"),
}
NETWORK = (
    'mixednet --pointwise_filters "64,64,64,64" --repeat_in_block "1,1,1,1" --residual_connection "0,0,0,0" '
    '--mixconv_kernel_sizes "[5],[7,11],[9,15],[23]" --first_conv_filters 32 --first_conv_kernel_size 5 --stride 3'
)


def export(job: Job) -> Export:
    if not all(map(importlib.util.find_spec, ("mmap_ninja", "pymicro_features"))):
        raise SynthgenError("Features need an extra: install synthgen[train].")
    calls = [(shard, job.out, theirs) for split, theirs in THEIR_SPLITS.items() for shard in job.shards(split)]
    counts = sum(job.map(_write_shard, calls), Counter[str]())
    features = [
        {"features_dir": name, "type": "mmap", "truth": truth, "truncation_strategy": cut}
        | {"sampling_weight": weight, "penalty_weight": 1.0}
        for name, (truth, weight, cut) in SETS.items()
        if (job.out / name).is_dir()
    ]
    settings = {
        "window_step_ms": 10,
        "clip_duration_ms": 1500,
        "train_dir": f"trained_models/{job.model_name}",
        "features": features,
        "training_steps": [10_000],
        "learning_rates": [0.001],
        "positive_class_weight": [1],
        "negative_class_weight": [20],
        "batch_size": 128,
        **{f"{axis}_mask_{what}": [0] for axis in ("time", "freq") for what in ("max_size", "count")},
        "eval_step_interval": 500,
        "target_minimization": 0.9,
        "minimization_metric": None,
        "maximization_metric": "average_viable_recall",
    }
    job.write_settings(settings)
    command = "python -m microwakeword.model_train_eval --training_config config.yaml --train 1"
    return Export(dict(sorted(counts.items())), f"{command} --test_tflite_streaming_quantized 1 {NETWORK}")


def _write_shard(shard: Location, out: Path, theirs: str) -> Counter[str]:
    from mmap_ninja.ragged import RaggedMmap

    by_folder = defaultdict(list)
    for row in stored_rows([shard], ["audio", *windows.COLUMNS]):
        if ends := windows.window_ends(row):
            samples, shortest = decode_flac(row["audio"]["bytes"]), to_samples(SHORTEST_S)
            end = len(samples) if row["phrase_end_s"] is None else ends[0]
            # A marked clip keeps its own length, for padding all of them would only add noise.
            length = max(end, shortest if row["phrase_end_s"] is None else windows.WINDOW)
            by_folder[_folder(row, theirs)].append(_spectrogram(windows.ending_at(samples, end, length)))
    for folder, spectrograms in by_folder.items():
        (out / folder).mkdir(parents=True, exist_ok=True)
        RaggedMmap.from_lists(out / folder / f"{shard.stem}_mmap", spectrograms)
    return Counter({folder: len(spectrograms) for folder, spectrograms in by_folder.items()})


def _folder(row: Row, theirs: str) -> str:
    if row["phrase_end_s"] is not None:
        return f"{'positive' if row['label'] else 'confusable'}/{theirs}"
    return "general/training" if theirs == "training" else f"ambient/{theirs}_ambient"


def _spectrogram(samples: Samples) -> NDArray[np.float32]:
    from pymicro_features import MicroFrontend

    front_end, pcm = MicroFrontend(), to_pcm(samples)
    steps = pcm[: len(pcm) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    frames = (front_end.process_samples(step.tobytes()).features for step in steps)
    return np.array([frame for frame in frames if frame], np.float32)
