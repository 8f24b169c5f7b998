"""Keeping two runs off the same shards, on any store.

A run writes a file that names its share, and goes on only if it then sees no other that overlaps. The operating
system's locks would not do: object stores have none, and clusters' file systems often keep them to one machine.
"""

import logging
import platform
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import cache
from threading import Event, Thread
from uuid import uuid4

import psutil

from synthgen.core import store
from synthgen.core.errors import SynthgenError
from synthgen.core.seeds import digest
from synthgen.core.store import Location
from synthgen.shards.share import WHOLE, Share

CLAIM = re.compile(
    r"\.synthgen-claim\.(?P<what>turn|\d+-of-[1-9]\d*)\.(?P<machine>\w+)\.(?P<pid>\d+)\.(?P<age>\d+)\.\w+"
)
# The right to change the manifest, among jobs that each hold a share.
TURN = "turn"
# A run on another machine is known to live by its file changing, so no two clocks need agree.
BEAT_S, SILENCE_S, WATCH_EVERY_S = 5, 60, 0.5
MOST_BACKING_OFF_S = 10

log = logging.getLogger(__name__)


def refuse_if_claimed(folder: Location, share: Share) -> None:
    if _has_living_rival(folder, _spelling(share)):
        raise SynthgenError(f"Another run is writing to {folder}. Wait for it, or use another folder.")


@contextmanager
def claimed(folder: Location, share: Share) -> Iterator[None]:
    for _ in _tries():
        refuse_if_claimed(folder, share)
        with _bid(folder, _spelling(share)) as won:
            if won:
                yield
                return


def once_among_jobs(folder: Location, is_done: Callable[[], bool], work: Callable[[], None]) -> None:
    """Waits until this job or another has done the work."""
    for _ in _tries():
        if is_done():
            return
        if not _has_living_rival(folder, TURN):
            with _bid(folder, TURN) as won:
                if won and not is_done():
                    work()
                    return


def holds_claim(folder: Location) -> bool:
    """A run that is suspended or cut off for long is taken for dead by one on another machine."""
    return any(_own_mark() in name for name in store.entries(folder))


def _spelling(share: Share) -> str:
    return f"{share.job}-of-{share.jobs}"


def _tries() -> Iterator[None]:
    """Runs that start together wait for different times, so that one of them gets in."""
    most_s = 0.1
    while True:
        yield
        time.sleep(random.SystemRandom().uniform(0, most_s))
        most_s = min(2 * most_s, MOST_BACKING_OFF_S)


@contextmanager
def _bid(folder: Location, what: str) -> Iterator[bool]:
    store.make_folder(folder)
    path, over = folder / f".synthgen-claim.{what}{_own_mark()}{uuid4().hex[:8]}", Event()
    # A copy has a connection of its own, since some stores' cannot be shared between threads.
    heart = Thread(target=_beat, args=(copy(path), over), daemon=True)
    heart.start()
    try:
        store.overwrite(path, b"")
        yield all(rival.string == path.name for rival in _rivals(folder, what))
    finally:
        over.set()
        heart.join()
        store.remove(path)


def _beat(path: Location, over: Event) -> None:
    while not over.wait(BEAT_S):
        # The run itself reports a store that fails.
        with suppress(Exception):
            if store.exists(path):
                store.overwrite(path, uuid4().bytes)


def _rivals(folder: Location, what: str) -> list[re.Match[str]]:
    def is_rival(other: str) -> bool:
        if TURN in (what, other):
            # A run with the whole dataset clears away a dead job's turn too.
            return other == TURN and what in (TURN, _spelling(WHOLE))
        return Share.overlaps(*(Share.parse(each.replace("-of-", "/")) for each in (what, other)))

    return [claim for name in store.entries(folder) if (claim := CLAIM.fullmatch(name)) and is_rival(claim["what"])]


def _has_living_rival(folder: Location, what: str) -> bool:
    """Clears away the claims of dead ones."""
    rivals = _rivals(folder, what)
    near = [rival for rival in rivals if rival["machine"] == _machine()]
    if any(_age(int(rival["pid"])) == int(rival["age"]) for rival in near):
        return True
    if far := [folder / rival.string for rival in rivals if rival not in near]:
        if what != TURN:
            log.info("A run on another machine has claimed these shards. Watching it for up to %d s.", SILENCE_S)
        if _any_beats(far):
            return True
    for rival in rivals:
        store.remove(folder / rival.string)
    return False


def _any_beats(paths: list[Location]) -> bool:
    def contents() -> dict[Location, bytes]:
        found = {}
        for path in paths:
            with suppress(FileNotFoundError):
                found[path] = store.read(path)
        return found

    deadline = time.monotonic() + SILENCE_S
    first = now = contents()
    while now and now.items() <= first.items() and time.monotonic() < deadline:
        time.sleep(WATCH_EVERY_S)
        now = contents()
    return not now.items() <= first.items()


def _own_mark() -> str:
    pid = psutil.Process().pid
    return f".{_machine()}.{pid}.{_age(pid)}."


@cache
def _machine() -> str:
    """The same for processes that can see each other. Containers may share a host name, but not a first process."""
    return digest(platform.node(), _first_process().create_time())


def _age(pid: int) -> int | None:
    """Of the machine when the process began, in hundredths of a second. It tells a process from a later of its pid."""
    with suppress(psutil.NoSuchProcess):
        if (process := psutil.Process(pid)).status() != psutil.STATUS_ZOMBIE:
            return abs(round(100 * (process.create_time() - _first_process().create_time())))
    return None


def _first_process() -> psutil.Process:
    return psutil.Process(min(filter(None, psutil.pids())))
