"""Rewrites that make the speech models cheaper to run.

They all work with time as the rows. ONNX Runtime cancels the transposes between them.
"""

from collections.abc import Container, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

# Without VNNI, a processor adds two products in 16 bits, which full 8-bit weights would overflow.
WEIGHT_STEPS = 63
# Narrower convolutions gain nothing.
FEWEST_CHANNELS = 32
RUNTIME_DOMAIN = "com.microsoft"
SWAP = (0, 2, 1)

Weights = NDArray[np.float32]


class Writer:
    """Adds the nodes that take the place of one. Whatever only that one read is left for pruning."""

    def __init__(self, model: ModelProto, replaced: NodeProto) -> None:
        self._graph, self._replaced, self._count = model.graph, replaced, 0

    def __call__(self, operation: str, *inputs: Any, outputs: int = 1, domain: str = "", **attributes: Any) -> Any:
        """An input that is not a name becomes a constant."""
        names = [self._new_name() for _ in range(outputs)]
        known = list(map(self._named, inputs))
        self._graph.node.append(helper.make_node(operation, known, names, domain=domain, **attributes))
        return names if outputs > 1 else names[0]

    def finish(self) -> None:
        """The last node's output is the result."""
        self._graph.node[-1].output[0] = self._replaced.output[0]
        self._replaced.output[0] = self._new_name()

    def _new_name(self) -> str:
        self._count += 1
        return f"{self._replaced.output[0]}/{self._count}"

    def _named(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name := self._new_name()))
        return name


def use_integer_convolutions(model: ModelProto, chosen_outputs: Container[str]) -> None:
    """Each becomes one 8-bit matrix product, which is several times as fast. Its sums and result stay floats."""
    stored = {tensor.name: tensor for tensor in model.graph.initializer}
    model.opset_import.append(helper.make_opsetid(RUNTIME_DOMAIN, 1))
    for node in [node for node in model.graph.node if node.op_type in ("Conv", "ConvTranspose")]:
        settings = {each.name: helper.get_attribute_value(each) for each in node.attribute}
        if node.output[0] not in chosen_outputs or not stored.keys() >= set(node.input[1:]) or settings["group"] > 1:
            continue
        weights, *biases = (numpy_helper.to_array(stored[name]) for name in node.input[1:])
        if weights.ndim != 3 or min(weights.shape[:2]) < FEWEST_CHANNELS:
            continue
        (stride,), size, pads, write = settings["strides"], weights.shape[2], settings["pads"], Writer(model, node)
        bias = biases[0] if biases else np.zeros(weights.shape[node.op_type != "Conv"], np.float32)
        if node.op_type == "Conv" and stride == 1:
            matrix, taps = weights.transpose(2, 1, 0).reshape(-1, len(bias)), np.arange(size) * settings["dilations"][0]
            rows = _integer_product(write, node.input[0], matrix, bias, pads, taps)
        elif node.op_type == "ConvTranspose" and size == 2 * stride and all(pads):
            # Each pair of neighbouring rows makes `stride` new ones.
            halves = weights.reshape(len(weights), len(bias), 2, stride)[:, :, ::-1]
            matrix = halves.transpose(2, 0, 3, 1).reshape(2 * len(weights), -1)
            wide = _integer_product(write, node.input[0], matrix, np.tile(bias, stride), [1, 1], np.arange(2))
            rows = write("Slice", write("Reshape", wide, [1, -1, len(bias)]), [pads[0]], [-pads[1]], [1])
        else:
            continue
        write("Transpose", rows, perm=SWAP)
        write.finish()


def _integer_product(
    write: Writer, channels: str, matrix: Weights, bias: Weights, pads: Sequence[int], taps: NDArray[np.int64]
) -> Any:
    levels, step, zero = write("DynamicQuantizeLinear", write("Transpose", channels, perm=SWAP), outputs=3)
    if len(taps) > 1:
        levels = write("Pad", levels, [0, pads[0], 0, 0, pads[1], 0], zero)
        starts = write("Range", 0, write("Sub", write("Gather", write("Shape", levels), 1), int(taps[-1])), 1)
        stretches = write("Gather", levels, write("Add", write("Unsqueeze", starts, [1]), taps), axis=1)
        levels = write("Reshape", stretches, [1, -1, len(matrix)])
    scales = (np.abs(matrix).max(0) / WEIGHT_STEPS + 1e-12).astype(np.float32)
    whole = np.round(matrix / scales).astype(np.int8)
    return write("MatMulIntegerToFloat", levels, whole, step, scales, zero, "", bias, domain=RUNTIME_DOMAIN)


def fuse_kokoro_activations(model: ModelProto) -> None:
    """Its generator normalises, restyles and then takes x + sin²(ax) / a. That is twelve passes, and eight will do."""
    makers = {output: node for node in model.graph.node for output in node.output}
    readers = {node.input[0]: node for node in model.graph.node if node.op_type == "Add"}
    for sine in [node for node in model.graph.node if node.op_type == "Sin" and "res" in node.name]:
        frequency, restyled = makers[sine.input[0]].input
        scaled, shift = makers[restyled].input
        gain, normalised = makers[scaled].input
        centred, deviation = makers[normalised].input
        last, least_variance = readers[restyled], makers[makers[deviation].input[0]].input[1]
        write = Writer(model, last)
        rows, gain, shift, frequency = (
            write("Transpose", each, perm=SWAP) for each in (makers[centred].input[0], gain, shift, frequency)
        )
        # ReduceMean is ten times slower along this axis than a product is.
        length = write("Slice", write("Shape", rows), [1], [2])
        shares = write("Reciprocal", write("Cast", length, to=TensorProto.FLOAT))
        averaging = write("Expand", shares, write("Concat", [1, 1], length, axis=0))
        mean = write("MatMul", averaging, rows)
        variance = write("Sub", write("MatMul", averaging, write("Mul", rows, rows)), write("Mul", mean, mean))
        gain = write("Div", gain, write("Sqrt", write("Add", write("Relu", variance), least_variance)))
        shift = write("Sub", shift, write("Mul", mean, gain))
        angle = write("Add", write("Mul", rows, write("Mul", gain, frequency)), write("Mul", shift, frequency))
        wave = write("Sin", angle)
        result = write("Mul", write("Add", angle, write("Mul", wave, wave)), write("Reciprocal", frequency))
        write("Transpose", result, perm=SWAP)
        write.finish()
