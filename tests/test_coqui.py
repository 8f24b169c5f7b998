"""Coqui's VITS and YourTTS, through the real library, on tiny models with random weights. They make noise."""

import json
import shutil

import numpy as np
import pytest
import soundfile
from support import FAST_VOICE, NOISE_PASSES, PHRASE, all_rows, only

import synthgen
from synthgen.core import local
from synthgen.core.plan import Prosody, Speaker, Utterance
from synthgen.core.recipe import Voices
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio

pytest.importorskip("TTS", reason="the extra `coqui` is not installed")

YOUR_TTS = "tts_models/multilingual/multi-dataset/your_tts"
TINY = {
    "hidden_channels": 8,
    "hidden_channels_ffn_text_encoder": 8,
    "num_layers_text_encoder": 1,
    "num_layers_posterior_encoder": 1,
    "num_layers_flow": 1,
    "upsample_initial_channel_decoder": 16,
    "resblock_kernel_sizes_decoder": [3],
    "resblock_dilation_sizes_decoder": [[1, 3, 5]],
    "init_discriminator": False,
    "use_sdp": False,
    "length_scale": 2.5,
}


def save_tiny_vits(folder, settings, characters, **network):
    """As a download arrives: its configuration names the files of another machine, and asks for espeak."""
    import torch
    from TTS.tts.configs.vits_config import VitsArgs, VitsConfig
    from TTS.tts.models.vits import Vits

    torch.manual_seed(0)
    model = Vits(VitsConfig(characters=characters, model_args=VitsArgs(**TINY, **network)))
    # Every symbol lasts as long, so the tests know where each word lies.
    for weights in model.duration_predictor.proj.parameters():
        torch.nn.init.zeros_(weights)
    torch.nn.init.normal_(model.waveform_decoder.cond_layer.weight, std=5)
    torch.save({"model": model.state_dict()}, folder / "model.pth")
    config = json.loads(model.config.to_json().replace(str(folder), "/somewhere/else"))
    (folder / "config.json").write_text(json.dumps(config | settings))
    return folder / "model.pth"


