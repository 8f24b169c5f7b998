"""Reading a shard through: what each row says, and what its audio is like."""

import hashlib
import json
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import soundfile

from synthgen.core.audio import SAMPLE_RATE, Samples, decode_flac, rms, to_samples
from synthgen.core.plan import Split
from synthgen.core.recipe import Recipe
from synthgen.core.store import Location
from synthgen.phrases.text import HOLED
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.shards.reader import Row, stored_rows
from synthgen.shards.schema import SCHEMA
from synthgen.shards.shard import read_footer, row_bytes

SILENT_PEAK = 1e-3
FULL_SCALE = 0.999
CLIPPED_SHARE = 0.01
# Before a synthetic clip's words, there is only its background.
LEAD_S = 0.05
BULKY = ("audio", "spec", "text", "phonemes", "licence", "phrase")


@dataclass
class Scan:
    rows: list[Row] = field(default_factory=list)  # without their audio, and with what was measured
    intact: bool = True


def scan_shard(path: Location, split: Split, recipe: Recipe) -> Scan:
    scan, content, texts = Scan(), hashlib.sha256(), []
    phrase = WakePhrase(recipe) if recipe.phrase else None
    try:
        for row in stored_rows([path]):
            if list(row) != SCHEMA.names:
                raise KeyError("its columns are not a dataset's")
            content.update(row_bytes(row))
            spec = json.loads(row["spec"] or "{}")
            facts = {
                "split": split,
                "searched": bool(spec.get("searched_by") or (row["text"] and not HOLED.search(row["text"]))),
            }
            facts["holds_phrase"] = bool(phrase and not row["label"] and _phonemes_hold(phrase, row, spec))
            # An invented word is written in IPA, which espeak would spell out.
            is_ipa = row["origin"] == "synthetic" and "/" in (row["text"] or "")
            texts.append("" if row["label"] or is_ipa else row["text"] or "")
            kept = {name: value for name, value in row.items() if name not in BULKY}
            scan.rows.append(kept | facts | _measured(decode_flac(row["audio"]["bytes"])))
    except (OSError, pa.ArrowException, soundfile.SoundFileError, KeyError, TypeError, ValueError):
        scan.intact = False
    for row, said in zip(scan.rows, phrase.said_in(texts) if phrase else (), strict=False):
        row["holds_phrase"] |= said
    footer = read_footer(path)
    scan.intact &= bool(footer and footer.fingerprint == content.hexdigest())
    return scan


def _phonemes_hold(phrase: WakePhrase, row: Row, spec: Row) -> bool:
    """By the planned phones, since the `phonemes` column has no stress marks and the rule needs them."""
    utterance = spec.get("utterance") or {}
    return bool(utterance) and phrase.heard_in(tuple(utterance["phones"]), utterance["speaker"]["phoneme_accent"])


def _measured(samples: Samples) -> Row:
    size, lead = np.abs(samples), samples[: to_samples(LEAD_S)]
    return {
        "audio_hash": hashlib.blake2b(samples.tobytes(), digest_size=8).hexdigest(),
        "audio_s": len(samples) / SAMPLE_RATE,
        "silent": bool(size.max() < SILENT_PEAK),
        "clipped": bool(np.mean(size >= FULL_SCALE) > CLIPPED_SHARE),
        "peak": float(size.max()),
        "opening_level": rms(lead),
        "opening_brightness": rms(np.diff(lead)) / (rms(lead) or 1),
        "digital_silence": round(float(np.mean(samples[1:] ** 2 + samples[:-1] ** 2 == 0)), 1),
    }
