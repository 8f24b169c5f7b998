"""Rows with a detector's scores."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from synthgen.core.errors import SynthgenError
from synthgen.core.targets import hours_to_measure
from synthgen.detector.rows import is_background
from synthgen.evaluation.firing import Firing, Timeline, Track, Values
from synthgen.evaluation.report import AlarmRate, Origin, Threshold
from synthgen.evaluation.shares import rate_of, telling_origin
from synthgen.shards.reader import Row


class Scored:
    """The tracks are sustained, so a clip fires if its peak reaches the threshold."""

    def __init__(self, rows: Sequence[Row], tracks: Sequence[Track], pause_s: float) -> None:
        self.rows, self.tracks, self._pause_s = rows, tracks, pause_s

    def __len__(self) -> int:
        return len(self.rows)

    def where(self, wanted: Callable[[Row], object] = bool, **values: object) -> "Scored":
        kept = [
            index
            for index, row in enumerate(self.rows)
            if wanted(row) and all(row[column] == value for column, value in values.items())
        ]
        return Scored([self.rows[index] for index in kept], [self.tracks[index] for index in kept], self._pause_s)

    def positives(self) -> "Scored":
        """Of the origin that a detector is judged by."""
        positives = self.where(label=1)
        return positives.where(origin=telling_origin(positives.rows))

    def background(self) -> "Scored":
        """Real, if there is any."""
        return self.where(is_background, origin="real") or self.where(is_background)

    @property
    def origin(self) -> Origin:
        return "real" if self.rows and self.rows[0]["origin"] == "real" else "synthetic"

    @cached_property
    def peaks(self) -> Values:
        return np.array([track.scores.max() for track in self.tracks])

    @cached_property
    def hours(self) -> float:
        return sum(track.heard_s for track in self.tracks) / 3600

    def firings(self, threshold: float, most: int | None = None) -> list[Firing]:
        return self._timeline.firings(threshold, most) if self.rows else []

    def threshold_for(self, most_firings: int) -> float:
        return self._timeline.threshold_for(most_firings)

    def rate(self, threshold: float, target_an_hour: float) -> AlarmRate:
        return rate_of(len(self.firings(threshold)), self.hours, target_an_hour)

    def allowed(self, an_hour: float) -> int:
        return math.floor(round(an_hour * self.hours, 6))

    @cached_property
    def _timeline(self) -> Timeline:
        return Timeline(self.tracks, self._pause_s)


class Judge:
    """Chooses thresholds on validation. Real negatives decide alone, unless there are fewer than synthetic ones."""

    def __init__(self, scored: Scored) -> None:
        refuse_without_background(scored.rows)
        background = scored.where(is_background, split="validation")
        real, synthetic = background.where(origin="real"), background.where(origin="synthetic")
        self._negatives = list(filter(None, [real, synthetic] if synthetic.hours > real.hours else [real]))

    def value(self, false_alarms_an_hour: float) -> float:
        return max(each.threshold_for(each.allowed(false_alarms_an_hour)) for each in self._negatives)

    def threshold(self, false_alarms_an_hour: float) -> Threshold:
        deciding, needed = self._negatives[0], hours_to_measure(false_alarms_an_hour)
        note = None
        if deciding.origin == "synthetic":
            note = "The threshold was chosen on synthetic audio, so real speech may wake the detector far more often."
        elif deciding.hours < needed:
            note = (
                f"The threshold rests on {deciding.hours:.2g} hours of real validation negatives, which is too few: "
                f"{false_alarms_an_hour:g} false alarms an hour takes {needed:.3g}."
            )
        origins = [each.origin for each in self._negatives]
        return Threshold(
            value=self.value(false_alarms_an_hour), chosen_on=origins, hours=round(deciding.hours, 3), note=note
        )


def refuse_without_background(rows: Sequence[Row]) -> None:
    if not any(row["split"] == "validation" and is_background(row) for row in rows):
        raise SynthgenError(
            "The validation split has no general speech or noise to choose a threshold on. "
            "Add some with `synthgen add DIR SOURCE --kind speech --split validation`, or generate more clips."
        )