@pytest.fixture(scope="module")
def vits(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vits")
    (folder / "ids.json").write_text(json.dumps({f"p{row}": row for row in range(12)}))
    from TTS.tts.models.vits import VitsCharacters

    return save_tiny_vits(
        folder,
        {"use_phonemes": True, "phoneme_language": "en", "phonemizer": "espeak"},
        VitsCharacters().to_config(),
        use_speaker_embedding=True,
        speakers_file=str(folder / "ids.json"),
        speaker_embedding_channels=8,
    )


@pytest.fixture(scope="module")
def your_tts(tmp_path_factory):
    """In the place where Coqui keeps its downloads."""
    import torch
    from TTS.encoder.configs.speaker_encoder_config import SpeakerEncoderConfig
    from TTS.encoder.utils.generic_utils import setup_encoder_model

    home = tmp_path_factory.mktemp("home")
    (folder := home / "tts" / YOUR_TTS.replace("/", "--")).mkdir(parents=True)
    sizes = {"input_dim": 80, "proj_dim": 8, "lstm_dim": 8, "num_lstm_layers": 1, "use_lstm_with_projection": True}
    training = {"num_loader_workers": 0, "num_classes_in_batch": 1, "num_utter_per_class": 1}
    encoder_config = SpeakerEncoderConfig(model_params={"model_name": "lstm", **sizes}, **training)
    encoder_config.save_json(folder / "config_se.json")
    torch.save({"model": setup_encoder_model(encoder_config).state_dict()}, folder / "model_se.pth")
    own = {f"{name}.wav": {"name": f"{name}\n", "embedding": list(np.eye(8)[row])} for row, name in enumerate("abc")}
    (folder / "speakers.json").write_text(json.dumps(own))
    (folder / "language_ids.json").write_text(json.dumps({"fr-fr": 0, "en": 1}))
    save_tiny_vits(
        folder,
        {},
        None,
        use_d_vector_file=True,
        d_vector_file=[str(folder / "speakers.json")],
        d_vector_dim=8,
        use_language_embedding=True,
        language_ids_file=str(folder / "language_ids.json"),
        speaker_encoder_model_path=str(folder / "model_se.pth"),
        speaker_encoder_config_path=str(folder / "config_se.json"),
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TTS_HOME", str(home))
        yield YOUR_TTS


@pytest.fixture
def people(tmp_path):
    seconds = np.arange(44_100) / 44_100
    for number, name in enumerate(["asha/1.wav", "asha/2.mp3", "ravi/phone/1.flac", "meera.wav"], 1):
        (path := tmp_path / "people" / name).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path, 0.3 * np.sin(2 * np.pi * 130 * number**2 * seconds), 44_100)
    return tmp_path / "people"


def takes_of(names, blends, prosody=None):
    voices = select_voices(Voices(names=names), "en-us")
    studio, parents = Studio([voices[0].model]), tuple(voice.name for voice in voices[:2])
    for weights in blends:
        blend = Speaker("blend", voices[0].model.name, parents, weights, "linear", "en-us", None, None, "adult")
        phones = ("h", "ˈɑː", " ") * 5 + ("m", "ˈɑː", ".")
        yield studio.take(Utterance("ha ha ha ha ha ma", phones, (6, 11), blend, prosody or Prosody(), 0))


def test_a_multi_speaker_vits_is_blended_dealt_and_accented(vits, tmp_path):
    synthgen.generate(PHRASE, tmp_path, voices=[vits], recipe=only(positive=60) | NOISE_PASSES, workers=1)
    rows = all_rows(tmp_path)
    assert {row["engine"] for row in rows} == {"coqui"}
    assert len({row["speaker"] for row in rows}) >= 29
    assert len({row["accent"] for row in rows}) > 10
    dealt = {(parent, row["split"]) for row in rows for parent in row["parents"]}
    assert len(dealt) == len({parent for parent, _ in dealt}) == 12


@pytest.mark.parametrize("model", ["vits", "your_tts"])
def test_a_blend_lies_between_its_parents_and_follows_the_pace(model, request):
    name = request.getfixturevalue(model)
    names = [name if model == "your_tts" else local.pin(str(name), "voice", folder=False)]
    first, nearly_first, second = (take.samples[:4000] for take in takes_of(names, [(1, 0), (0.999, 0.001), (0, 1)]))
    assert np.abs(first - nearly_first).max() < np.abs(first - second).max() / 20
    (usual,), (slow,) = (takes_of(names, [(1, 0)], Prosody(pace=pace)) for pace in (1, 0.6))
    assert len(slow.samples) > 1.3 * len(usual.samples)
    # The third and fourth words of six.
    assert np.divide(usual.marked_s, len(usual.samples) / 16_000) == pytest.approx((1 / 3, 2 / 3), abs=0.06)


def test_a_few_people_are_cloned_into_many_speakers_and_the_card_gives_the_terms(your_tts, people, tmp_path):
    recipe = only(positive=20, confusable=30) | NOISE_PASSES | {"voices": {"clone_accent": "Indian English"}}
    synthgen.generate(PHRASE, tmp_path / "data", voices=[your_tts], clone=people, recipe=recipe, workers=1)
    rows = all_rows(tmp_path / "data")
    assert {parent.split(":")[1] for row in rows for parent in row["parents"]} == {"asha", "ravi", "meera"}
    assert len({row["speaker"] for row in rows}) >= 14
    assert {row["accent"] for row in rows} == {"indian-english"}
    assert not any("/" in row["text"] for row in rows)
    card = (tmp_path / "data/README.md").read_text()
    assert all(fact in card for fact in ("non-commercial use only", "CC BY-NC-ND 4.0", "cloned from recordings"))
    assert str(tmp_path) not in card


def test_mistakes(vits, your_tts, people, tmp_path):
    def refused(message, **options):
        with pytest.raises(synthgen.SynthgenError, match=message):
            synthgen.generate(PHRASE, tmp_path / "data", recipe=NOISE_PASSES, workers=1, **options)

    refused("needs a Coqui model with a speaker encoder", voices=[FAST_VOICE], clone=people)
    refused("needs a Coqui model with a speaker encoder", voices=[vits], clone=people)
    refused("cannot follow --pronounce", voices=[your_tts], pronounce="juniper=YOO-nih-per")
    refused("Did you mean 'tts_models/en/vctk/vits'", voices=["tts_models/en/vctk/vit"])
    refused("not a VITS or YourTTS model", voices=["tts_models/multilingual/multi-dataset/xtts_v2"])
    (tmp_path / "alone.pth").write_bytes(vits.read_bytes())
    refused(r"config\.json", voices=[tmp_path / "alone.pth"])
    (people / "broken.wav").write_text("no audio")
    refused(r"broken\.wav cannot be cloned", voices=[your_tts], clone=people)
    assert not (tmp_path / "data").exists()


def test_code_hidden_in_a_checkpoint_is_not_run(vits, tmp_path):
    import torch

    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "sprung"), "w")

    folder = shutil.copytree(vits.parent, tmp_path / "model")
    torch.save({"model": Trap()}, folder / "model.pth")
    with pytest.raises(synthgen.SynthgenError, match="not a Coqui VITS checkpoint"):
        synthgen.generate(PHRASE, tmp_path / "data", voices=[folder / "model.pth"], workers=1)
    assert not (tmp_path / "sprung").exists()
