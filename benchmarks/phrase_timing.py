"""How near `add` comes to the phrase's true start and end, on synthetic clips, where those are known.

python benchmarks/phrase_timing.py DATASET
"""

import argparse
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

import synthgen

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("dataset")
parser.add_argument("--clips", type=int, default=60, help="of each kind")
parser.add_argument("--no-recogniser", action="store_true")
arguments = parser.parse_args()
for kind in ("positive", "positive_command"):
    rows = list(
        islice((row for row in synthgen.load(arguments.dataset) if row["kind"] == kind), 0, 3 * arguments.clips, 3)
    )
    with TemporaryDirectory() as scratch:
        (source := Path(scratch, "clips")).mkdir()
        for number, row in enumerate(rows):
            soundfile.write(source / f"{number}.wav", row["audio"], 16_000)
        options = {"phrase": rows[0]["phrase"], "recogniser": not arguments.no_recogniser, "workers": 1}
        synthgen.add(Path(scratch, "data"), source, kind=kind, progress=False, **options)
        placed = [row for row in synthgen.load(Path(scratch, "data")) if row["phrase_end_s"] and not row["doubt"]]
    print(f"{kind}: {len(placed)} of {len(rows)} placed without doubt")
    for edge in ("phrase_start_s", "phrase_end_s") if placed else ():
        errors_s = np.array([row[edge] - rows[int(Path(row["recording"]).stem)][edge] for row in placed])
        spread = np.percentile(errors_s, [10, 50, 90]).round(2)
        print(f"  {edge}: 10%, 50%, 90% of errors {spread} s; {np.mean(abs(errors_s) <= 0.15):.0%} within 0.15 s")
