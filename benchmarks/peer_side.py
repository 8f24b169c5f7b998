"""The peers' half of `peers.py`, run in their own environment. It reads one job as JSON and prints its seconds."""

import json
import logging
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
RATE = 16_000
# As in openWakeWord's example configuration.
AUGMENTATION_BATCH = 16


def piper(job):
    # Its wheel imports piper_train, which it does not ship, and which ONNX voices do not need.
    sys.modules["piper_train"] = sys.modules["piper_train.vits"] = MagicMock()
    from piper_sample_generator.__main__ import generate_samples_onnx

    logging.disable(logging.INFO)

    def seconds(texts):
        started = time.perf_counter()
        generate_samples_onnx(texts, job["takes"], job["model"])
        return time.perf_counter() - started

    # Each call loads the model again, which is no part of a take.
    loading_s = seconds(job["texts"][:1]) if job.get("without_loading") else 0
    return seconds(job["texts"]) - loading_s


def kokoro(job):
    import numpy as np
    import onnxruntime

    session = onnxruntime.InferenceSession(job["model"])
    calls = [
        {"input_ids": np.array([ids]), "style": np.array([style], np.float32), "speed": np.array([speed], np.float32)}
        for ids, style, speed in job["inputs"]
    ]
    session.run(None, calls[0])
    started = time.perf_counter()
    for call in calls:
        session.run(None, call)
    return time.perf_counter() - started


def scenes(job):
    import soundfile
    import soxr
    import torch
    import torchaudio

    def load(path, frame_offset=0, num_frames=-1, **_):
        samples, rate = soundfile.read(path, num_frames, frame_offset, dtype="float32", always_2d=True)
        return torch.from_numpy(samples.T), rate

    def info(path, **_):
        about = soundfile.info(path)
        return SimpleNamespace(num_frames=about.frames, sample_rate=about.samplerate)

    # Newer torchaudio has neither. The `acoustics` package no longer imports, and augment_clips does not use it.
    torchaudio.load, torchaudio.info, sys.modules["acoustics"] = load, info, MagicMock()
    from openwakeword.data import augment_clips

    takes = sorted(map(str, Path(job["takes"]).glob("*.wav")))
    for take in takes:
        samples, rate = soundfile.read(take)
        soundfile.write(take, soxr.resample(samples, rate, RATE), RATE)
    rooms, noise = (sorted(map(str, Path(job[name]).glob("*.wav"))) for name in ("rooms", "noise"))
    options = {"batch_size": AUGMENTATION_BATCH, "background_clip_paths": noise, "RIR_paths": rooms}
    if job.get("without_loading"):
        list(augment_clips(takes[: 4 * AUGMENTATION_BATCH], job["samples"], **options))
    started = time.perf_counter()
    batches = augment_clips((takes * job["clips"])[: job["clips"]], job["samples"], **options)
    for number, clip in enumerate(clip for batch in batches for clip in batch):
        soundfile.write(f"{job['takes']}/{number}.flac", clip, RATE)
    return time.perf_counter() - started


if __name__ == "__main__":
    job = json.load(sys.stdin)
    print(sum({"piper": piper, "kokoro": kokoro, "scenes": scenes}[step](job) for step in job["steps"]))
