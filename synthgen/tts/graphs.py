"""Edits that open up the published ONNX graphs: their noise, durations and pitch."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from onnx import GraphProto, ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from synthgen.tts.fast_graphs import fuse_kokoro_activations, use_integer_convolutions

PIPER_SPEAKERS = "emb_g.weight"
KOKORO_DURATIONS = "/encoder/Div_output_0"
KOKORO_FRAME_COUNTS = "/encoder/Clip_output_0"
KOKORO_TEXT = "/encoder/MatMul_1_output_0"
KOKORO_PITCH = "/decoder/decoder/Unsqueeze_output_0"
KOKORO_ENERGY = "/decoder/decoder/Unsqueeze_1_output_0"
KOKORO_GENERATOR_INPUT = "/decoder/decoder/decode.3/Div_4_output_0"
# The few convolutions outside its residual blocks cost little, and add much of the error.
KOKORO_BLOCKS = re.compile(r"/(encode|decode\.\d|resblocks\.\d|noise_res\.\d)/")


def open_piper(model: ModelProto) -> ModelProto:
    """Adds the inputs `stretch`, `noise0` and `noise1`, and each symbol's frame count as an output.

    A multi-speaker model takes a `speaker` embedding in place of a row number.
    """
    from piper.patch_voice_with_alignment import add_alignment_output

    graph = model.graph
    frame_counts = add_alignment_output(model)
    (rounding,) = [node for node in graph.node if frame_counts in node.output]
    _pass_through(graph, rounding, "Mul", [_new_input(graph, "stretch")])
    first, second = [node for node in graph.node if node.op_type == "RandomNormalLike"]
    _feed_noise(graph, first, _new_input(graph, "noise0"))
    _feed_noise(graph, second, _new_input(graph, "noise1"))
    if row_input := next((value for value in graph.input if value.name == "sid"), None):
        lookup = _reader(graph, PIPER_SPEAKERS, "Gather")
        graph.node.append(helper.make_node("Identity", [_new_input(graph, "speaker")], lookup.output))
        graph.node.remove(lookup)
        graph.input.remove(row_input)
    return model


def fast_piper(model: ModelProto) -> ModelProto:
    """As `open_piper`, and in 8 bits from the second draw of noise on. The durations come before that."""
    graph = open_piper(model).graph
    use_integer_convolutions(model, _downstream(graph, "noise1"))
    return _between(model, {}, [output.name for output in graph.output], kept=PIPER_SPEAKERS)


def piper_speaker_table(model: ModelProto) -> NDArray[np.float32]:
    (table,) = [tensor for tensor in model.graph.initializer if tensor.name == PIPER_SPEAKERS]
    return np.asarray(numpy_helper.to_array(table), np.float32)


def kokoro_encoder(model: ModelProto) -> ModelProto:
    """Symbols, style and `stretch` in; frame counts, aligned text, pitch and energy out."""
    graph = model.graph
    _pass_through(graph, _reader(graph, KOKORO_DURATIONS, "Round"), "Mul", [_new_input(graph, "stretch")])
    return _between(model, {}, [KOKORO_FRAME_COUNTS, KOKORO_TEXT, KOKORO_PITCH, KOKORO_ENERGY])


def kokoro_decoder(model: ModelProto) -> ModelProto:
    """`text`, `pitch`, `energy` and style in; audio out, for the half-frames from `start` to `stop` only."""
    graph = model.graph
    crop = [_new_input(graph, name, TensorProto.INT64) for name in ("start", "stop")] + [_constant(graph, "time", [2])]
    _pass_through(graph, _reader(graph, KOKORO_GENERATOR_INPUT, "LeakyRelu"), "Slice", crop)
    _pass_through(graph, _reader(graph, KOKORO_PITCH, "Resize"), "Slice", crop)
    fuse_kokoro_activations(model)
    use_integer_convolutions(model, {node.output[0] for node in graph.node if KOKORO_BLOCKS.search(node.name)})
    return _between(model, {KOKORO_TEXT: "text", KOKORO_PITCH: "pitch", KOKORO_ENERGY: "energy"}, ["waveform"])


def _reader(graph: GraphProto, tensor: str, operation: str) -> NodeProto:
    readers: list[NodeProto] = [node for node in graph.node if tensor in node.input and node.op_type == operation]
    (node,) = readers
    return node


def _new_input(graph: GraphProto, name: str, element_type: int = TensorProto.FLOAT) -> str:
    graph.input.append(helper.make_tensor_value_info(name, element_type, None))
    return name


def _constant(graph: GraphProto, name: str, value: int | list[int]) -> str:
    graph.initializer.append(numpy_helper.from_array(np.array(value, np.int64), name))
    return name


def _pass_through(graph: GraphProto, reader: NodeProto, operation: str, arguments: Sequence[str]) -> None:
    """Puts an operation between a node and its first input."""
    result = f"{reader.name}/{operation}"
    graph.node.append(helper.make_node(operation, [reader.input[0], *arguments], [result]))
    reader.input[0] = result


def _feed_noise(graph: GraphProto, draw: NodeProto, pool: str) -> None:
    """Fills the drawn tensor from a pool, going round it if need be: its length is not known beforehand."""
    like, zero, one = draw.input[0], _constant(graph, f"{pool}/0", 0), _constant(graph, f"{pool}/1", 1)
    graph.node.extend(
        [
            helper.make_node("Size", [like], [f"{pool}/wanted"]),
            helper.make_node("Size", [pool], [f"{pool}/size"]),
            helper.make_node("Range", [zero, f"{pool}/wanted", one], [f"{pool}/range"]),
            helper.make_node("Mod", [f"{pool}/range", f"{pool}/size"], [f"{pool}/indices"]),
            helper.make_node("Gather", [pool, f"{pool}/indices"], [f"{pool}/flat"]),
            helper.make_node("Shape", [like], [f"{pool}/shape"]),
            helper.make_node("Reshape", [f"{pool}/flat", f"{pool}/shape"], draw.output),
        ]
    )
    graph.node.remove(draw)


def _between(model: ModelProto, new_inputs: dict[str, str], outputs: list[str], kept: str = "") -> ModelProto:
    """The part of a graph that makes the outputs, given the tensors that become inputs.

    onnx.utils.Extractor does this too, but only for tensors whose shapes it can infer.
    """
    graph = model.graph
    for node in graph.node:
        node.input[:] = [new_inputs.get(name, name) for name in node.input]
    for name in new_inputs.values():
        _new_input(graph, name)
    makers = {output: node for node in graph.node for output in node.output}
    needed, pending = {kept}, list(outputs)
    while pending:
        if (name := pending.pop()) and name not in needed:
            needed.add(name)
            pending += _inputs(makers[name]) if name in makers else []
    part = helper.make_graph(
        [node for node in graph.node if needed.intersection(filter(None, node.output))],
        graph.name,
        [value for value in graph.input if value.name in needed],
        [ValueInfoProto(name=name) for name in outputs],
        [tensor for tensor in graph.initializer if tensor.name in needed],
    )
    return helper.make_model(part, opset_imports=model.opset_import, ir_version=model.ir_version)


def _downstream(graph: GraphProto, tensor: str) -> set[str]:
    made_from: dict[str, list[str]] = defaultdict(list)
    for node in graph.node:
        for name in node.input:
            made_from[name] += node.output
    reached, pending = set(), [tensor]
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += made_from[name]
    return reached


def _inputs(node: NodeProto) -> list[str]:
    """A branch or loop also reads whatever its body does."""
    return [
        *node.input,
        *(name for attribute in node.attribute for inner in attribute.g.node for name in _inputs(inner)),
    ]
