"""Pace, pitch and spectrum of the default speakers beside those of real ones.

pip install matplotlib praat-parselmouth
python benchmarks/calibration.py FOLDER --plot docs/calibration.png

FOLDER holds recordings of English and a metadata.csv with `file_name`, `speaker`, `source` and `text`.
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import parselmouth
from scipy import signal

from synthgen.core.audio import ACTIVE_RANGE_DB, FRAME_SAMPLES, SAMPLE_RATE, frame_power, read_audio
from synthgen.core.plan import bare
from synthgen.phrases.espeak import pronounce
from synthgen.pipeline.layout import Slot
from synthgen.pipeline.pool import worker_pool
from synthgen.pipeline.production import Production
from synthgen.workflows.request import resolve_request

RECORDINGS_A_SPEAKER = 2
# A longer silence is a pause, and not part of the pace.
LONGEST_CLOSURE_FRAMES = 20
TRAITS = ("pace (phonemes a second)", "pitch (Hz)", "pitch range (semitones)", "brightness (dB above 1 kHz)")


def traits(samples, text):
    power = frame_power(samples)
    sounding = np.flatnonzero(power >= power.max() * 10 ** (-ACTIVE_RANGE_DB / 10))
    speaking_s = np.minimum(np.diff(sounding), LONGEST_CLOSURE_FRAMES).sum() * FRAME_SAMPLES / SAMPLE_RATE
    track = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch(pitch_floor=55, pitch_ceiling=550)
    pitch_hz = track.selected_array["frequency"]
    low, middle, high = np.percentile(pitch_hz[pitch_hz > 0] if pitch_hz.any() else np.nan, [20, 50, 80])
    frequencies_hz, spectrum = signal.welch(samples, SAMPLE_RATE, nperseg=512)
    below, above = (spectrum[(a < frequencies_hz) & (frequencies_hz <= b)].sum() for a, b in ((50, 1e3), (1e3, 4e3)))
    pace = len(bare(pronounce(text, "en-us"))) / speaking_s if text else np.nan
    return pace, middle, 12 * np.log2(high / low), 10 * np.log10(above / below)


def real_traits(folder):
    by_speaker, by_source = defaultdict(list), defaultdict(list)
    with (folder / "metadata.csv").open() as file:
        for row in csv.DictReader(file):
            by_speaker[row["speaker"]].append(row)
    for row in (row for rows in by_speaker.values() for row in rows[:RECORDINGS_A_SPEAKER]):
        by_source[row["source"]].append(traits(read_audio(folder / row["file_name"]), row["text"]))
    return by_source


def synthetic_traits(count):
    with worker_pool(1) as pool:
        production = Production(resolve_request("hey juniper", {"recogniser": False}), pool, 1, progress=False)
    for number in range(count):
        utterance = production.planner.plan(Slot("train", "speech", number, range(1)))[0].utterance
        yield traits(production.studio.take(utterance).samples, utterance.text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--takes", type=int, default=600)
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    groups = real_traits(arguments.folder) | {"synthgen": list(synthetic_traits(arguments.takes))}
    figure, panels = plt.subplots(1, len(TRAITS), figsize=(12, 2.9), layout="constrained")
    for index, (trait, panel) in enumerate(zip(TRAITS, panels, strict=True)):
        values = {name: np.ma.masked_invalid(rows)[:, index].compressed() for name, rows in groups.items()}
        bins = np.linspace(*np.percentile(np.concatenate(list(values.values())), [0.2, 99.5]), 26)
        ours = np.percentile(values["synthgen"], [1, 99])
        for name, each in values.items():
            style = {"histtype": "step", "color": "black", "lw": 1.8} if name == "synthgen" else {"alpha": 0.45}
            panel.hist(each, bins, density=True, label=name, **style)
            covered = np.mean((ours[0] <= each) & (each <= ours[1]))
            spread = np.percentile(each, [5, 50, 95]).round(1)
            print(f"{trait}, {name}, {len(each)}: 5%, 50%, 95% are {spread}; {covered:.0%} within our 1% to 99%")
        panel.set(xlabel=trait, yticks=[])
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    if arguments.plot:
        figure.savefig(arguments.plot, dpi=90)


if __name__ == "__main__":
    main()
