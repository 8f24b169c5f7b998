"""Where synthetic and real takes of the phrase differ as sound."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, signal

from synthgen.comparison.report import Audio, Band, Spread, Trait
from synthgen.core.audio import SAMPLE_RATE, Samples, to_samples
from synthgen.core.seeds import digest
from synthgen.core.targets import FEWEST_SLICE_SPEAKERS
from synthgen.detector.examples import is_usable_positive
from synthgen.detector.rows import audio_of
from synthgen.detector.streams import STEP_S, is_as_recorded, step_times_s
from synthgen.evaluation.bench import Bench
from synthgen.evaluation.report import ORIGINS
from synthgen.evaluation.shares import speakers_of
from synthgen.shards.reader import Row

MOST_TAKES = 300
PITCH_HZ = (55, 550)
SPECTRUM_SAMPLES = 1024
BAND_EDGES_HZ = np.geomspace(62.5, 8000, 15)
SHORTEST_PHRASE_S = 0.1
TRAITS = ("pace (phonemes a second)", "pitch (Hz)", "pitch range (semitones)")

Table = NDArray[np.float64]


def pitch_of(samples: Samples) -> tuple[float, float]:
    """The median in Hz, and the semitones from the 20th percentile to the 80th. NaN if nothing is voiced."""
    import parselmouth

    track = parselmouth.Sound(samples, SAMPLE_RATE).to_pitch(pitch_floor=PITCH_HZ[0], pitch_ceiling=PITCH_HZ[1])
    pitch_hz = track.selected_array["frequency"]
    low, middle, high = np.percentile(pitch_hz[pitch_hz > 0] if pitch_hz.any() else np.nan, [20, 50, 80])
    return float(middle), float(12 * np.log2(high / low))


def frechet_distance(first: Table, second: Table) -> float:
    """Between the Gaussians that fit two sets of vectors."""
    one, other = (np.atleast_2d(np.cov(each.T)) for each in (first, second))
    shared = np.sqrt(linalg.eigvals(one @ other).real.clip(0)).sum()
    return float(np.square(first.mean(0) - second.mean(0)).sum() + np.trace(one + other) - 2 * shared)


def compare_audio(bench: Bench, phrase_phonemes: int) -> Audio | None:
    """None if there are too few real speakers."""
    chosen = [_clearest_clips(bench.rows, origin) for origin in ORIGINS]
    count = min(MOST_TAKES, *map(len, chosen))
    real, synthetic = (clips[:count] for clips in chosen)
    speakers = speakers_of([bench.rows[clip] for clip in real])
    if len(set(speakers)) < FEWEST_SLICE_SPEAKERS:
        return None
    (real_traits, real_db), (synthetic_traits, synthetic_db) = (
        _measured([bench.rows[clip] for clip in clips], phrase_phonemes) for clips in (real, synthetic)
    )
    # The distance shrinks as samples grow, so both are taken between sets of one size.
    half, by_speaker = count // 2, [clip for _, clip in sorted(zip(map(digest, speakers), real, strict=True))]
    one, other, made = (_embeddings(bench, clips[:half]) for clips in (by_speaker, by_speaker[half:], synthetic))
    return Audio(
        takes=count,
        traits=[
            Trait(name=name, real=_spread(ours), synthetic=_spread(theirs))
            for name, ours, theirs in zip(TRAITS, real_traits.T, synthetic_traits.T, strict=True)
            if np.isfinite(ours).any() and np.isfinite(theirs).any()
        ],
        spectrum=[
            Band(centre_hz=round(np.sqrt(low * high)), real_db=round(ours, 2), synthetic_db=round(theirs, 2))
            for (low, high), ours, theirs in zip(pairwise(BAND_EDGES_HZ), real_db, synthetic_db, strict=True)
        ],
        embedding_distance=round((frechet_distance(made, one) + frechet_distance(made, other)) / 2, 1),
        real_embedding_distance=round(frechet_distance(one, other), 1),
    )


def _clearest_clips(rows: Sequence[Row], origin: str) -> list[int]:
    """One for each take, in an order that has no meaning."""
    clips = [
        clip
        for clip, row in enumerate(rows)
        if row["origin"] == origin
        and is_usable_positive(row)
        and row["phrase_end_s"] - row["phrase_start_s"] >= SHORTEST_PHRASE_S
    ]
    clips.sort(key=lambda clip: np.inf if is_as_recorded(rows[clip]) else rows[clip]["snr_db"])
    by_take = {digest(rows[clip]["take"]): clip for clip in clips}
    return [by_take[take] for take in sorted(by_take)]


def _measured(rows: Sequence[Row], phrase_phonemes: int) -> tuple[Table, Table]:
    """Each clip's traits, and the mean spectrum."""
    audio, traits, spectra = audio_of(rows), [], []
    for row in rows:
        phrase = audio[row["id"]][to_samples(row["phrase_start_s"]) : to_samples(row["phrase_end_s"])]
        traits.append((phrase_phonemes * SAMPLE_RATE / len(phrase), *pitch_of(phrase)))
        frequencies_hz, power = signal.welch(phrase, SAMPLE_RATE, nperseg=SPECTRUM_SAMPLES)
        bands = np.histogram(frequencies_hz, BAND_EDGES_HZ, weights=power.astype(float))[0] + 1e-20
        spectra.append(10 * np.log10(bands / bands.sum()))
    return np.array(traits), np.mean(spectra, axis=0)


def _embeddings(bench: Bench, clips: Sequence[int]) -> Table:
    """The mean of the rows that end within the phrase."""
    features, bank, means = bench.bank.features(), bench.bank, []
    for clip in clips:
        row, own = bench.rows[clip], features[bank.starts[clip] : bank.starts[clip + 1]]
        ends_s = step_times_s(len(own), is_as_recorded(row)) - (bank.window_shape[0] - 1) * STEP_S
        first, stop = ends_s.searchsorted([row["phrase_start_s"], row["phrase_end_s"]])
        means.append(own[first : stop + 1].mean(0, float))
    return np.array(means)


def _spread(values: Table) -> Spread:
    p5, median, p95 = np.nanpercentile(values, [5, 50, 95]).round(2)
    return Spread(p5=p5, median=median, p95=p95)
