"""Each quick way beside the plain one."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import TensorProto, helper, numpy_helper
from recordings import utterance_of
from scipy import signal
from support import FAST_VOICE

from synthgen.acoustics.devices import draw_device, filtered
from synthgen.core.recipe import Devices
from synthgen.core.runtime import new_session
from synthgen.core.seeds import Dice
from synthgen.speakers.catalogue import catalogue
from synthgen.speakers.models import fetch
from synthgen.tts import graphs
from synthgen.tts.fast_graphs import use_integer_convolutions
from synthgen.tts.kokoro import Kokoro
from synthgen.tts.piper import Piper


def above_error_db(plain, quick):
    return 10 * np.log10(np.square(plain).sum() / np.square(plain - quick).sum())


@settings(max_examples=30)
@given(
    size=st.sampled_from([1, 3, 7]),
    dilation=st.integers(1, 5),
    stride=st.sampled_from([1, 2, 8]),
    length=st.integers(1, 40),
    has_bias=st.booleans(),
)
def test_an_integer_convolution_gives_nearly_the_same(size, dilation, stride, length, has_bias):
    dice = np.random.default_rng(length)
    if stride == 1:
        operation, shape, options = (
            "Conv",
            (40, 32, size),
            {"dilations": [dilation], "pads": [size // 2 * dilation] * 2},
        )
    else:
        operation, shape, options = "ConvTranspose", (32, 40, 2 * stride), {"pads": [stride // 2] * 2}
    stored = {"w": dice.normal(size=shape)} | ({"b": dice.normal(size=40)} if has_bias else {})
    graph = helper.make_graph(
        [helper.make_node(operation, ["x", *stored], ["y"], group=1, strides=[stride], **options)],
        "one",
        *([helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in "xy"),
        [numpy_helper.from_array(value.astype(np.float32), name) for name, value in stored.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 15)], ir_version=8)
    inputs = {"x": dice.normal(size=(1, 32, length)).astype(np.float32)}
    (plain,) = new_session(model.SerializeToString()).run(None, inputs)
    use_integer_convolutions(model, {"y"})
    (quick,) = new_session(model.SerializeToString()).run(None, inputs)
    assert 30 < above_error_db(plain, quick) < 60


@pytest.mark.parametrize(
    ("engine", "voice", "part", "edit"),
    [(Piper, FAST_VOICE, "_path", graphs.fast_piper), (Kokoro, "af_heart", "_decoder", graphs.kokoro_decoder)],
)
def test_a_quick_model_keeps_the_timings_and_the_spectrum(engine, voice, part, edit, monkeypatch, tmp_path):
    model, utterance = catalogue()[voice].model, utterance_of("hey juniper")
    utterance = replace(utterance, speaker=replace(utterance.speaker, parents=(voice,)))
    quick = (speaker := engine(model)).speak(utterance)
    for rewrite in ("use_integer_convolutions", "fuse_kokoro_activations"):
        monkeypatch.setattr(graphs, rewrite, lambda *_: None)
    onnx.save(edit(onnx.load(fetch(model), format="protobuf")), tmp_path / "plain.onnx")
    setattr(speaker, part, tmp_path / "plain.onnx")
    plain = speaker.speak(utterance)
    assert np.array_equal(plain.ends_s, quick.ends_s)
    spectra = (np.abs(signal.stft(each.samples, nperseg=256)[2]) for each in (plain, quick))
    assert 12 < above_error_db(*spectra) < 60


@pytest.mark.parametrize("seed", range(6))
def test_a_device_has_the_response_of_the_textbook_filters(seed):
    from audiomentations import PeakingFilter

    device = draw_device(Devices(telephone_share=0.4), Dice(seed))
    expected = click = signal.unit_impulse(8000, 10, np.float32)
    order = 6 if device.telephone else 2
    for cut_hz, side, steepness in ((device.low_cut_hz, "highpass", order), (device.high_cut_hz, "lowpass", 2 * order)):
        if cut_hz:
            expected = signal.sosfilt(signal.butter(steepness, cut_hz, side, fs=16_000, output="sos"), expected)
    for hz, gain_db in device.resonances:
        expected = PeakingFilter(hz, hz, gain_db, gain_db, 0.8, 0.8, p=1)(expected.astype(np.float32), 16_000)
    assert filtered(click[None], device)[0] == pytest.approx(expected, abs=1e-4)


def test_a_finished_run_loads_nothing_that_makes_audio(dataset):
    script = f"import sys, synthgen; synthgen.generate(out={str(dataset)!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"onnx", "onnxruntime", "scipy.signal", "torch", "pyroomacoustics"}.isdisjoint(loaded)
