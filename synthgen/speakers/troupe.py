"""The voices that may speak in each split."""

from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from statistics import fmean

from synthgen.core.plan import SPLITS, Split
from synthgen.core.recipe import Recipe
from synthgen.core.seeds import digest
from synthgen.core.splits import borrowing_note, deal
from synthgen.speakers.catalogue import Voice

# Two parents, a woman and a man, for each of validation and test.
FEWEST_HELD_OUT_PARENTS = 4


@dataclass(eq=False)
class Troupe:
    leads: dict[str, list[Voice]] = field(default_factory=dict)  # by model: those that speak the language
    parents: dict[str, list[Voice]] = field(default_factory=dict)  # by model: those and the others
    soloists: list[Voice] = field(default_factory=list)
    blend_share: float = 1

    @property
    def cpu_s_per_s(self) -> float:
        """The mean cost of a second of its speech."""
        blends = fmean([leads[0].cpu_s_per_s for leads in self.leads.values()] or [0])
        weights = [voice.weight for voice in self.soloists]
        soloists = fmean([voice.cpu_s_per_s for voice in self.soloists], weights) if weights else 0
        return self.blend_share * blends + (1 - self.blend_share) * soloists

    def without(self, names: Set[str]) -> "Troupe | None":
        """None if that leaves a model with no lead, or no soloist where there were some."""

        def kept(voices: list[Voice]) -> list[Voice]:
            return [voice for voice in voices if voice.name not in names]

        leads, parents = ({model: kept(own) for model, own in each.items()} for each in (self.leads, self.parents))
        whole = all(leads.values()) and bool(kept(self.soloists)) == bool(self.soloists)
        return Troupe(leads, parents, kept(self.soloists), self.blend_share) if whole else None


def deal_voices(voices: Sequence[Voice], recipe: Recipe) -> tuple[dict[Split, Troupe], list[str]]:
    """Parents are dealt before any blending, so no voice is heard in two splits. Also returns notes for the card."""
    troupes = {split: Troupe() for split in SPLITS}
    by_model: dict[str, list[Voice]] = defaultdict(list)
    for voice in voices:
        (by_model[voice.model.name] if voice.blendable else troupes["train"].soloists).append(voice)
    for model, own in by_model.items():
        speaking = [voice for voice in own if voice.speaks(recipe.lang)] or own
        leads, others = _dealt(speaking, recipe), _dealt([voice for voice in own if voice not in speaking], recipe)
        for split, troupe in troupes.items():
            if leads[split]:
                troupe.leads[model], troupe.parents[model] = leads[split], leads[split] + others[split]
    train = troupes["train"]
    if train.soloists:
        train.blend_share = recipe.voices.blend_share if train.leads else 0
    held_out = {split: list(troupe.leads) for split, troupe in troupes.items()}
    notes = borrowing_note(held_out | {"train": [voice.name for voice in voices]}, recipe.splits, "speakers")
    # A split that was dealt no voice gets other takes by train's speakers.
    return {split: troupe if troupe.leads else train for split, troupe in troupes.items()}, notes


def _dealt(voices: list[Voice], recipe: Recipe) -> dict[Split, list[Voice]]:
    shuffled = sorted(voices, key=lambda voice: digest(recipe.seed, voice.name))
    women = [voice for voice in shuffled if voice.gender == "female"]
    others = [voice for voice in shuffled if voice.gender != "female"]
    alternating = [voice for voice in chain(*zip_longest(women, others)) if voice]
    return deal(alternating, recipe.splits, FEWEST_HELD_OUT_PARENTS)
