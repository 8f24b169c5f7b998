"""The two detectors, of about 30,000 weights each. Importing this loads torch."""

import io
import warnings

import torch
from torch import Tensor, nn

from synthgen.detector.features import CEPSTRA_A_ROW, CEPSTRAL_COEFFICIENTS, Cepstra, Embedder

# A float32 sigmoid reaches 1 from about 17, where false alarms would tie with true wakes.
MOST_LOGIT = 15
OPSET = 13


class Network(nn.Module):  # type: ignore[misc]
    """Windows of features in, logits out. In training mode it disturbs its own input."""

    def __init__(self, sample_rows: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", sample_rows.mean(0))
        self.register_buffer("scale", 1 / (sample_rows.std(0) + 1e-3))

    def forward(self, windows: Tensor) -> Tensor:
        standard = (windows - self.mean) * self.scale
        return self.logits(self.disturbed(standard) if self.training else standard)

    def disturbed(self, windows: Tensor) -> Tensor:
        raise NotImplementedError

    def logits(self, windows: Tensor) -> Tensor:
        raise NotImplementedError


class OnEmbedding(Network):
    """Trained on clean features, it learns the synthetic voices by heart and misses half as many people again."""

    ROW_UNITS, HIDDEN_UNITS, DROPOUT = 32, 52, 0.1
    # In standard deviations: for each number, and for a whole window, as another voice or room would move it.
    JITTER, SHIFT = 0.7, 0.4

    def __init__(self, sample_rows: Tensor) -> None:
        super().__init__(sample_rows)
        rows, width = Embedder.window_shape
        self.layers = nn.Sequential(
            nn.Linear(width, self.ROW_UNITS),
            nn.Flatten(),
            nn.Linear(rows * self.ROW_UNITS, self.HIDDEN_UNITS),
            nn.ReLU(),
            nn.Dropout(self.DROPOUT),
            nn.Linear(self.HIDDEN_UNITS, 1),
        )
        self._jitter = torch.randn(2**21) * self.JITTER

    def disturbed(self, windows: Tensor) -> Tensor:
        # Drawing new noise for every batch would take longer than the rest of the step.
        start = int(torch.randint(len(self._jitter) - windows.numel(), ()))
        jitter = self._jitter[start : start + windows.numel()].view_as(windows)
        return windows + jitter + self.SHIFT * torch.randn_like(windows[:, :1])

    def logits(self, windows: Tensor) -> Tensor:
        return self.layers(windows)


class FromScratch(Network):
    """An LSTM on MFCCs, with SpecAugment's masks."""

    HIDDEN_UNITS = 56
    MOST_MASKED_FRAMES, MOST_MASKED_COEFFICIENTS = 8, 4

    def __init__(self, sample_rows: Tensor) -> None:
        super().__init__(sample_rows)
        self.memory = nn.LSTM(Cepstra.window_shape[1], self.HIDDEN_UNITS, batch_first=True)
        self.verdict = nn.Linear(self.HIDDEN_UNITS, 1)

    def disturbed(self, windows: Tensor) -> Tensor:
        count, frames = len(windows), windows.shape[1] * CEPSTRA_A_ROW
        in_time = _outside_a_band(count, frames, self.MOST_MASKED_FRAMES)
        in_frequency = _outside_a_band(count, CEPSTRAL_COEFFICIENTS, self.MOST_MASKED_COEFFICIENTS)
        return windows * (in_time[:, :, None] & in_frequency[:, None]).view_as(windows)

    def logits(self, windows: Tensor) -> Tensor:
        return self.verdict(self.memory(windows)[0][:, -1])


def _outside_a_band(count: int, length: int, widest: int) -> Tensor:
    past_start = torch.arange(length) - torch.randint(length, (count, 1))
    return (past_start < 0) | (past_start >= torch.randint(widest + 1, (count, 1)))


class _Scores(nn.Module):  # type: ignore[misc]
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, windows: Tensor) -> Tensor:
        logits = self.network(windows)
        return torch.sigmoid(logits / (1 + logits.abs() / MOST_LOGIT))


def as_onnx(network: Network, window_shape: tuple[int, int]) -> bytes:
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # The newer exporter takes seconds, and writes this machine's paths into the file.
        torch.onnx.export(
            _Scores(network).eval(),
            (torch.zeros(1, *window_shape),),
            file,
            input_names=["features"],
            output_names=["score"],
            dynamic_axes={"features": {0: "windows"}, "score": {0: "windows"}},
            opset_version=OPSET,
            dynamo=False,
        )
    return file.getvalue()
