"""synthgen beside the peers, on the same models and cores, in one run.

pip install ".[train]" torchaudio && pip install --no-deps -r benchmarks/peers.txt
python benchmarks/peers.py ROOMS NOISE [--only piper kokoro scenes whole start] [--scale 2]

ROOMS and NOISE are folders of impulse responses and of noise recordings, in any audio format, for openWakeWord's
augmentation. synthgen simulates its own. The peers run as their users run them: one process, with as many threads as it
likes, on the models that synthgen fetches. `start` times `--help` and a finished run. `--scale` multiplies the
work; at 1, it all takes about 11 minutes on two cores.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import soundfile
from generate import COMMAND

import synthgen
from synthgen.core import store
from synthgen.core.audio import SAMPLE_RATE, read_audio
from synthgen.core.files import cache_path
from synthgen.core.local import audio_files
from synthgen.pipeline.layout import Slot
from synthgen.pipeline.planner import Planner
from synthgen.pipeline.pool import worker_count, worker_pool
from synthgen.pipeline.production import Production
from synthgen.shards.rejects import Rejects
from synthgen.shards.shard import shard_content
from synthgen.speakers.bank import kokoro_bank
from synthgen.speakers.models import fetch
from synthgen.speakers.selection import select_voices
from synthgen.tts.studio import Studio
from synthgen.workflows.request import resolve_request

PHRASE, VOICE = "okay penguin", "en_US-ljspeech-medium"
WORKERS = worker_count(None)


def timed(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def command(*arguments):
    subprocess.run([COMMAND, *map(str, arguments)], check=True, capture_output=True)


def peer(**job):
    side = [sys.executable, Path(__file__).with_name("peer_side.py")]
    done = subprocess.run(side, input=json.dumps(job, default=str), capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return float(done.stdout.split()[-1])


def copy_as_wav(source, folder):
    """So that the peer is not slowed by decoding."""
    folder.mkdir()
    for number, file in enumerate(audio_files(source)):
        soundfile.write(folder / f"{number}.wav", read_audio(file), SAMPLE_RATE)
    return folder


def show(work, count, ours_s, theirs_s):
    print(f"| {work} | {count / ours_s:.1f} | {count / theirs_s:.1f} | {theirs_s / ours_s:.2f} |", flush=True)


def forget_takes():
    for folder in ("takes", "transcripts", "simulated-rooms"):
        shutil.rmtree(cache_path(folder), ignore_errors=True)


def spoken(voice, count):
    """Seconds for distinct takes of the phrase and its confusables, planning included; and what was said."""
    recipe = resolve_request(PHRASE, {"voices": [voice]})
    voices, said = select_voices(recipe.voices, recipe.lang), []
    studio = Studio({each.model for each in voices})
    planner = Planner(recipe, voices, studio.embedding, progress=False)

    def utterances(numbers):
        for number in numbers:
            said.append(
                planner.plan(Slot("train", ("positive", "confusable")[number % 2], number, range(1)))[0].utterance
            )
            yield said[-1]

    with worker_pool(WORKERS) as pool:
        list(pool.map(studio.take, utterances(range(count, count + 4 * WORKERS))))
        forget_takes()
        return timed(lambda: list(pool.map(studio.take, utterances(range(count))))), said[-count:], studio


def readable(text):
    """A peer would spell out the IPA of an invented word."""
    return PHRASE if "/" in text else text


def piper(scratch, scale):
    ours_s, said, studio = spoken(VOICE, count := round(400 * scale))
    texts, model = [readable(each.text) for each in said], fetch(studio.models[VOICE])
    theirs_s = peer(steps=["piper"], texts=texts, model=model, takes=scratch / "piper", without_loading=True)
    show("Piper takes", count, ours_s, theirs_s)


def kokoro(scratch, scale):
    ours_s, said, studio = spoken("kokoro", count := round(40 * scale))
    ((name, engine),), bank, inputs = studio.engines.items(), kokoro_bank(), []
    for each in said:
        symbols = "".join(engine.spell(each.phones, each.speaker.phoneme_accent))
        style = bank.style(each.speaker.parents[0], len(symbols)).tolist()
        inputs.append(([0, *(bank.symbol_ids[symbol] for symbol in symbols), 0], style, each.prosody.pace))
    show("Kokoro takes", count, ours_s, peer(steps=["kokoro"], inputs=inputs, model=fetch(studio.models[name])))


def scenes(scratch, scale):
    recipe, takes = resolve_request(PHRASE, {"voices": [VOICE], "recogniser": False}), 100
    with worker_pool(WORKERS) as pool:
        production = Production(recipe, pool, WORKERS, progress=False)

        def write(first, count):
            slots = (
                Slot("train", "positive", n % takes, range(3 * n, 3 * n + 3)) for n in range(first, first + count // 3)
            )
            clips = (clip for result in production.run((0, slot) for slot in slots) for clip in result.clips)
            store.write(scratch / "scenes.parquet", shard_content(clips, Rejects()))

        # The peer is handed its rooms, so ours are made beforehand too.
        write(0, 3000)
        ours_s = timed(write, 1000, count := 3 * round(800 * scale))
    peer(steps=["piper"], texts=[PHRASE] * 20, model=fetch(production.studio.models[VOICE]), takes=scratch / "scenes")
    for seconds in (4.2, 2):
        job = {"takes": scratch / "scenes", "rooms": scratch / "rooms", "noise": scratch / "noise", "clips": count // 3}
        theirs_s = 3 * peer(steps=["scenes"], samples=round(seconds * SAMPLE_RATE), without_loading=True, **job)
        show(f"scenes; ours last 4.2 s, the peer's {seconds} s", count, ours_s, theirs_s)


def whole(scratch, scale):
    count, seconds = round(4500 * scale), {}
    command("generate", PHRASE, "--voice", VOICE, "--clips", 1, "--out", scratch / "first")
    for workers in (WORKERS, 1):
        forget_takes()
        options = ["--voice", VOICE, "--clips", count, "--workers", workers, "--out", scratch / f"whole-{workers}"]
        seconds[workers] = timed(command, "generate", PHRASE, *options)
    columns, splits = ["take", "text", "duration_s"], ("train", "validation", "test")
    rows = [row for split in splits for row in synthgen.load(scratch / "whole-1", split, columns=columns)]
    texts = {row["take"]: readable(row["text"]) for row in rows if row["take"]}
    (model,) = {fetch(each.model) for each in select_voices(resolve_request(PHRASE, {"voices": [VOICE]}).voices, "en")}
    job = {"takes": scratch / "whole", "rooms": scratch / "rooms", "noise": scratch / "noise", "clips": count}
    samples = round(SAMPLE_RATE * sum(row["duration_s"] for row in rows) / count)
    theirs_s = timed(peer, steps=["piper", "scenes"], texts=list(texts.values()), model=model, samples=samples, **job)
    show("clips of the whole job", count, seconds[WORKERS], theirs_s)
    show(f"the same, {WORKERS} workers beside our own one", count, seconds[WORKERS], seconds[1])


def start(scratch, scale):
    finished = ["generate", PHRASE, "--voice", VOICE, "--clips", 30, "--out", scratch / "finished"]
    command(*finished)
    for name, arguments in (("--help", ["--help"]), ("a finished run", finished)):
        print(f"{name}: {sorted(timed(command, *arguments) for _ in range(5))[2]:.2f} s")


def main():
    parts = {part.__name__: part for part in (piper, kokoro, scenes, whole, start)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rooms", type=Path)
    parser.add_argument("noise", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["SYNTHGEN_CACHE"] = str(scratch / "cache")
        for role in ("rooms", "noise"):
            copy_as_wav(getattr(arguments, role), scratch / role)
        print("| a second | synthgen | peer | ratio |\n|---|---:|---:|---:|")
        for part in arguments.only:
            parts[part](scratch, arguments.scale)


if __name__ == "__main__":
    main()
