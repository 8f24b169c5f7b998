"""A detector as an ONNX file: ours, or any in openWakeWord's format."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath
from synthgen.core.runtime import new_session
from synthgen.detector.features import OPENWAKEWORD_SCALE, Cepstra, Embedder

PRODUCER = "synthgen"
MODEL_FILE = "model.onnx"
MAX_BYTES = 200_000_000
WINDOWS_A_CALL = 256


@dataclass(frozen=True)
class Detector:
    content: bytes
    window_shape: tuple[int, int]
    windows_a_call: int
    facts: dict[str, str]  # what `train` stored in it

    def front_end(self, models: StrPath | None) -> Embedder:
        return (Cepstra if self.window_shape == Cepstra.window_shape else Embedder)(OPENWAKEWORD_SCALE, models)


class Scorer:
    """Gives a score for each window of the usual length, whatever the length of the detector's own."""

    def __init__(self, detector: Detector, usual_rows: int) -> None:
        self._session = new_session(detector.content)
        self._input = self._session.get_inputs()[0].name
        self._detector, self._extra_rows = detector, detector.window_shape[0] - usual_rows

    def scores(self, features: NDArray[Any]) -> NDArray[np.float64]:
        rows = np.pad(features.astype(np.float32), ((max(0, self._extra_rows), 0), (0, 0)), "edge")
        windows = sliding_window_view(rows[max(0, -self._extra_rows) :], self._detector.window_shape)[:, 0]
        size = self._detector.windows_a_call
        calls = (np.ascontiguousarray(windows[start : start + size]) for start in range(0, len(windows), size))
        scores = np.concatenate([self._session.run(None, {self._input: call})[0].ravel() for call in calls])
        if not np.isfinite(scores).all():
            raise SynthgenError("The detector gives scores that are not numbers. Train or export it again.")
        return scores.astype(np.float64)


def read_detector(path: Path) -> Detector:
    if not path.is_file():
        raise SynthgenError(
            f"There is no detector at {path}. Give an .onnx file, or a folder made by `synthgen train`."
        )
    if path.stat().st_size > MAX_BYTES:
        raise SynthgenError(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB for a detector.")
    return detector_from(path.read_bytes(), path)


def detector_from(content: bytes, name: object = "The detector") -> Detector:
    try:
        loaded = new_session(content)
    except Exception as error:  # ONNX Runtime's errors share no other base.
        raise SynthgenError(f"{name} is damaged, or not a whole ONNX model. Give openWakeWord's .onnx file.") from error
    about, shapes = loaded.get_modelmeta(), [each.shape for each in loaded.get_inputs()]
    window = tuple(shapes[0][1:]) if len(shapes) == 1 and loaded.get_inputs()[0].type == "tensor(float)" else ()
    on_embedding = window[1:] == Embedder.window_shape[1:] and isinstance(window[0], int)
    if not on_embedding and window != Cepstra.window_shape:
        raise SynthgenError(f"{name} takes {shapes}, not floats of (1, 16, 96). Give its scores as a CSV instead.")
    if (classes := loaded.get_outputs()[0].shape[1:]) not in ([], [1]):
        raise SynthgenError(f"{name} gives {classes} scores at a time, not one. Give one phrase's as a CSV instead.")
    if about.producer_name == PRODUCER:
        return Detector(_with_batch(content, None), window, WINDOWS_A_CALL, about.custom_metadata_map)
    return Detector(content, window, 1 if isinstance(shapes[0][0], int) else WINDOWS_A_CALL, {})


def finished(content: bytes, facts: dict[str, object]) -> bytes:
    """One window at a time, as openWakeWord's own models take, with the facts as its metadata."""
    return _with_batch(content, 1, facts)


def _with_batch(content: bytes, size: int | None, facts: dict[str, object] | None = None) -> bytes:
    import onnx

    model = onnx.load_from_string(content)
    for end in (*model.graph.input, *model.graph.output):
        dimension = onnx.TensorShapeProto.Dimension(dim_value=size, dim_param=None if size else "windows")
        end.type.tensor_type.shape.dim[0].CopyFrom(dimension)
    if facts is not None:
        model.producer_name, model.producer_version = PRODUCER, ""
        onnx.helper.set_model_props(model, {name: str(value) for name, value in facts.items()})
    return model.SerializeToString()
