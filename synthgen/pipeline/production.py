"""Slots in, clips out, in order and in bounded memory."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace

from synthgen.core.clip import Clip, Reject
from synthgen.core.errors import SynthgenError
from synthgen.core.recipe import Recipe
from synthgen.phrases.alphabet import decode
from synthgen.pipeline.checks import Checker
from synthgen.pipeline.layout import Slot
from synthgen.pipeline.neighbours import ALONE, Neighbours
from synthgen.pipeline.planner import Planner
from synthgen.pipeline.probe import calibrated, probe
from synthgen.pipeline.render import render
from synthgen.recognition.recogniser import Recogniser
from synthgen.speakers.catalogue import Voice
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio

# Even if half of all takes fail, this many in a row do so only once in a thousand million.
MOST_ATTEMPTS = 30
# Enough queued work that the others stay busy while the oldest, perhaps a slow one, is awaited.
SLOTS_IN_FLIGHT_PER_WORKER = 16
WAYS_OUT = "Choose another --voice, respell the phrase, or listen with `synthgen preview --no-recogniser`."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    clips: list[Clip]
    rejects: list[Reject]  # the takes that were replaced on the way


class Production:
    """Building it fetches and checks everything that a recipe needs, before any output is written."""

    def __init__(
        self, recipe: Recipe, pool: Executor, workers: int, progress: bool, neighbours: Neighbours = ALONE
    ) -> None:
        self._pool, self._workers = pool, workers
        voices = select_voices(recipe.voices, recipe.lang)
        self.studio = Studio(dict.fromkeys(voice.model for voice in voices))
        self.planner = Planner(recipe, voices, self.studio.embedding, progress, neighbours)
        self._refuse_unspeakable(recipe, voices)
        restricted = [model.name for model in self.studio.models.values() if model.commercial_use is False]
        notes = [f"{name} is for non-commercial use only." for name in restricted]
        trials = self.planner.trials()
        checker = calibrated(self._checker(recipe), list(trials.values()), pool)
        verdicts = probe(checker, trials, pool, progress)
        # Only now: unclear takes are no reason to lose a voice. Nor can a phrase that is always misheard be clear.
        self.checker = replace(checker, listens_twice=not checker.usual_edits)
        self.probe_rejects = [verdict.rejects[0] for verdict in verdicts.values() if verdict.rejects]
        if dropped := {voice: verdict.cause for voice, verdict in verdicts.items() if verdict.dropped}:
            if len(dropped) == len(verdicts):
                raise SynthgenError(
                    f"No voice says {recipe.phrase!r} well ({next(iter(dropped.values()))}). {WAYS_OUT}"
                )
            self.planner.drop_voices(dropped.keys())
            notes += [f"{voice} was dropped: it mostly fails on this phrase ({why})." for voice, why in dropped.items()]
        self.notes = [*self.planner.notes, *notes]

    def show_notes(self) -> None:
        for note in self.notes:
            log.warning("%s", note)

    def run(self, work: Iterable[tuple[int, Slot]]) -> Iterator[Result]:
        """`work` pairs each slot with the number of its batch."""

        def start(batch: int, slot: Slot, attempt: int) -> Future[list[Clip] | Reject]:
            return self._pool.submit(render, self.planner.plan(slot, attempt), self.checker, batch)

        def finish(batch: int, slot: Slot, future: Future[list[Clip] | Reject]) -> Result:
            rejects: list[Reject] = []
            while isinstance(outcome := future.result(), Reject):
                rejects.append(outcome)
                if len(rejects) == MOST_ATTEMPTS:
                    raise SynthgenError(
                        f"{MOST_ATTEMPTS} {slot.kind} takes in a row were rejected ({outcome.reason}). {WAYS_OUT}"
                    )
                future = start(batch, slot, len(rejects))
            return Result(outcome, rejects)

        in_flight: deque[tuple[int, Slot, Future[list[Clip] | Reject]]] = deque()
        for batch, slot in work:
            in_flight.append((batch, slot, start(batch, slot, 0)))
            if len(in_flight) > SLOTS_IN_FLIGHT_PER_WORKER * self._workers:
                yield finish(*in_flight.popleft())
        while in_flight:
            yield finish(*in_flight.popleft())

    def _refuse_unspeakable(self, recipe: Recipe, voices: list[Voice]) -> None:
        phrase = self.planner.phrase
        for model, accent in dict.fromkeys((voice.model, voice.phoneme_accent(recipe.lang)) for voice in voices):
            if model.reads_letters and recipe.pronunciations:
                raise SynthgenError(f"{model.name} reads letters, so it cannot follow --pronounce. Respell the phrase.")
            if model.reads_letters and any(map(str.isdigit, "".join(phrase.texts))):
                raise SynthgenError(f"{model.name} reads only letters. Write the phrase's digits as words.")
            for reading in phrase.readings:
                self.studio.engines[model.name].spell(
                    decode(reading.whole.sounds[phrase.accents.index(accent)]), accent
                )

    def _checker(self, recipe: Recipe) -> Checker:
        return Checker(
            self.studio,
            recipe.checks.edge_drop_db,
            Recogniser() if recipe.checks.recogniser else None,
            self.planner.phrase.forms,
            tuple(dict.fromkeys(decode(saying.sounds[0]) for saying in self.planner.rivals)),
        )
