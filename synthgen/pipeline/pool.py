"""Worker processes."""

import math
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar

import loky
import psutil

from synthgen.core.errors import RunError, SynthgenError
from synthgen.core.progress import progress_bar
from synthgen.core.runtime import session

T = TypeVar("T")

MAX_WORKERS = 1024
WORKER_MEMORY_BYTES = 1_600_000_000
LEAST_CPU_S_A_WORKER = 4
ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "PRA_NUM_THREADS"], "1"
)
# loky would take the loading of a model for a leak, and restart the worker.
WORKER_ENVIRONMENT = ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": str(2 * WORKER_MEMORY_BYTES)}


def worker_count(asked: int | None, cpu_s: float = math.inf) -> int:
    """By default one for each core, as far as memory allows and the work repays starting them."""
    if asked is None:
        fitting = psutil.virtual_memory().available // WORKER_MEMORY_BYTES
        return int(max(1, min(loky.cpu_count(), fitting, cpu_s / LEAST_CPU_S_A_WORKER)))
    if not 1 <= asked <= MAX_WORKERS:
        raise SynthgenError(f"--workers must be from 1 to {MAX_WORKERS}, not {asked}.")
    return asked


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """loky, because its workers do not run the user's script again: no `__main__` guard is needed."""
    pool = loky.ProcessPoolExecutor(workers, initializer=_serve, initargs=(os.getpid(),), env=WORKER_ENVIRONMENT)
    try:
        yield pool
    except BrokenExecutor as error:
        raise RunError("A worker died, perhaps for lack of memory. Run again, with fewer --workers.") from error
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    """A lone worker is this process itself, which saves the seconds that starting another takes."""
    if workers > 1:
        with process_pool(workers) as processes:
            yield processes
        return
    try:
        yield ThisThread()
    finally:
        session.cache_clear()


class ThisThread(Executor):
    """No other thread, since espeak is not safe in two."""

    def submit(self, work: Callable[..., T], /, *arguments: Any, **options: Any) -> Future[T]:
        done: Future[T] = Future()
        done.set_result(work(*arguments, **options))
        return done

    def map(
        self, fn: Callable[..., T], *columns: Iterable[Any], timeout: float | None = None, chunksize: int = 1
    ) -> Iterator[T]:
        return map(fn, *columns) if columns else iter(())


def mapped(
    pool: Executor, work: Callable[..., T], calls: Sequence[tuple[Any, ...]], title: str, progress: bool
) -> list[T]:
    """The result of each call, in order, with a progress bar."""
    results = []
    with progress_bar(title, len(calls), progress) as advance:
        for result in pool.map(work, *zip(*calls, strict=True)):
            results.append(result)
            advance(1)
    return results


def _serve(parent_pid: int) -> None:
    """Leaves Ctrl-C to the parent, and does not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        try:
            psutil.Process(parent_pid).wait()
        finally:
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
