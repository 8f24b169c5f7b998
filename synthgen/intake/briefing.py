"""Who should record what, for a test set of real people."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, product

from synthgen.core.plan import Kind, Split
from synthgen.core.recipe import Recipe
from synthgen.core.seeds import Dice
from synthgen.core.targets import FEWEST_SLICE_SPEAKERS
from synthgen.phrases.confusables.search import find_confusables
from synthgen.phrases.sentences import compose
from synthgen.phrases.wake_phrase import WakePhrase

GENDERS = ("female", "male")
AGE_BANDS = ("child", "adult", "older")
# Half are for the test split, which is what recordings are most needed for.
SPLIT_TURNS: tuple[Split, ...] = ("test", "validation", "test", "train")
DEVICES = ("the product", "a phone")
DISTANCES_M = (0.5, 1.5, 3.0)
ROOMS = ("kitchen", "living room", "bedroom", "office")
MANNERS = ("as usual", "as usual", "quickly", "softly", "as usual", "calling out")
# Ten takes of the phrase in all: more people teach and test more than more takes do.
PROMPTS: dict[Kind, int] = {"positive": 6, "positive_command": 4, "confusable": 10}
NEAREST_CONFUSABLES = 60
READABLE_KINDS = ("part", "own", "word", "name", "greeting", "rhyme", "run")
# IPA, and words that nobody should be asked to read out, least of all a child.
UNSAYABLE = re.compile(
    r"/|sex|porn|shit|bitch|nazi|\b(?:rap(?:e|ist)|dick|cock|puss|piss|penis|vagin|anal|anus|ass\b|arse|tit(?:s|t)|boob"
    r"|nude|naked|horny|damn|crap|bastard|kill|suicid|orgas|wank|cum\b)"
)


@dataclass(frozen=True)
class Prompt:
    file_name: str
    kind: Kind
    text: str
    manner: str
    device: str
    distance_m: float


@dataclass(frozen=True)
class Sitting:
    speaker: str
    accent: str | None
    gender: str
    age_band: str
    split: Split
    room: str
    prompts: list[Prompt]


def usual_speakers(accents: Sequence[str]) -> int:
    """Enough for every slice of the test split."""
    return FEWEST_SLICE_SPEAKERS * max(len(accents), len(AGE_BANDS)) * len(SPLIT_TURNS) // SPLIT_TURNS.count("test")


def sittings(recipe: Recipe, speakers: int, accents: Sequence[str], progress: bool) -> list[Sitting]:
    """Within each split the traits take turns, so that no slice stands in for another."""
    phrase, planned = WakePhrase(recipe), []
    found = [each.confusable for each in find_confusables(phrase, recipe.confusables, progress)]
    by_kind = (
        [each.text for each in found if each.kind == kind and not UNSAYABLE.search(each.text)]
        for kind in READABLE_KINDS
    )
    near_misses = [text for texts in by_kind for text in texts[: NEAREST_CONFUSABLES // len(READABLE_KINDS)]]
    people = {split: cycle(_people(accents)) for split in SPLIT_TURNS}
    for number, split in zip(range(1, speakers + 1), cycle(SPLIT_TURNS)):
        speaker, dice = f"speaker{number:03d}", Dice(recipe.seed, "brief", number)
        room = f"{dice.choice(ROOMS)} of {speaker}"
        prompts = _prompts(speaker, phrase, near_misses, dice)
        planned.append(Sitting(speaker, *next(people[split]), split, room, prompts))
    return planned


def _people(accents: Sequence[str]) -> list[tuple[str | None, str, str]]:
    groups: Sequence[str | None] = [*accents] or [None]
    kinds = len(GENDERS) * len(AGE_BANDS)
    turns = [(place, (place + lap) % kinds) for lap in range(kinds) for place in range(len(groups))]
    return [(groups[place], GENDERS[turn % len(GENDERS)], AGE_BANDS[turn % len(AGE_BANDS)]) for place, turn in turns]


def _prompts(speaker: str, phrase: WakePhrase, near_misses: list[str], dice: Dice) -> list[Prompt]:
    """Every kind is spread over the same devices and distances, so that only the words tell the label."""
    places = list(product(DISTANCES_M, DEVICES))
    lines: list[tuple[int, float, Kind, str]] = []
    confusables = iter(dice.sample(near_misses, min(len(near_misses), PROMPTS["confusable"])))
    first_place = dice.randrange(len(places))
    for kind, count in PROMPTS.items():
        for _ in range(count):
            text = next(confusables, "") if kind == "confusable" else dice.choice(phrase.texts)
            if kind == "positive_command":
                text += f", {compose('command', phrase.language, dice)}"
            if text:
                lines.append(((first_place + len(lines)) % len(places), dice.random(), kind, text))
    return [
        Prompt(f"{speaker}/{number:02d}.wav", kind, text, dice.choice(MANNERS), places[place][1], places[place][0])
        for number, (place, _, kind, text) in enumerate(sorted(lines), 1)
    ]
