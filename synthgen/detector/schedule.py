"""What is settled before training starts, without loading torch."""

import importlib.util
import math
from collections.abc import Sequence
from dataclasses import dataclass

from synthgen.core.errors import SynthgenError, unknown
from synthgen.core.files import StrPath
from synthgen.core.targets import MINING_ROUNDS
from synthgen.detector.examples import is_usable_positive
from synthgen.detector.features import OPENWAKEWORD_SCALE, Cepstra, Embedder
from synthgen.detector.rows import is_background
from synthgen.shards.reader import Row

# For 15,000 clips. More fit the synthetic voices better, and real people worse.
USUAL_STEPS, USUAL_CLIPS = {"embedding": 1500, "lstm": 6000}, 15_000
FEWEST_USUAL_STEPS = 300
STEPS = (50, 1_000_000)
MOST_MINING_ROUNDS = 20
MOST_SEEDS = 100


@dataclass(frozen=True)
class Schedule:
    architecture: str
    steps: int
    mining_rounds: int

    @property
    def mining_steps(self) -> list[int]:
        """The last stretch is twice as long as the others, to settle."""
        return [self.steps * each // (self.mining_rounds + 2) for each in range(1, self.mining_rounds + 1)]

    def front_end(self, models: StrPath | None) -> Embedder:
        return (Cepstra if self.architecture == "lstm" else Embedder)(OPENWAKEWORD_SCALE, models)


def schedule_for(
    rows: Sequence[Row], architecture: str = "embedding", steps: int | None = None, mining_rounds: int = MINING_ROUNDS
) -> Schedule:
    if (architecture := architecture.lower()) not in USUAL_STEPS:
        raise unknown("architecture", architecture, USUAL_STEPS)
    if steps is not None and not STEPS[0] <= steps <= STEPS[1]:
        raise SynthgenError(f"--steps must be from {STEPS[0]} to {STEPS[1]:,}, not {steps:,}.")
    if not 0 <= mining_rounds <= MOST_MINING_ROUNDS:
        raise SynthgenError(f"--mining-rounds must be from 0 to {MOST_MINING_ROUNDS}, not {mining_rounds}.")
    train = [row for row in rows if row["split"] == "train"]
    if not any(map(is_usable_positive, train)):
        raise SynthgenError("The train split has no positive whose phrase has a known place. Generate or add some.")
    if not any(map(is_background, train)):
        raise SynthgenError("The train split has no general speech or noise. Generate or add some.")
    if not importlib.util.find_spec("torch"):
        raise SynthgenError("Training needs an extra: install synthgen[train].")
    usual = round(USUAL_STEPS[architecture] * math.sqrt(len(train) / USUAL_CLIPS))
    return Schedule(architecture, steps or max(FEWEST_USUAL_STEPS, usual), mining_rounds)


def seeds_from(first: int, count: int, option: str) -> list[int]:
    if not 1 <= count <= MOST_SEEDS:
        raise SynthgenError(f"{option} must be from 1 to {MOST_SEEDS}, not {count}.")
    if not 0 <= first < 2**32:
        raise SynthgenError(f"--seed must be from 0 to {2**32 - 1:,}, not {first}.")
    return list(range(first, first + count))
