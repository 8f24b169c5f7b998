"""What the checks reject, and what a second recogniser, Whisper, hears in the dry takes that they keep.

pip install torch transformers
python benchmarks/checked_takes.py "hey computer" "stop the music" --takes 250
"""

import argparse
from collections import Counter
from itertools import count

import numpy as np
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from synthgen.core.audio import SAMPLE_RATE, to_samples
from synthgen.core.clip import Reject
from synthgen.pipeline.layout import Slot
from synthgen.pipeline.pool import worker_pool
from synthgen.pipeline.production import Production
from synthgen.workflows.request import resolve_request

BATCH = 8
# Whisper tends to lose a sound that starts on the very first sample.
LEAD_S = 0.3


class Whisper:
    def __init__(self, name):
        self.processor = WhisperProcessor.from_pretrained(name)
        self.model = WhisperForConditionalGeneration.from_pretrained(name, dtype="bfloat16")

    def transcribe(self, recordings):
        padded = [np.pad(each, (to_samples(LEAD_S), 0)) for each in recordings]
        for start in range(0, len(padded), BATCH):
            heard = self.processor(padded[start : start + BATCH], sampling_rate=SAMPLE_RATE, return_tensors="pt")
            tokens = self.model.generate(heard.input_features.bfloat16(), language="en", max_new_tokens=24)
            yield from self.processor.batch_decode(tokens, skip_special_tokens=True)


def kept_takes(production, kind, tally):
    """Those of a `standard` dataset, in order, replaced as `generate` replaces them."""
    for number in count():
        for attempt in count():
            (plan,) = production.planner.plan(Slot("train", kind, number, range(1)), attempt)
            outcome = production.checker.checked(plan.utterance, kind, plan.accented)
            group = f"{'accented' if plan.accented else 'native'} {kind} takes"
            tally[group] += 1
            if not isinstance(outcome, Reject):
                yield plan, outcome.samples
                break
            tally[f"{group} rejected"] += 1


def measure(phrase, takes, whisper, positives_only, pool):
    production, tally = Production(resolve_request(phrase, {}), pool, 1, progress=False), Counter()
    wake_phrase = production.planner.phrase

    def has_phrase(transcript):
        """By the rule that labels negatives, so "hay" will do for "hey"."""
        return wake_phrase.said_in([transcript])[0]

    natives = (kept for kept in kept_takes(production, "positive", tally) if not kept[0].accented)
    plans, recordings = zip(*(next(natives) for _ in range(takes)), strict=True)
    for plan, transcript in zip(plans, whisper.transcribe(recordings), strict=True):
        if not has_phrase(transcript):
            tally["kept native positives that Whisper finds wrong"] += 1
            print(f"  {transcript!r} for {plan.utterance.text!r} by {plan.utterance.speaker.parents}")
    if positives_only:
        return tally
    confusables = kept_takes(production, "confusable", tally)
    plans, recordings = zip(*(next(confusables) for _ in range(takes)), strict=True)
    for plan, recording, transcript in zip(plans, recordings, whisper.transcribe(recordings), strict=True):
        if has_phrase(transcript):
            filtered = production.checker.recogniser.transcribe(recording)
            tally["kept confusables heard as the phrase by Whisper"] += 1
            tally["kept confusables heard as the phrase by both"] += has_phrase(filtered)
            print(f"  {transcript!r} and {filtered!r} for {plan.utterance.text!r}")
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("phrases", nargs="+")
    parser.add_argument("--takes", type=int, default=100, help="kept takes of each sort, for each phrase")
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--positives-only", action="store_true")
    arguments = parser.parse_args()
    whisper, total = Whisper(arguments.model), Counter()
    with worker_pool(1) as pool:
        for phrase in arguments.phrases:
            total.update(tally := measure(phrase, arguments.takes, whisper, arguments.positives_only, pool))
            print(phrase, dict(sorted(tally.items())), flush=True)
    print("in all", dict(sorted(total.items())))


if __name__ == "__main__":
    main()
