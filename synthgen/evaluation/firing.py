"""From scores to the moments at which a device would wake."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from synthgen.core.errors import SynthgenError
from synthgen.core.targets import PATIENCE, PAUSE_S

MOST_PATIENCE, LONGEST_PAUSE_S = 10, 60
# Times are sums of inexact steps.
TIME_SLACK_S = 1e-6

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Trigger:
    patience: int = PATIENCE  # scores in a row that must reach the threshold
    pause_s: float = PAUSE_S  # after firing

    def __post_init__(self) -> None:
        if not 1 <= self.patience <= MOST_PATIENCE:
            raise SynthgenError(f"--patience must be from 1 to {MOST_PATIENCE}, not {self.patience}.")
        if not 0 <= self.pause_s <= LONGEST_PAUSE_S:
            raise SynthgenError(f"--pause must be from 0 to {LONGEST_PAUSE_S} seconds, not {self.pause_s}.")


@dataclass(frozen=True)
class Track:
    """One clip's scores."""

    times_s: Values
    scores: Values
    heard_s: float  # of its audio

    def sustained(self, patience: int) -> "Track":
        """The least of each run of scores: the highest threshold at which that run fires."""
        run = min(patience, len(self.scores))
        least = ndimage.minimum_filter1d(self.scores, run, origin=(run - 1) // 2)
        return Track(self.times_s[run - 1 :], least[run - 1 :], self.heard_s)


@dataclass(frozen=True)
class Firing:
    clip: int
    time_s: float
    score: float  # the highest until the pause ends
    peak_time_s: float


class Timeline:
    """Sustained tracks, end to end. No pause reaches from one into the next."""

    def __init__(self, tracks: Sequence[Track], pause_s: float) -> None:
        lengths = [len(track.scores) for track in tracks]
        self._pause_s = pause_s
        self._clips = np.repeat(np.arange(len(tracks)), lengths)
        self._scores = np.concatenate([track.scores for track in tracks])
        self._own_times_s = np.concatenate([track.times_s for track in tracks])
        spans_s = np.array([track.times_s[-1] - track.times_s[0] + pause_s + 1 for track in tracks])
        shifts_s = np.cumsum(spans_s) - spans_s - [track.times_s[0] for track in tracks]
        self._times_s = self._own_times_s + shifts_s[self._clips]
        self._levels = np.unique(self._scores)

    def firings(self, threshold: float, most: int | None = None) -> list[Firing]:
        high = np.flatnonzero(self._scores >= threshold)
        times_s, start = self._times_s[high], 0
        found: list[Firing] = []
        while start < len(high) and len(found) != most:
            stop = max(start + 1, int(times_s.searchsorted(times_s[start] + self._pause_s - TIME_SLACK_S)))
            first, peak = high[start], high[start + self._scores[high[start:stop]].argmax()]
            first_s, peak_s = self._own_times_s[[first, peak]].round(3).tolist()
            found.append(Firing(int(self._clips[first]), first_s, float(self._scores[peak]), peak_s))
            start = stop
        return found

    def threshold_for(self, most_firings: int) -> float:
        """The lowest that gives no more. Raising a threshold never adds a firing, so it can be bisected."""
        too_low = bisect_left(
            self._levels, True, key=lambda level: len(self.firings(level, most_firings + 1)) <= most_firings
        )
        return float(np.nextafter(self._levels[too_low - 1], np.inf) if too_low else self._levels[0])
