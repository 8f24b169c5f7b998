"""Recordings to rows. This is all that a worker does."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from synthgen.acoustics.columns import scene_columns
from synthgen.acoustics.scene import render_scene
from synthgen.core.audio import SAMPLE_RATE, encode_flac, to_pcm
from synthgen.core.clip import Clip, Take
from synthgen.core.plan import POSITIVE_KINDS, Kind, Split
from synthgen.core.recipe import Recipe
from synthgen.core.seeds import Dice
from synthgen.intake.cutting import Piece, pieces
from synthgen.intake.entry import Entry, Problem
from synthgen.intake.labelling import Label, Labeller, labeller
from synthgen.pipeline.scenery import Scenery
from synthgen.recognition.recogniser import Recogniser


@dataclass(frozen=True)
class Job:
    """What is the same for every recording of one `add`."""

    recipe: Recipe
    batch: int
    source: str
    licence: str | None
    recogniser: Recogniser | None
    scenery: Scenery | None
    scenes: int


@dataclass(frozen=True)
class Task:
    entry: Entry
    kind: Kind
    split: Split
    piece: Piece | None = None  # of a long recording that is being decoded elsewhere


@dataclass(frozen=True)
class Taken:
    split: Split
    label: Label
    clips: list[Clip]  # as recorded, and then in each scene


def take_in(job: Job, tasks: Sequence[Task]) -> list[Taken | Problem]:
    labels = labeller(job.recipe.model_dump_json(), job.recogniser)
    return [outcome for task in tasks for outcome in _outcomes(job, labels, task)]


def _outcomes(job: Job, labels: Labeller, task: Task) -> Iterator[Taken | Problem]:
    try:
        for piece in [task.piece] if task.piece else pieces(task.entry, task.kind):
            try:
                yield _taken(job, labels, task, piece)
            except ValueError as problem:
                where = "" if piece.offset_s is None else f" from {piece.offset_s:.0f} s"
                yield Problem(task.entry.name + where, str(problem))
    except ValueError as problem:
        yield Problem(task.entry.name, str(problem))


def _taken(job: Job, labels: Labeller, task: Task, piece: Piece) -> Taken:
    details, pcm = task.entry.details, to_pcm(piece.samples)
    if not pcm.any() and task.kind not in POSITIVE_KINDS:
        raise ValueError("it is silent")
    label = labels.label(piece, task.kind, details)
    take = hashlib.blake2b(pcm.tobytes(), digest_size=8).hexdigest()
    span_s = label.span_s and (round(float(label.span_s[0]), 3), round(float(label.span_s[1]), 3))
    spec = {"added_as": task.kind, "searched_by": label.searched_by, "heard": label.heard}
    clip = Clip(
        id=f"real-{take}",
        flac=encode_flac(piece.samples),
        label=int(label.kind in POSITIVE_KINDS),
        kind=label.kind,
        origin="real",
        batch=job.batch,
        source=details.source or job.source,
        licence=details.licence or job.licence,
        phrase=job.recipe.phrase or None,
        duration_s=len(pcm) / SAMPLE_RATE,
        recording=f"{job.source}/{task.entry.name}",
        offset_s=piece.offset_s or 0.0,
        text=details.text if piece.offset_s is None else None,
        language=details.language,
        phrase_start_s=span_s[0] if span_s else None,
        phrase_end_s=span_s[1] if span_s else None,
        take=take,
        speaker=details.speaker,
        accent=details.accent,
        gender=details.gender,
        age_band=details.age_band,
        room=details.room,
        distance_m=details.distance_m,
        device=details.device,
        confusable_kind=None if label.mined_edits is None else "mined",
        phoneme_edits=label.mined_edits,
        doubt=label.doubt,
        spec=json.dumps(spec, ensure_ascii=False),
    )
    clips = [clip]
    if job.scenery and task.split == "train" and label.kind != "noise" and pcm.any():
        for number in range(job.scenes):
            scene = job.scenery.scene("train", Dice(job.recipe.seed, "real scene", take, number))
            mix = render_scene(scene, Take(piece.samples, span_s), [])
            spec_text = json.dumps(spec | {"scene": asdict(scene)}, ensure_ascii=False)
            # It is no longer a stretch of the recording, so it has no offset in it.
            clips.append(
                replace(clip, id=f"{clip.id}-{number}", offset_s=None, spec=spec_text, **scene_columns(scene, mix))
            )
    return Taken(task.split, label, clips)
