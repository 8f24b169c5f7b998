"""Detectors from several seeds, and which is best on validation."""

from typing import Literal

import numpy as np

from synthgen.detector.bank import Bank
from synthgen.detector.examples import Examples
from synthgen.detector.schedule import Schedule
from synthgen.evaluation.report import AlarmRate, Origin, Part, Share
from synthgen.evaluation.scored import Judge, Scored
from synthgen.evaluation.shares import share_of

JSON_FILE = "training.json"
# Where the classes were balanced, and what openWakeWord's users start from.
EVEN_SCORE = 0.5
# One threshold rests on a handful of false alarms, so candidates are ranked on several.
RANKING_FACTORS = (1, 2, 4, 8, 16)


class Candidate(Part):
    """On the validation split."""

    seed: int
    file: str
    """Within the folder that was trained into."""
    false_alarms: AlarmRate
    misses: Share
    """These two at a score of 0.5."""
    threshold: float
    """For the target rate of false alarms. If too little real audio stands behind it, it is at least 0.5."""
    misses_at_threshold: Share


class Training(Part):
    """What `synthgen train` made."""

    kind: Literal["training"] = "training"
    schema_version: Literal[1] = 1
    phrase: str
    dataset_fingerprint: str
    architecture: str
    steps: int
    mining_rounds: int
    target_false_alarms_an_hour: float
    patience: int
    pause_s: float
    positives: Origin
    negatives: Origin
    """Of the validation audio behind the figures."""
    candidates: list[Candidate]
    best: Candidate
    """The one in `model.onnx`."""
    notes: list[str]


def train_one(bank: Bank, examples: Examples, schedule: Schedule, seed: int) -> bytes:
    # Here, so that only the workers load torch.
    from synthgen.detector.training import trained

    return trained(bank, examples, schedule, seed)


def judged(validation: Scored, seed: int, target_an_hour: float) -> tuple[Candidate, tuple[float, float]]:
    """Also returns what to rank it by, least first."""
    judge = Judge(validation)
    positives, background = validation.positives(), validation.background()
    chosen = judge.threshold(target_an_hour)
    is_founded = background.origin == "real" and background.allowed(target_an_hour)
    threshold = chosen.value if is_founded else max(chosen.value, EVEN_SCORE)
    candidate = Candidate(
        seed=seed,
        file=f"candidates/seed-{seed}.onnx",
        false_alarms=background.rate(EVEN_SCORE, target_an_hour),
        misses=share_of(positives.rows, positives.peaks < EVEN_SCORE),
        threshold=threshold,
        misses_at_threshold=share_of(positives.rows, positives.peaks < threshold),
    )
    missed = sum(int(np.sum(positives.peaks < judge.value(target_an_hour * each))) for each in RANKING_FACTORS)
    return candidate, (missed, chosen.value)
