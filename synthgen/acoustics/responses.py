"""Room impulse responses, simulated or measured, that start at the direct sound so that timings stay true."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version

import numpy as np

from synthgen.acoustics.recordings import decoded
from synthgen.core.array_cache import Arrays, cached_arrays
from synthgen.core.audio import SAMPLE_RATE, Samples, to_gain, to_samples
from synthgen.core.plan import Recording, SimulatedRoom
from synthgen.core.seeds import digest

REVISION = 2  # raise it with any change to the simulation, so that cached rooms are not reused
ROLE = "rooms"
LONGEST_S = 3
BEFORE_DIRECT_S = 0.001
DIRECT_S = 0.003
# The direct sound is the first to come this near the peak; far from the talker, a reflection can be the louder.
DIRECT_RANGE_DB = -14
EARLY_S = 0.1
LEAST_EARLY_ENERGY = 0.15
MOST_LATE_ENERGY = 0.4  # in the second half
# More change a room's decay and clarity by no more than another seed does.
RAYS = 600
OCTAVE_BANDS_HZ = [125, 250, 500, 1000, 2000, 4000, 8000]


@dataclass(frozen=True)
class Response:
    name: str
    samples: Samples
    rt60_s: float  # measured: a simulation can miss its target widely
    distance_m: float | None


@lru_cache(maxsize=1024)
def response_of(room: SimulatedRoom | Recording) -> Response:
    if isinstance(room, Recording):
        measured, distance_m = _with_rt60(decoded(room, ROLE).astype(np.float32)), None
    else:
        key = digest(REVISION, _simulator_version(), room)
        measured = cached_arrays("simulated-rooms", key, lambda: _with_rt60(_simulate(room)))
        distance_m = round(math.dist(room.talker_m, room.microphone_m), 2)
    return Response(room.name, measured["samples"], round(float(measured["rt60_s"]), 3), distance_m)


@cache
def _simulator_version() -> str:
    return version("pyroomacoustics")


def _with_rt60(samples: Samples) -> Arrays:
    from pyroomacoustics.experimental import measure_rt60

    # A bare impulse has no decay to fit.
    with np.errstate(all="ignore"):
        rt60_s = np.nan_to_num(measure_rt60(np.concatenate([samples, [1e-9, 1e-9]]), SAMPLE_RATE, decay_db=20))
    return {"samples": samples, "rt60_s": np.asarray(rt60_s)}


def tidy_measured(samples: Samples) -> Samples:
    response = _from_direct_sound(samples)
    energy = np.square(response)
    late = energy[to_samples(EARLY_S) :].sum() > (1 - LEAST_EARLY_ENERGY) * energy.sum()
    if late or (
        len(energy) > to_samples(EARLY_S) and energy[len(energy) // 2 :].sum() > MOST_LATE_ENERGY * energy.sum()
    ):
        raise ValueError("it does not die away, so it is no impulse response")
    return response


def _from_direct_sound(samples: Samples) -> Samples:
    direct = int(np.argmax(np.abs(samples) >= np.abs(samples).max() * to_gain(DIRECT_RANGE_DB)))
    return samples[max(0, direct - to_samples(BEFORE_DIRECT_S)) :][: to_samples(LONGEST_S)]


def _simulate(room: SimulatedRoom) -> Samples:
    import pyroomacoustics as pra

    pra.constants.set("num_threads", 1)
    pra.random.seed(room.seed)
    length, width, height = room.size_m
    volume_per_surface = length * width * height / (2 * (length * width + width * height + length * height))
    # Eyring's formula; Sabine's has no answer for a large, dry room.
    decay = 0.161 * volume_per_surface / room.target_rt60_s
    tilt = room.high_absorption_ratio ** np.linspace(-0.75, 0.75, len(OCTAVE_BANDS_HZ))
    walls = pra.Material({"coeffs": list(1 - np.exp(-decay * tilt)), "center_freqs": OCTAVE_BANDS_HZ}, 0.2)
    # Image sources give the early reflections, and rays the tail, at a small part of the cost of images alone.
    box = pra.ShoeBox(room.size_m, fs=SAMPLE_RATE, materials=walls, max_order=3, ray_tracing=True, air_absorption=True)
    box.set_ray_tracing(n_rays=RAYS, receiver_radius=0.5, energy_thres=1e-6)
    box.add_source(room.talker_m)
    box.add_microphone(room.microphone_m)
    box.compute_rir()
    # The simulator delays everything by half its interpolation filter.
    travel_s = math.dist(room.talker_m, room.microphone_m) / box.c
    direct = to_samples(travel_s) + pra.constants.get("frac_delay_length") // 2
    samples: Samples = box.rir[0][0][direct - to_samples(BEFORE_DIRECT_S) :][: to_samples(LONGEST_S)].astype(np.float32)
    samples[: to_samples(DIRECT_S)] *= to_gain(room.facing_gain_db)
    return samples / np.float32(np.abs(samples).max())
