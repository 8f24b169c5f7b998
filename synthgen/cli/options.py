"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import click

Decorator = Callable[[Any], Any]

LANG = click.option("--lang", metavar="CODE", help="The phrase's language, such as en-us (the default), es or fr-fr.")
WORKERS = click.option(
    "--workers", type=int, help="Processes to use.  [default: one a core, as memory and the job allow]"
)
MODELS = click.option("--models", metavar="DIR", help="Your own melspectrogram.onnx and embedding_model.onnx.")
PRONUNCIATION_OPTIONS: list[Decorator] = [
    click.option("--recipe", metavar="NAME|FILE", help="quick, standard (the default), large, or a YAML file."),
    LANG,
    click.option(
        "--pronounce",
        metavar="[WORDS=]SOUNDS",
        multiple=True,
        help="How to say it, as /IPA/ or a respelling such as MY-ruh. Repeatable.",
    ),
]
PHRASE_OPTIONS: list[Decorator] = [
    *PRONUNCIATION_OPTIONS,
    click.option("--also", metavar="PHRASE", multiple=True, help="Another phrase that is a positive. Repeatable."),
    click.option(
        "--other-lang",
        "other_langs",
        metavar="CODE",
        multiple=True,
        help="A language that users also speak. Repeatable.",
    ),
    click.option("--mine", metavar="FILE", help="A text to mine for near misses."),
    click.option("--include", metavar="FILE", help="Confusables of your own, one a line."),
    click.option("--exclude", metavar="FILE", help="Words or phrases that must not be negatives, one a line."),
]
RECIPE_OPTIONS: list[Decorator] = [
    *PHRASE_OPTIONS,
    click.option("--seed", type=int, help="Another seed gives other clips.  [default: 0]"),
    click.option(
        "--voice", "voices", metavar="NAME", multiple=True, help="Only this voice, engine or model. Repeatable."
    ),
    click.option("--accent", "accents", metavar="NAME", multiple=True, help="Only this accent. Repeatable."),
    click.option("--clone", metavar="DIR", help="Recordings of people for a Coqui --voice to clone."),
    click.option(
        "--recogniser/--no-recogniser", default=None, help="Listen to takes for wrong words.  [default: in English]"
    ),
    click.option("--rooms", metavar="DIR", help="Measured impulse responses, in place of simulated rooms."),
    click.option("--noise", metavar="DIR", help="Noise recordings, beside the built-in noise."),
    WORKERS,
]


def with_options(options: Sequence[Decorator]) -> Decorator:
    return lambda command: reduce(lambda decorated, option: option(decorated), reversed(options), command)


def formats(*names: str) -> Decorator:
    choice = click.Choice(names, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=names[0], show_default=True)
