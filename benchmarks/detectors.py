"""The embedding beside training from scratch, the spread between seeds, and what mining is worth.

python benchmarks/detectors.py DATASET --work DIR

DATASET needs real recordings of the phrase and real speech in its validation and test splits.
"""

import argparse
import time
from pathlib import Path

import numpy as np

import synthgen
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR
from synthgen.detector.model_file import read_detector
from synthgen.detector.rows import read_rows
from synthgen.evaluation.bench import bench_of
from synthgen.evaluation.firing import Trigger
from synthgen.evaluation.report import HELD_OUT
from synthgen.evaluation.scored import Judge
from synthgen.pipeline.pool import worker_count, worker_pool

VARIANTS = {
    "embedding": {},
    "no-mining": {"mining_rounds": 0},
    "lstm": {"architecture": "lstm", "candidates": 2},
}
EQUAL_MISSES_PCT = 10


def scored_candidates(data, models):
    rows, detectors = read_rows(data, HELD_OUT), list(map(read_detector, sorted(models.glob("candidates/*"))))
    with worker_pool(worker_count(None)) as pool, bench_of(rows, detectors[0].front_end(None), pool, False) as bench:
        for detector in detectors:
            yield bench.scored(detector, range(len(rows)), Trigger())


def figures(scored):
    test, threshold = scored.where(split="test"), Judge(scored).value(FALSE_ALARMS_AN_HOUR)
    peaks, background = test.positives().peaks, test.background()
    levels = {
        "the target": threshold,
        "0.5": 0.5,
        f"{EQUAL_MISSES_PCT}% misses": np.percentile(peaks, EQUAL_MISSES_PCT),
    }
    return {
        "misses at the target, %": 100 * np.mean(peaks < threshold),
        "misses at 0.5, %": 100 * np.mean(peaks < 0.5),
    } | {
        f"false alarms an hour at {name}": len(background.firings(at)) / background.hours for name, at in levels.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("--work", type=Path, required=True)
    arguments = parser.parse_args()
    for name, options in VARIANTS.items():
        if not (models := arguments.work / name).exists():
            started = time.perf_counter()
            synthgen.train(arguments.dataset, models, **options)
            print(f"{name}: trained in {time.perf_counter() - started:.0f} s")
        by_seed = list(map(figures, scored_candidates(arguments.dataset, models)))
        for figure in by_seed[0]:
            values = np.array([each[figure] for each in by_seed])
            print(f"{name}, {figure}: {values.mean():.1f}; by seed {values.round(1)}")


if __name__ == "__main__":
    main()
