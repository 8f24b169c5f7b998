"""CPU seconds for a second of speech, by model, on the takes of a `standard` dataset and with no cache.

python benchmarks/engines.py
"""

import time
from collections import Counter

from synthgen.pipeline.layout import Slot
from synthgen.pipeline.planner import Planner
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio
from synthgen.workflows.request import resolve_request

TAKES_A_MODEL = 15

recipe = resolve_request("hey juniper", {})
voices = select_voices(recipe.voices, recipe.lang)
studio = Studio({voice.model for voice in voices})
planner = Planner(recipe, voices, studio.embedding, progress=False)
takes, cpu_s, speech_s = Counter(), Counter(), Counter()
for number in range(1000):
    utterance = planner.plan(Slot("train", ("positive", "speech")[number % 2], number, range(1)))[0].utterance
    model = utterance.speaker.model
    takes[model] += 1
    if takes[model] <= TAKES_A_MODEL:
        started = time.process_time()
        speech = studio.engines[model].speak(utterance)
        # The first take loads the model.
        if takes[model] > 1:
            cpu_s[model] += time.process_time() - started
            speech_s[model] += len(speech.samples) / speech.sample_rate
for model in cpu_s:
    print(f"{model}: {cpu_s[model] / speech_s[model]:.3f}")
