"""Recordings in, rows out, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import replace

from synthgen.intake.cutting import CUT_KINDS, pieces
from synthgen.intake.entry import Problem
from synthgen.intake.rows import Job, Taken, Task, take_in

# A larger file is decoded here and handed out in pieces, so that all workers share it and none holds it whole.
LARGE_FILE_BYTES = 1_500_000
# Small files go in bundles, since each hand-over costs about as much as a second of audio.
BUNDLE_BYTES = 300_000
BUNDLE_FILES = 16
BUNDLES_IN_FLIGHT_PER_WORKER = 3


def outcomes(
    job: Job, tasks: Iterable[Task], pool: Executor, workers: int, advance: Callable[[float], None]
) -> Iterator[Taken | Problem]:
    """`advance` is told of each file, or share of one, that is done."""
    in_flight: deque[tuple[Future[list[Taken | Problem]], float]] = deque()

    def oldest() -> list[Taken | Problem]:
        future, files = in_flight.popleft()
        done = future.result()
        advance(files)
        return done

    for bundle in _bundles(tasks):
        if isinstance(bundle, Problem):
            yield bundle
            continue
        files = sum(task.piece.progress if task.piece else 1 for task in bundle)
        in_flight.append((pool.submit(take_in, job, bundle), files))
        if len(in_flight) > BUNDLES_IN_FLIGHT_PER_WORKER * workers:
            yield from oldest()
    while in_flight:
        yield from oldest()


def _bundles(tasks: Iterable[Task]) -> Iterator[list[Task] | Problem]:
    bundle: list[Task] = []
    bundle_bytes = 0
    for task in tasks:
        size_bytes = task.entry.size_bytes
        if bundle and (bundle_bytes + size_bytes > BUNDLE_BYTES or len(bundle) == BUNDLE_FILES):
            yield bundle
            bundle, bundle_bytes = [], 0
        if size_bytes > LARGE_FILE_BYTES and task.kind in CUT_KINDS:
            without_audio = replace(task.entry, audio=b"")
            try:
                yield from ([replace(task, entry=without_audio, piece=each)] for each in pieces(task.entry, task.kind))
            except ValueError as problem:
                yield Problem(task.entry.name, str(problem))
        else:
            bundle.append(task)
            bundle_bytes += size_bytes
    if bundle:
        yield bundle
