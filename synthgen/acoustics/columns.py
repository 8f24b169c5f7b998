"""What a dataset's row says of a finished scene."""

from typing import Any

from synthgen.acoustics.background import background_name
from synthgen.acoustics.devices import device_name
from synthgen.acoustics.scene import Mix
from synthgen.core.audio import SAMPLE_RATE, encode_flac
from synthgen.core.plan import Scene


def scene_columns(scene: Scene, mix: Mix) -> dict[str, Any]:
    response, (start_s, end_s) = mix.response, mix.marked_s or (None, None)
    return {
        "flac": encode_flac(mix.samples),
        "duration_s": len(mix.samples) / SAMPLE_RATE,
        "phrase_start_s": start_s,
        "phrase_end_s": end_s,
        "room": response and response.name,
        "rt60_s": response and response.rt60_s,
        "distance_m": response and response.distance_m,
        "noise": background_name(scene.noise),
        "snr_db": mix.snr_db,
        "device": device_name(scene.device),
    }
