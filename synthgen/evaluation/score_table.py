"""Another detector's scores, from a table."""

import math
from array import array
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import numpy as np

from synthgen.core.errors import SynthgenError
from synthgen.core.local import AUDIO_SUFFIXES
from synthgen.core.tables import read_table
from synthgen.detector.rows import is_background
from synthgen.evaluation.firing import Track, Trigger
from synthgen.evaluation.scored import Scored
from synthgen.intake.details import cell
from synthgen.shards.reader import Row

ID_COLUMNS = ("id", "file_name", "filename", "file", "path", "clip")
SCORE_COLUMNS = ("score", "probability", "confidence")
TIME_COLUMNS = ("time_s", "time_(s)", "time", "seconds")
MAX_BYTES = 2_000_000_000
# A detector may run on for a moment after a clip.
MOST_OVERRUN_S = 10
LAYOUT = "It needs the columns id and score, and time_s if a clip has several scores."


def read_scores(path: Path, rows: Sequence[Row], trigger: Trigger) -> tuple[Scored, list[str]]:
    """Also returns notes for the report."""
    times_s, scores = _by_clip(path)
    if not (kept := [row for row in rows if row["id"] in scores]):
        example = f", such as {rows[0]['id']!r}" if rows else ""
        raise SynthgenError(f"{path} names no clip of the validation or test split{example}. {LAYOUT}")
    notes = _notes_on_gaps(path, rows, set(scores))
    tracks = [_track(path, row, times_s[row["id"]], scores[row["id"]]).sustained(trigger.patience) for row in kept]
    if all(len(each) == 1 for each in scores.values()):
        notes.append("There is one score for each clip, so a clip counts as one false alarm at most.")
    return Scored(kept, tracks, trigger.pause_s), notes


def _by_clip(path: Path) -> tuple[dict[str, Sequence[float]], dict[str, Sequence[float]]]:
    if path.stat().st_size > MAX_BYTES:
        raise SynthgenError(f"{path} is over the limit of {MAX_BYTES // 10**9} GB. Leave out the train split.")
    times_s, scores = (defaultdict[str, "array[float]"](lambda: array("d")) for _ in range(2))
    ids: dict[str, str] = {}
    for record in read_table(path, {*ID_COLUMNS, *SCORE_COLUMNS, *TIME_COLUMNS}, SCORE_COLUMNS, LAYOUT):
        if not (name := cell(record, ID_COLUMNS)):
            raise SynthgenError(f"{path} has a row that names no clip. {LAYOUT}")
        clip = ids.get(name) or ids.setdefault(name, _id_in(name))
        scores[clip].append(_number(cell(record, SCORE_COLUMNS), f"{path}: a score", name))
        if time_s := cell(record, TIME_COLUMNS):
            times_s[clip].append(_number(time_s, f"{path}: a time", name))
    return {clip: times_s[clip] for clip in scores}, dict(scores)


def _id_in(name: str) -> str:
    """An export to an audio folder names each file by its id."""
    file = PureWindowsPath(name.lower())
    return file.stem if file.suffix in AUDIO_SUFFIXES else file.name


def _number(text: str | None, what: str, clip: str) -> float:
    try:
        if math.isfinite(number := float((text or "").replace(",", ".").replace("−", "-").removesuffix("%"))):
            return number / 100 if text and text.endswith("%") else number
    except ValueError:
        pass
    raise SynthgenError(f"{what} of {clip!r} is {text or ''!r}, not a number such as 0.25.")


def _track(path: Path, row: Row, times_s: Sequence[float], scores: Sequence[float]) -> Track:
    if len(scores) > 1 and len(set(times_s)) < len(scores):
        raise SynthgenError(f"{path} has several scores for {row['id']!r}, but not a different time_s for each.")
    times = np.array(times_s or [row["duration_s"]])
    if times.min() < 0 or times.max() > row["duration_s"] + MOST_OVERRUN_S:
        raise SynthgenError(
            f"{path} has times of {times.min():g} to {times.max():g} for {row['id']!r}, which lasts "
            f"{row['duration_s']:.1f} s. Give seconds from the clip's start."
        )
    order = times.argsort()
    return Track(times[order], np.array(scores)[order], row["duration_s"])


def _notes_on_gaps(path: Path, rows: Sequence[Row], scored: set[str]) -> list[str]:
    """A whole sort of clip may be left out. Part of one could be just those that the detector got wrong."""
    sorts: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        role = "positives" if row["label"] else "negatives" if is_background(row) else "confusables"
        sorts[f"{row['origin']} {row['split']} {role}"].append(row["id"])
    for sort, ids in sorts.items():
        if (lacking := [each for each in ids if each not in scored]) and len(lacking) < len(ids):
            raise SynthgenError(
                f"{path} has no score for {len(lacking):,} of the {len(ids):,} {sort}, such as {lacking[0]!r}. "
                "Give every one a score, even if the detector did not fire."
            )
    absent = [sort for sort, ids in sorts.items() if ids[0] not in scored]
    return [f"The table has no scores for these, so they are left out: {', '.join(absent)}."] * bool(absent)
