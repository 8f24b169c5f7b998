"""The part of a dataset's shards that one job of an array makes."""

import math
import re
from dataclasses import dataclass

from synthgen.core.errors import SynthgenError


@dataclass(frozen=True)
class Share:
    """Every `jobs`th shard, from number `job`."""

    job: int
    jobs: int

    @classmethod
    def parse(cls, text: str) -> "Share":
        if not (match := re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)):
            raise SynthgenError(f"--shard takes I/N, such as 0/8 for the first of eight jobs, not {text!r}.")
        job, jobs = map(int, match.groups())
        if job >= jobs:
            raise SynthgenError(f"In --shard I/N, I counts from 0 and must be below N, so there is no {job}/{jobs}.")
        return cls(job, jobs)

    def holds(self, shard_number: int) -> bool:
        return shard_number % self.jobs == self.job

    def overlaps(self, other: "Share") -> bool:
        return (self.job - other.job) % math.gcd(self.jobs, other.jobs) == 0


WHOLE = Share(0, 1)
