"""The speed and memory of `add` on one worker, without a recogniser, for a source and for ten times as much.

python benchmarks/add.py FOLDER --hours 0.6
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("source")
parser.add_argument("--hours", type=float, default=0.6)
arguments = parser.parse_args()
for hours in (arguments.hours, 10 * arguments.hours):
    with TemporaryDirectory() as scratch:
        command = [Path(sys.executable).with_name("synthgen"), "add", Path(scratch, "data"), arguments.source]
        command += ["--kind=speech", "--phrase=hey juniper", "--no-recogniser", "--workers=1", "--format=json"]
        peak_mb, cpu_s, started = {}, {}, time.perf_counter()
        with psutil.Popen([*command, f"--hours={hours}"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as adding:
            while adding.status() != psutil.STATUS_ZOMBIE:
                try:
                    for process in (adding, *adding.children()):
                        peak_mb[process.pid] = max(peak_mb.get(process.pid, 0), process.memory_info().rss / 1e6)
                        cpu_s[process.pid] = sum(process.cpu_times()[:2])
                except psutil.NoSuchProcess:
                    pass
                time.sleep(0.05)
            audio_s = json.load(adding.stdout)["hours"] * 3600
    print(
        f"{audio_s / 3600:.2f} h in {time.perf_counter() - started:.1f} s: {audio_s / sum(cpu_s.values()):.0f} times "
        f"real time a core; {sum(peak_mb.values()):.0f} MB"
    )
