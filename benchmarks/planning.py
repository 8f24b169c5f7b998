"""Time and memory to lay out a million clips, and to plan those of the first and the last shard.

python benchmarks/planning.py PHRASE
"""

import sys
import time
from collections import deque

import psutil

from synthgen.pipeline.layout import Layout, clips_in
from synthgen.pipeline.pool import worker_pool
from synthgen.pipeline.production import Production
from synthgen.workflows.request import resolve_request

CLIPS = 1_000_000


def main():
    recipe = resolve_request(sys.argv[1], {"clips": CLIPS})
    with worker_pool(2) as pool:
        planner = Production(recipe, pool, 2, progress=False).planner
    before_mb, started = psutil.Process().memory_info().rss / 1e6, time.process_time()
    shards = Layout.of_growth(recipe, None, "train").shards()
    first, (last,) = next(shards), deque(shards, maxlen=1)
    print(f"laying out train: {time.process_time() - started:.1f} CPU-s")
    for name, slots in {"first": first, "last": last}.items():
        started = time.process_time()
        for slot in slots:
            planner.plan(slot)
        print(f"{name} shard: {clips_in(slots)} clips planned in {time.process_time() - started:.2f} CPU-s")
    print(f"memory: {before_mb:.0f} MB before, {psutil.Process().memory_info().rss / 1e6:.0f} MB after")


if __name__ == "__main__":
    main()
