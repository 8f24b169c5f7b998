"""Keeping edited copies of ONNX models, and running models."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from synthgen.core.errors import SynthgenError
from synthgen.core.files import cache_path
from synthgen.core.sealed import sealed_file

if TYPE_CHECKING:
    from onnx import ModelProto

# ONNX Runtime reports usage unless told otherwise before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

Processor = Literal["cpu", "cuda"]
PROVIDERS: dict[Processor, tuple[str, dict[str, str]]] = {
    "cpu": ("CPUExecutionProvider", {}),
    # By default it would time every way to do each convolution, again for each new length.
    "cuda": ("CUDAExecutionProvider", {"cudnn_conv_algo_search": "HEURISTIC"}),
}


def edited_copy(source: Path, name: str, edit: Callable[["ModelProto"], "ModelProto"]) -> Path:
    """Edits once and caches the result under the name, so that workers only load it."""

    def edited() -> bytes:
        import onnx
        from google.protobuf.message import DecodeError

        try:
            return edit(onnx.load(source, format="protobuf", load_external_data=False)).SerializeToString()
        except (DecodeError, LookupError, ValueError) as error:
            raise SynthgenError(f"{source} is damaged, or not the model expected. Fetch it again.") from error

    return sealed_file(cache_path("models", f"{name}.onnx"), edited)


@cache
def session(path: Path, processor: Processor = "cpu") -> Any:
    return new_session(str(path), processor)


def new_session(path_or_content: str | bytes, processor: Processor = "cpu") -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # The pool has a process for each core.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # Lengths differ on every call, so remembered allocation plans would only pile up.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(path_or_content, options, [PROVIDERS[processor]], enable_fallback=False)
