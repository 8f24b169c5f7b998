"""Who speaks each take of each split."""

import math
from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from synthgen.core.plan import Speaker, Split
from synthgen.core.recipe import GenderWeights, Recipe
from synthgen.core.seeds import Dice, digest
from synthgen.speakers.accents import NATIVE, accent_weights, dialects_of, known_accents
from synthgen.speakers.catalogue import Voice
from synthgen.speakers.mixer import Blend, Embedding, EmbeddingOf, candidate_blends, farthest
from synthgen.speakers.quotas import Place
from synthgen.speakers.tongue import Tongue
from synthgen.speakers.troupe import Troupe, deal_voices

# Speakers are spread out within blocks of this many, so that the cost for each stays the same in any size of run.
BLOCK_SPEAKERS = 384
# How often an accent is led by a voice of its own language, where there is one.
OWN_LANGUAGE_LEAD_SHARE = 0.65


@dataclass(frozen=True)
class Role:
    speaker: Speaker
    tongue: Tongue
    pace: float
    seed: int  # of what stays the same in all of the speaker's takes
    accented: bool


class Cast:
    def __init__(self, voices: Sequence[Voice], recipe: Recipe, embedding_of: EmbeddingOf) -> None:
        self._recipe = recipe
        self._embedding_of = embedding_of
        self._voices = voices
        self._troupes, self.notes = deal_voices(voices, recipe)
        self._dropped: Set[str] = set()
        self._remaining = self._troupes
        self._accents = known_accents(recipe.voices.accent_files)
        self._accent_weights = accent_weights(recipe)
        self._genders: dict[str, float] = recipe.voices.genders.model_dump()
        self._ages: dict[str, float] = recipe.voices.ages.model_dump()
        self._dialects = {
            name: dialects_of(name, self._accents[name], recipe.seed) for name in self._accent_weights if name != NATIVE
        }
        self.unmet_quotas = self._unmet_quotas()
        self._block = lru_cache(maxsize=32)(self._blended_block)

    def tongues(self, other_accents: Sequence[str] = ()) -> list[Tongue]:
        """Every way in which its voices may speak, in its own accents and these."""
        language, seed = self._recipe.lang, self._recipe.seed
        others = [dialects_of(name, self._accents[name], seed) for name in other_accents if name != NATIVE]
        dialects = [None, *chain(*self._dialects.values(), *others)]
        unlike_voices = {Tongue.of(voice, None, language): voice for voice in self._voices}.values()
        return list({Tongue.of(voice, each, language): None for voice in unlike_voices for each in dialects})

    def role(self, split: Split, take: int, understudy: int = 0) -> Role:
        """Take N of every kind has the same speaker, so the voice says nothing about the label."""
        role = self._role_in(self._troupes[split], split, take, understudy)
        if self._dropped.isdisjoint(role.speaker.parents):
            return role
        return self._role_in(self._remaining[split], split, take, understudy)

    def unblended(self) -> dict[Voice, Role]:
        """Each voice of the language, as it is."""
        speaking = [voice for voice in self._voices if voice.speaks(self._recipe.lang)] or self._voices
        return {voice: self._role(Blend((voice,)), NATIVE, "adult", Place(0), Dice(voice.name)) for voice in speaking}

    def drop(self, names: Set[str]) -> None:
        """Only the speakers that these voices are part of change, so that the others' cached takes still serve."""
        self._dropped = names
        remaining = {split: troupe.without(names) for split, troupe in self._troupes.items()}
        self._remaining = {split: troupe for split, troupe in remaining.items() if troupe}
        if len(self._remaining) < len(remaining):
            self._troupes, self.notes = deal_voices([v for v in self._voices if v.name not in names], self._recipe)

    def _unmet_quotas(self) -> list[str]:
        """Only of those that the user set: the defaults ask for whatever there is."""
        settings, genders, notes = self._recipe.voices, {voice.gender for voice in self._voices}, []
        lacking = [name for name, weight in self._genders.items() if weight and genders.isdisjoint({name, None})]
        if lacking and settings.genders != GenderWeights():
            notes.append(f"No voice is {lacking[0]}, so that quota is not met.")
        if NATIVE not in self._accent_weights and all(v.has_own_accent or v.model.reads_letters for v in self._voices):
            notes.append("These voices keep their own accents, so none of those asked for is simulated.")
        return notes

    def _role_in(self, troupe: Troupe, split: Split, take: int, understudy: int) -> Role:
        share = troupe.blend_share
        earlier_blended = math.floor(take * share)
        if math.floor((take + 1) * share) == earlier_blended:
            return self._soloist(troupe, split, take - earlier_blended, understudy)
        block, index = divmod(earlier_blended // self._recipe.voices.takes_per_speaker, BLOCK_SPEAKERS)
        return self._block(troupe, split, block, understudy)[index]

    def _soloist(self, troupe: Troupe, split: Split, number: int, understudy: int) -> Role:
        """A single-speaker voice takes on another accent and age with each take."""
        place = Place(number, self._recipe.seed, "soloist", split, understudy)
        age = place.by_weight("age", self._ages)
        voices = self._of_gender(troupe.soloists, age, place)
        voice = place.by_weight("soloist", {voice: voice.weight for voice in voices})
        dice = Dice(self._recipe.seed, "soloist", split, number)
        return self._role(Blend((voice,)), place.by_weight("accent", self._accent_weights), age, place, dice)

    def _blended_block(self, troupe: Troupe, split: Split, block: int, understudy: int) -> list[Role]:
        recipe = self._recipe
        roles = []
        taken: dict[str, list[Embedding]] = defaultdict(list)
        for number in range(block * BLOCK_SPEAKERS, (block + 1) * BLOCK_SPEAKERS):
            place, dice = Place(number, recipe.seed, split), Dice(recipe.seed, "speaker", split, number, understudy)
            model = place.in_turn("model", list(troupe.leads))
            accent, age = place.by_weight("accent", self._accent_weights), place.by_weight("age", self._ages)
            languages = (
                self._accents[accent].voices if accent != NATIVE and dice.chance(OWN_LANGUAGE_LEAD_SHARE) else ()
            )
            leads = [voice for voice in troupe.parents[model] if voice.accent in languages and not understudy]
            # The gender quota comes before the lead's language.
            suited = self._of_gender([*leads, *troupe.leads[model]], age, place)
            lead = place.in_turn("lead", [voice for voice in suited if voice in leads] or suited, understudy)
            candidates = candidate_blends(lead, troupe.parents[model], recipe.lang, recipe.voices, dice)
            blend = farthest(candidates, taken[model], self._embedding_of)
            taken[model].append(blend.embedding(self._embedding_of))
            roles.append(self._role(blend, accent, age, place, dice))
        return roles

    def _of_gender(self, voices: list[Voice], age: str, place: Place) -> list[Voice]:
        """Children are made from women's voices, which are the nearer."""
        gender = "female" if age == "child" else place.by_weight("gender", self._genders)
        return [voice for voice in voices if voice.gender in (gender, None)] or voices

    def _role(self, blend: Blend, accent: str, age: str, place: Place, dice: Dice) -> Role:
        lead, language = blend.voices[0], self._recipe.lang
        # A real accent is never overlaid with a simulated one.
        as_it_is = accent == NATIVE or lead.has_own_accent or lead.model.reads_letters
        dialect = None if as_it_is else place.in_turn("dialect", self._dialects[accent])
        tongue = Tongue.of(lead, dialect, language)
        parents = tuple(voice.name for voice in blend.voices)
        heard = [voice for voice, weight in zip(blend.voices, blend.weights, strict=True) if weight > 0]
        identity = parents, blend.weights, blend.method, dialect, age
        speaker = Speaker(
            name=f"{lead.model.engine}-{digest(*identity)[:10]}" if parents[1:] else lead.name,
            model=lead.model.name,
            parents=parents,
            weights=blend.weights,
            method=blend.method,
            phoneme_accent=tongue.accent,
            accent=dialect.accent if dialect else _shared([voice.known_accent for voice in heard]),
            gender=None if age == "child" else _shared([voice.gender for voice in heard]),
            age_band=age,
        )
        accented = bool(dialect) or lead.has_own_accent or not lead.speaks(language)
        return Role(speaker, tongue, lead.pace, dice.new_seed(), accented)


def _shared(values: list[str | None]) -> str | None:
    """A blend of unlike parents has no known accent or gender."""
    return values[0] if len(set(values)) == 1 else None
