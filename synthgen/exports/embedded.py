"""The layout that openWakeWord and livekit-wakeword share: 2 s clips, and their embeddings in shuffled order."""

from collections import Counter
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from synthgen.core.audio import SAMPLE_RATE, decode_flac, to_pcm
from synthgen.core.errors import SynthgenError
from synthgen.core.plan import Split
from synthgen.core.store import Location
from synthgen.detector import windows
from synthgen.detector.features import WINDOW_SHAPE, Embedder
from synthgen.exports.job import Job
from synthgen.shards.reader import stored_rows

# Both trainers choose their checkpoint on what they call the test set, so ours is kept out.
THEIR_SPLITS: dict[Split, str] = {"train": "train", "validation": "test"}
LABELS = ("negative", "positive")
# livekit-wakeword reads only names with six digits.
ROUND_CLIPS = 1_000_000

Places = tuple[NDArray[np.int64], ...]  # by label: where each of a shard's windows goes


def features_file(folder: Path, label: str, their_split: str) -> Path:
    return folder / f"{label}_features_{their_split}.npy"


def write_embedded(job: Job, embedder: Embedder) -> dict[str, int]:
    folder, totals, calls = job.out / job.model_name, {}, []
    for split, theirs in THEIR_SPLITS.items():
        shards = job.shards(split)
        counts = np.array([_window_counts(shard) for shard in shards], np.int64).reshape(-1, len(LABELS))
        places = []
        for label, by_shard in zip(LABELS, counts.T, strict=True):
            if not (total := int(by_shard.sum())):
                raise SynthgenError(f"The trainer needs {label}s in {split}, and {job.dataset} has none. Add some.")
            totals[f"{label}_{theirs}"] = total
            (folder / f"{label}_{theirs}").mkdir(parents=True)
            np.lib.format.open_memmap(features_file(folder, label, theirs), "w+", np.float32, (total, *WINDOW_SHAPE))
            # The trainers read their files in order.
            places.append(np.split(np.random.default_rng(total).permutation(total), np.cumsum(by_shard)[:-1]))
        calls += [(shard, folder, theirs, tuple(own), embedder) for shard, *own in zip(shards, *places, strict=True)]
    job.map(_write_shard, calls)
    return totals


def _window_counts(shard: Location) -> list[int]:
    counts = Counter[int]()
    for row in stored_rows([shard], windows.COLUMNS):
        counts[row["label"]] += len(windows.window_ends(row))
    return [counts[label] for label in range(len(LABELS))]


def _write_shard(shard: Location, folder: Path, theirs: str, places: Places, embedder: Embedder) -> None:
    paths, next_places = [features_file(folder, label, theirs) for label in LABELS], list(map(iter, places))
    header_bytes = [np.load(path, mmap_mode="r").offset for path in paths]
    # Plain writes, since a memory map's pages would count as this process's, and a full disk would crash it.
    with paths[0].open("r+b") as negatives, paths[1].open("r+b") as positives:
        for row in stored_rows([shard], ["audio", *windows.COLUMNS]):
            samples, label = decode_flac(row["audio"]["bytes"]), row["label"]
            for end in windows.window_ends(row):
                pcm, place = to_pcm(windows.ending_at(samples, end)), int(next(next_places[label]))
                name = f"clip_{place % ROUND_CLIPS:06d}_r{place // ROUND_CLIPS}.wav"
                with (folder / f"{LABELS[label]}_{theirs}" / name).open("wb") as wav:
                    soundfile.write(wav, pcm, SAMPLE_RATE, format="WAV")
                features, file = (
                    embedder.embed(np.float32(1 / 32768) * pcm.astype(np.float32)),
                    (negatives, positives)[label],
                )
                file.seek(header_bytes[label] + place * features.nbytes)
                file.write(features.tobytes())
