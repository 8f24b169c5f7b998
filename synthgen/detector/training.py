"""One detector from one seed. Importing this loads torch."""

import numpy as np
import torch
from torch import Tensor

from synthgen.detector.bank import Bank, Indices
from synthgen.detector.examples import Examples
from synthgen.detector.networks import FromScratch, Network, OnEmbedding, as_onnx
from synthgen.detector.schedule import Schedule

WINDOWS_OF_A_CLASS = 128
LEARNING_RATE, WEIGHT_DECAY, WARM_UP_SHARE = 3e-3, 0.5, 0.1
# Of a batch's negatives. A sort that there is none of gives its share to the others.
SHARES = {"hard": 30, "real": 32, "synthetic": 20, "confusable": 14, "unfinished": 4}
# Of the general speech that a round listens to. Mining confusables too would double the misses.
HARD_SHARE, FEWEST_HARD = 0.005, 16
# Every window is blended with up to this much general speech, real if there is any. Then the positives are no longer
# the only ones that sound synthetic.
MOST_BLEND = 0.4
SAMPLED_WINDOWS = 1000
WINDOWS_AT_ONCE = 512


def trained(bank: Bank, examples: Examples, schedule: Schedule, seed: int) -> bytes:
    """As ONNX. The same arguments give the same model on one machine."""
    torch.manual_seed(seed)
    dice, features = np.random.default_rng(seed), Windows(bank)
    background = np.concatenate([examples.real_background, examples.synthetic_background])
    blended_in = examples.real_background if len(examples.real_background) else background
    negatives = {
        "hard": background[:0],
        "real": examples.real_background,
        "synthetic": examples.synthetic_background,
        "confusable": examples.confusable,
        "unfinished": examples.unfinished,
    }
    sample = np.concatenate([dice.choice(each, SAMPLED_WINDOWS) for each in (examples.positive, background)])
    network = (FromScratch if schedule.architecture == "lstm" else OnEmbedding)(features[sample].flatten(0, 1))
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, schedule.steps, pct_start=WARM_UP_SHARE)
    labels, mining_steps = torch.tensor([[1.0], [0.0]]).repeat_interleave(WINDOWS_OF_A_CLASS, 0), schedule.mining_steps
    for step in range(schedule.steps):
        if step in mining_steps:
            # Neighbouring windows are much alike, so the rounds share them out.
            heard = background[mining_steps.index(step) :: len(mining_steps)]
            negatives["hard"] = np.concatenate([negatives["hard"], _hardest(network, features, heard)])
        batch = np.concatenate([dice.choice(examples.positive, WINDOWS_OF_A_CLASS), *_drawn(negatives, dice)])
        blend = torch.rand(len(batch), 1, 1) * MOST_BLEND
        windows = features[batch].lerp_(features[dice.choice(blended_in, len(batch))], blend)
        optimiser.zero_grad()
        torch.nn.functional.binary_cross_entropy_with_logits(network(windows), labels).backward()
        optimiser.step()
        rates.step()
    return as_onnx(network, bank.window_shape)


class Windows:
    def __init__(self, bank: Bank) -> None:
        self._all = torch.from_numpy(bank.features()).unfold(0, bank.window_shape[0], 1).transpose(1, 2)

    def __getitem__(self, windows: Indices) -> Tensor:
        return self._all.index_select(0, torch.from_numpy(windows)).float()


def _drawn(negatives: dict[str, Indices], dice: np.random.Generator) -> list[Indices]:
    shares = np.array([SHARES[sort] * bool(len(windows)) for sort, windows in negatives.items()])
    counts = dice.multinomial(WINDOWS_OF_A_CLASS, shares / shares.sum())
    return [dice.choice(windows, count) for windows, count in zip(negatives.values(), counts, strict=True) if count]


def _hardest(network: Network, features: Windows, windows: Indices) -> Indices:
    network.eval()
    with torch.no_grad():
        parts = np.array_split(np.ascontiguousarray(windows), len(windows) // WINDOWS_AT_ONCE + 1)
        logits = np.concatenate([network(features[part])[:, 0].numpy() for part in parts if len(part)] or [[]])
    network.train()
    return windows[np.argsort(-logits)[: max(FEWEST_HARD, round(HARD_SHARE * len(windows)))]]
