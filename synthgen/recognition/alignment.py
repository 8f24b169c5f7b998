"""Opening up Moonshine's decoder, whose attention to the audio shows when each token is said."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnx import ModelProto

FRAME_S = 0.024
# Layer and head. These peak just after a token starts and just before it ends, as found on takes with known timings.
START_HEADS, START_LAG_S = ((6, 1), (7, 1)), 0.04
END_HEADS, END_LEAD_S = ((5, 4), (6, 2)), 0.065


def attention_of(model: "ModelProto") -> "ModelProto":
    """Tokens and encoded audio in; each layer's attention out, and then the logits."""
    from onnx import ValueInfoProto, helper

    graph = model.graph
    # The merged decoder is one If, and its other branch goes on from a cache.
    (whole,) = [each.g for node in graph.node for each in node.attribute if each.name == "else_branch"]
    weights = [node.output[0] for node in whole.node if node.op_type == "Softmax" and "encoder_attn" in node.name]
    part = helper.make_graph(
        whole.node,
        graph.name,
        [each for each in graph.input if each.name in ("input_ids", "encoder_hidden_states")],
        [ValueInfoProto(name=name) for name in (*weights, whole.output[0].name)],
        [*graph.initializer, *whole.initializer],
    )
    return helper.make_model(part, opset_imports=model.opset_import, ir_version=model.ir_version)
