"""Shards made by the workers of a Dask cluster. They come back as bytes, so only this process needs the output."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from functools import lru_cache
from importlib.metadata import version
from importlib.util import find_spec
from itertools import islice
from threading import Lock
from typing import TYPE_CHECKING

from pydantic import BaseModel

from synthgen.core import local, store
from synthgen.core.errors import RunError, SynthgenError
from synthgen.core.recipe import Recipe
from synthgen.core.recipe_file import local_references
from synthgen.pipeline.batches import Shard, rendered, sources_of
from synthgen.pipeline.layout import Slot, clips_in
from synthgen.pipeline.neighbours import Neighbours
from synthgen.pipeline.pool import ThisThread
from synthgen.pipeline.production import Production
from synthgen.shards.manifest import Source

if TYPE_CHECKING:
    from distributed import Client

CONNECTING_S = 10
# One is made while the last is fetched. More would only pile up in memory.
SHARDS_A_WORKER = 2
COUNT_WORKERS_EVERY_S = 20
# espeak is not safe in two threads.
_ONE_AT_A_TIME = Lock()

log = logging.getLogger(__name__)


class Order(BaseModel):
    """What a worker needs to make the shards that this process would."""

    recipe: Recipe
    neighbours: Neighbours
    sources: list[Source]
    paths: dict[str, str]  # of the user's own files, by reference

    @classmethod
    def of(cls, recipe: Recipe, neighbours: Neighbours, production: Production) -> "Order":
        paths = {reference: str(local.locate(reference)) for reference in local_references(recipe)}
        return cls(recipe=recipe, neighbours=neighbours, sources=sources_of(production), paths=paths)


@contextmanager
def cluster_at(address: str) -> Iterator["Client"]:
    if not find_spec("distributed"):
        raise SynthgenError("--scheduler needs an extra: install synthgen[cluster].")
    from distributed import Client, KilledWorker
    from distributed.comm import CommClosedError, get_address_host_port

    try:
        get_address_host_port(address)
        client = Client(address, timeout=CONNECTING_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SynthgenError(
            f"No Dask scheduler answers at {address!r}. Give the address that it prints, such as tcp://HOST:8786."
        ) from error
    try:
        _check_installations(client)
        yield client
    except KilledWorker as error:
        raise RunError("Dask's workers keep dying, perhaps for lack of memory. Give each 3 GB; run again.") from error
    except (CancelledError, CommClosedError) as error:
        raise RunError(f"The Dask scheduler at {address} is gone. The same command goes on from here.") from error
    finally:
        client.close()


def write_shards_on(client: "Client", order: Order, shards: Iterator[Shard], advance: Callable[[int], None]) -> None:
    """In any order. Dask gives a dead worker's shards to another."""
    executor, order_json = client.get_executor(pure=False), order.model_dump_json()
    running: dict[Future[bytes], Shard] = {}
    while True:
        if not (workers := len(client.nthreads())):
            log.info("Waiting for a Dask worker to join.")
        for shard in islice(shards, max(0, SHARDS_A_WORKER * max(1, workers) - len(running))):
            running[executor.submit(_render, version("synthgen"), order_json, shard.batch, shard.slots)] = shard
        if not running:
            return
        for future in wait(running, COUNT_WORKERS_EVERY_S, FIRST_COMPLETED).done:
            shard = running.pop(future)
            store.write(shard.path, future.result())
            advance(clips_in(shard.slots))


def _check_installations(client: "Client") -> None:
    try:
        client.run_on_scheduler(version, "synthgen")
        client.run(version, "synthgen")
    except ImportError as error:
        raise SynthgenError("Install synthgen[cluster] for Dask's scheduler and workers too.") from error
    if max(client.nthreads().values(), default=1) > 1:
        log.warning("Each Dask worker uses one core. Start one for each core, with --nworkers N --nthreads 1.")


def _render(wanted_version: str, order_json: str, batch: int, slots: list[Slot]) -> bytes:
    with _ONE_AT_A_TIME:
        (content,) = rendered(_production(wanted_version, order_json), [(batch, slots)], lambda clips: None)
    return content


@lru_cache(maxsize=1)
def _production(wanted_version: str, order_json: str) -> Production:
    if (own_version := version("synthgen")) != wanted_version:
        raise SynthgenError(f"A Dask worker has synthgen {own_version}. Install {wanted_version} there, as here.")
    order = Order.model_validate_json(order_json)
    for reference, path in order.paths.items():
        if not local.adopt(reference, path):
            raise SynthgenError(f"A Dask worker lacks {path}, or has another. Put it on a disk that they all share.")
    production = Production(order.recipe, ThisThread(), 1, False, order.neighbours)
    if sources_of(production) != order.sources:
        raise SynthgenError("A Dask worker has other speech models than this machine. Install the same synthgen there.")
    return production
