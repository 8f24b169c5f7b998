"""Coqui's VITS models, YourTTS among them."""

from itertools import pairwise

import numpy as np

from synthgen.core.files import cache_path, whole_or_absent
from synthgen.core.local import fingerprint
from synthgen.core.plan import MARKS, Phones, Utterance, bare
from synthgen.core.seeds import digest
from synthgen.phrases.espeak import pronounce
from synthgen.speakers.catalogue import SPEAKER_MARK
from synthgen.speakers.coqui import same_language, speaker_embeddings
from synthgen.speakers.coqui_files import checkpoint, load
from synthgen.speakers.mixer import Embedding, blended
from synthgen.speakers.models import Model
from synthgen.tts.engine import Speech, UnspeakableError, known_symbols, symbol_offsets, symbol_stretch

REVISION = 1  # raise it with any change to the audio, so that cached takes are not reused


class Coqui:
    def __init__(self, model: Model) -> None:
        self._name, self._reads_letters = model.name, model.reads_letters
        self._path = checkpoint(model.file)[0]
        embeddings = speaker_embeddings(self._path, model.clone_folder)
        table = np.array(list(embeddings.values()))
        files = map(fingerprint, (self._path, self._path.with_name("config.json")))
        self.fingerprint = f"coqui-{REVISION}-{digest(*files, list(embeddings), table.tobytes())}"
        # On disk, so that workers need not clone the voices again.
        self._rows = {name: row for row, name in enumerate(embeddings)}
        self._table = cache_path("models", f"{self.fingerprint}.npy")
        with whole_or_absent(self._table) as partial, partial.open("wb") as file:
            np.save(file, table)

    def embedding(self, voice: str) -> Embedding:
        return np.array(np.load(self._table, mmap_mode="r")[self._rows[voice.removeprefix(self._name + SPEAKER_MARK)]])

    def spell(self, phones: Phones, accent: str) -> list[str]:
        if self._reads_letters:
            return list(phones)
        # Coqui itself would drop a symbol that it lacks.
        return [
            known_symbols(phone, load(self._path).network.tokenizer.characters.vocab, self._name) for phone in phones
        ]

    def speak(self, utterance: Utterance) -> Speech:
        import torch

        network, speaker = load(self._path).network, utterance.speaker
        tokenizer, audio = network.tokenizer, network.config.audio
        if self._reads_letters:
            spelling = self._letters(utterance)
        else:
            spelling = self.spell(utterance.phones, speaker.phoneme_accent)
        ids = tokenizer.encode("".join(spelling))
        ids = tokenizer.intersperse_blank_char(ids) if tokenizer.add_blank else ids
        ids = tokenizer.pad_with_bos_eos(ids) if tokenizer.use_eos_bos else ids
        slots_a_symbol, lead = 1 + tokenizer.add_blank, tokenizer.add_blank + tokenizer.use_eos_bos
        stretch = np.repeat(symbol_stretch(utterance, spelling), slots_a_symbol)
        stretch = np.pad(stretch, (lead, int(tokenizer.use_eos_bos)), constant_values=1)
        network.length_scale = torch.from_numpy(stretch * network.args.length_scale)
        conditions = {}
        for name, number in network.language_manager.name_to_id.items():
            if same_language(name, speaker.phoneme_accent):
                conditions["language_ids"] = torch.tensor([number])
        if self._rows:
            blend = blended(list(map(self.embedding, speaker.parents)), speaker.weights, speaker.method)
            if hasattr(network, "emb_g"):
                # Given as a d-vector it would be normalised, which rows of the table are not.
                network.emb_g = torch.nn.Embedding.from_pretrained(torch.from_numpy(blend)[None])
                conditions["speaker_ids"] = torch.tensor([0])
            else:
                conditions["d_vectors"] = torch.from_numpy(blend)[None]
        torch.manual_seed(utterance.seed)
        outputs = network.inference(torch.tensor([ids]), conditions)
        samples, frame_counts = (outputs[name].numpy().ravel() for name in ("model_outputs", "durations"))
        slot_starts_s = np.cumsum([0, *frame_counts]) / frame_counts.sum() * len(samples) / audio.sample_rate
        slots = slots_a_symbol * symbol_offsets(spelling) + lead
        # A sound begins during the blank before it.
        starts_s = slot_starts_s[slots[:-1] - tokenizer.add_blank]
        return Speech(samples, audio.sample_rate, starts_s, slot_starts_s[slots[1:]])

    def _letters(self, utterance: Utterance) -> list[str]:
        """The text, shared out among the entries of the phones: exactly between words, and evenly within one."""
        tokenizer, accent = load(self._path).network.tokenizer, utterance.speaker.phoneme_accent
        words = utterance.text.lower().rstrip(".,!?").split()
        text = " ".join(words)
        if lacking := set(text) - set(tokenizer.characters.vocab):
            raise UnspeakableError(f"{self._name} cannot read {min(lacking)!r}. Write the phrase out in letters.")
        word_starts = np.minimum(np.cumsum([0, *(len(word) + 1 for word in words)]), len(text))
        sounds_before_word = np.cumsum([0, *(len(bare(pronounce(word, accent))) for word in words)])
        sounds_before = np.cumsum([0, *(phone not in MARKS for phone in utterance.phones)])
        places = np.interp(sounds_before * sounds_before_word[-1] / sounds_before[-1], sounds_before_word, word_starts)
        spelling = [text[start:stop] for start, stop in pairwise(places.round().astype(int))]
        if utterance.phones[-1] in tokenizer.characters.vocab:
            spelling[-1] += utterance.phones[-1]
        return spelling
