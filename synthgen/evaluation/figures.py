"""From scored rows to the parts of a report."""

from collections.abc import Iterator

import numpy as np

from synthgen.detector.rows import is_background
from synthgen.evaluation.near_misses import Classes, confusables_accepted, mocks_scores
from synthgen.evaluation.report import Curve, Event, Figures, Point
from synthgen.evaluation.scored import Scored
from synthgen.evaluation.shares import pct, share_of, unmeasured
from synthgen.evaluation.slices import slices_of
from synthgen.shards.reader import Row

MOST_EVENTS = 50
# So few false alarms pass the threshold that those just under it are listed too.
NEAR_ALARM_FACTOR = 10
CURVE_POINTS = 40
CURVE_MOST_AN_HOUR = 50
ABOUT_COLUMNS = ("recording", "speaker", "accent", "gender", "age_band", "room", "noise", "doubt")


def figures_of(scored: Scored, classes: Classes, threshold: float, target_an_hour: float) -> Figures:
    positives, background = scored.where(label=1), scored.where(is_background)
    worst = [index for index in np.argsort(positives.peaks)[:MOST_EVENTS] if positives.peaks[index] < threshold]
    return Figures(
        misses=share_of(positives.rows, positives.peaks < threshold),
        false_alarms=background.rate(threshold, target_an_hour),
        slices=list(slices_of(positives, threshold)),
        confusables=confusables_accepted(scored, threshold),
        mocks=list(mocks_scores(scored, classes, threshold)),
        worst_misses=[_event(positives.rows[index], positives.peaks[index], None, threshold) for index in worst],
        worst_false_alarms=_worst_false_alarms(background, threshold, target_an_hour) if background else [],
    )


def curve_of(test: Scored) -> Curve | None:
    positives, background = test.positives(), test.background()
    if unmeasured(positives.rows).note or not background:
        return None
    counts = np.geomspace(1, max(background.allowed(CURVE_MOST_AN_HOUR), 10), CURVE_POINTS).round().astype(int)
    points = [
        Point(
            threshold=threshold,
            false_alarms_an_hour=round(len(background.firings(threshold)) / background.hours, 3),
            miss_pct=pct(np.mean(positives.peaks < threshold)),
        )
        for threshold in dict.fromkeys(background.threshold_for(count) for count in sorted({0, *counts.tolist()}))
    ]
    return Curve(positives=positives.origin, negatives=background.origin, points=points)


def notes_on(scored: Scored, threshold: float) -> Iterator[str]:
    real = scored.where(split="test", origin="real")
    if not (positives := real.where(label=1)):
        yield "The test split has no real recording of the phrase, so nothing here says how many people are missed."
    if not real.where(is_background):
        yield "The test split has no real speech or noise, so nothing here says how often a device wakes by mistake."
    if doubtful := len(positives.where(lambda row: row["doubt"])):
        yield f"Of the real test positives, {doubtful:,} may not hold the phrase. They are counted like the others."
    if (all_positives := scored.where(label=1)) and threshold > all_positives.peaks.max():
        yield "No positive reaches the threshold. The scores may saturate, or the detector may be for another phrase."


def _worst_false_alarms(background: Scored, threshold: float, target_an_hour: float) -> list[Event]:
    wanted = max(background.allowed(NEAR_ALARM_FACTOR * target_an_hour), len(background.firings(threshold)), 1)
    lowered = background.threshold_for(min(wanted, MOST_EVENTS))
    # Scores that tie at the top leave no threshold between all of them and none.
    firings = background.firings(lowered) or background.firings(threshold, MOST_EVENTS)
    firings.sort(key=lambda each: -each.score)
    return [_event(background.rows[each.clip], each.score, each.peak_time_s, threshold) for each in firings]


def _event(row: Row, score: float, time_s: float | None, threshold: float) -> Event:
    about = [*(row[name] for name in ABOUT_COLUMNS), None if row["snr_db"] is None else f"SNR {row['snr_db']:.0f} dB"]
    return Event(
        id=row["id"],
        score=score,
        time_s=time_s,
        fired=bool(score >= threshold),
        text=row["text"],
        about=", ".join(filter(None, about)),
    )
