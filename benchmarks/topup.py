"""What a top-up gains for the accents that fail, beside as many untargeted clips.

python benchmarks/topup.py PHRASE RECORDINGS TRAIN_SPEECH OTHER_SPEECH --work DIR

It starts from US voices alone. RECORDINGS has a metadata.csv with `speaker` and `accent`. Half of each accent's
speakers and half of OTHER_SPEECH are the validation split, which chooses the top-up and the thresholds. The rest are
the test. Steps that DIR already holds are not repeated.
"""

import argparse
import csv
import shutil
from pathlib import Path

import numpy as np
from detectors import scored_candidates

import synthgen
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR
from synthgen.evaluation.report import HELD_OUT
from synthgen.evaluation.scored import Judge
from synthgen.evaluation.shares import speakers_of
from synthgen.evaluation.statistics import by_speaker, difference_interval
from synthgen.remedies.outcome import TopUp


def halved(source, copy, order):
    with (source / "metadata.csv").open() as file:
        rows = sorted(csv.DictReader(file), key=order)
    shutil.copytree(source, copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
    with (copy / "metadata.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, [*rows[0], "split"])
        table.writeheader()
        table.writerows(row | {"split": HELD_OUT[number % 2]} for number, row in enumerate(rows))
    return copy


def build_start(arguments, data):
    voices = [
        voice.name for voice in synthgen.voices(accent="en-us") if voice.name.startswith(("a", "en_US-j", "en_US-lj"))
    ]
    synthgen.generate(arguments.phrase, data, clips=arguments.clips, voices=voices, accents=["native"])
    people = halved(arguments.recordings, arguments.work / "people", lambda row: (row["accent"], row["speaker"]))
    talk = halved(arguments.other_speech, arguments.work / "talk", lambda row: row["text"])
    synthgen.add(data, arguments.train_speech, kind="speech", split="train", recogniser=False)
    synthgen.add(data, talk, kind="speech", recogniser=False)
    synthgen.add(data, people, kind="positive")


def missed_by_seed(data, models):
    """The real test positives, and for each candidate whether it misses them."""
    missed = []
    for scored in scored_candidates(data, models):
        positives = scored.where(split="test", origin="real", label=1)
        missed.append(positives.peaks < Judge(scored).value(FALSE_ALARMS_AN_HOUR))
    return positives.rows, np.array(missed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phrase")
    for name in ("recordings", "train_speech", "other_speech"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--clips", type=int, default=6000)
    parser.add_argument("--seeds", type=int, default=10)
    arguments = parser.parse_args()
    work, missed = arguments.work, {}
    for arm in ("start", "targeted", "untargeted"):
        data, models = work / arm, work / f"{arm}-models"
        if not data.exists():
            if arm == "start":
                build_start(arguments, data)
            elif arm == "targeted":
                report = synthgen.evaluate(work / "start-models", work / "start", work / "start-models")
                added = synthgen.topup(shutil.copytree(work / "start", data), report)
                (work / "topup.json").write_text(added.model_dump_json())
            else:
                clips = TopUp.model_validate_json((work / "topup.json").read_text()).new_clips
                synthgen.topup(shutil.copytree(work / "start", data), accents=["native"], clips=clips)
        if not models.exists():
            synthgen.train(data, models, candidates=arguments.seeds)
        rows, missed[arm] = missed_by_seed(data, models)
    added = TopUp.model_validate_json((work / "topup.json").read_text())
    print(added.model_dump_json(include={"failing", "nothing_for", "added"}))
    chosen = np.array([f"accent: {row['accent']}" in set(added.failing) - set(added.nothing_for) for row in rows])
    for name, members in (("chosen accents", chosen), ("the others", ~chosen)):
        speakers = speakers_of([row for row, kept in zip(rows, members, strict=True) if kept])
        print(f"{name}, {len(set(speakers))} speakers")
        for arm, own in missed.items():
            (events, clips), (less, _) = (by_speaker(each[:, members], speakers) for each in (own, missed["start"]))
            change = np.round(100 * np.array(difference_interval(events, less, clips)), 1)
            by_seed = 100 * own[:, members].mean(1)
            print(f"  {arm:11}{by_seed.mean():.1f}%; change {change}; seeds {by_seed.round(1)}")


if __name__ == "__main__":
    main()
