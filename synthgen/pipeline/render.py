"""Plans to clips. This is all that a worker does."""

import json
from dataclasses import asdict, replace

from synthgen.acoustics.background import background_name
from synthgen.acoustics.devices import device_name
from synthgen.acoustics.scene import render_scene
from synthgen.core.audio import SAMPLE_RATE, encode_flac
from synthgen.core.clip import Clip, Reject, Take
from synthgen.core.plan import POSITIVE_KINDS, ClipPlan, Utterance, bare
from synthgen.core.seeds import digest
from synthgen.pipeline.checks import Checker
from synthgen.tts.studio import Studio


def render(plans: list[ClipPlan], checker: Checker, batch: int) -> list[Clip] | Reject:
    takes: dict[Utterance, Take] = {}
    for plan in plans:
        for utterance in (plan.utterance, *plan.scene.noise.talkers):
            if utterance is None or utterance in takes:
                continue
            if isinstance(outcome := checker.checked(utterance, plan.kind, plan.accented), Reject):
                return outcome
            takes[utterance] = outcome
    return [_clip(plan, takes, checker.studio, batch) for plan in plans]


def _clip(plan: ClipPlan, takes: dict[Utterance, Take], studio: Studio, batch: int) -> Clip:
    scene, utterance = plan.scene, plan.utterance
    talkers = [takes[talker].samples for talker in scene.noise.talkers]
    mix = render_scene(scene, takes[utterance] if utterance else None, talkers)
    clip = Clip(
        id=plan.id,
        flac=encode_flac(mix.samples),
        label=int(plan.kind in POSITIVE_KINDS),
        kind=plan.kind,
        origin="synthetic",
        batch=batch,
        phrase=plan.phrase,
        duration_s=len(mix.samples) / SAMPLE_RATE,
        noise=background_name(scene.noise),
        snr_db=mix.snr_db,
        device=device_name(scene.device),
        confusable_kind=plan.confusable_kind,
        phoneme_edits=plan.phoneme_edits,
        spec=json.dumps(asdict(plan), ensure_ascii=False, separators=(",", ":")),
    )
    if mix.response:
        clip = replace(clip, room=mix.response.name, rt60_s=mix.response.rt60_s, distance_m=mix.response.distance_m)
    if mix.marked_s:
        clip = replace(clip, phrase_start_s=mix.marked_s[0], phrase_end_s=mix.marked_s[1])
    if utterance is None:
        return clip
    speaker = utterance.speaker
    model = studio.models[speaker.model]
    return replace(
        clip,
        source=model.name,
        licence=model.licence,
        engine=model.engine,
        text=utterance.text,
        phonemes=" ".join(bare(utterance.phones)),
        language=plan.language,
        take=digest(utterance),
        speaker=speaker.name,
        parents=list(speaker.parents),
        accent=speaker.accent,
        gender=speaker.gender,
        age_band=speaker.age_band,
    )
