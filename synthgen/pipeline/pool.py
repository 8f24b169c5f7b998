"""Worker processes."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import loky
import psutil

from synthgen.core.errors import RunError, SynthgenError
from synthgen.core.progress import progress_bar

T = TypeVar("T")

MAX_WORKERS = 1024
WORKER_MEMORY_BYTES = 1_600_000_000
ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "PRA_NUM_THREADS"], "1"
)
# loky would take the loading of a model for a leak, and restart the worker.
WORKER_ENVIRONMENT = ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": str(2 * WORKER_MEMORY_BYTES)}


def worker_count(asked: int | None) -> int:
    """By default one for each core, as far as memory allows."""
    if asked is None:
        return int(max(1, min(loky.cpu_count(), psutil.virtual_memory().available // WORKER_MEMORY_BYTES)))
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
def light_pool(workers: int) -> Iterator[Executor]:
    """For work that needs no speech model. A lone worker is a thread, which saves the seconds that a process takes."""
    if workers > 1:
        with process_pool(workers) as processes:
            yield processes
        return
    thread = ThreadPoolExecutor(1)
    try:
        yield thread
    finally:
        thread.shutdown(cancel_futures=True)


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
