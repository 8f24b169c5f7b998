"""The scene of each clip. Nothing here knows the clip's kind, so nothing here can tell its label."""

from collections.abc import Callable
from itertools import chain
from statistics import fmean

from synthgen.acoustics import background, responses
from synthgen.acoustics.devices import draw_device
from synthgen.acoustics.recordings import by_room, by_subfolder, import_folder
from synthgen.acoustics.rooms import draw_room, resolve_presets
from synthgen.core.audio import Samples
from synthgen.core.plan import Noise, Recording, Scene, SimulatedRoom, Split, Utterance
from synthgen.core.recipe import NoiseWeights, Recipe
from synthgen.core.seeds import Dice, digest
from synthgen.core.splits import FEWEST_TO_DEAL, borrowing_note, deal
from synthgen.phrases.wake_phrase import WakePhrase

# A detector's 2 s window always fits before the phrase's end, and a command after it.
PHRASE_END_S = (2.2, 2.8)
TAIL_S = (1.4, 2.0)
# A long phrase ends later in every clip alike, since moving only the takes that do not fit would mark them.
SLOW_PHONEME_S = 0.13
LEAD_IN_S = 1.0
TALKERS = {"talker": 1, "babble": 5}
TALKER_TAKES: dict[Split, int] = {"train": 48, "validation": 6, "test": 6}


def _delay_s(phrase_phonemes: int) -> float:
    return max(0, phrase_phonemes * SLOW_PHONEME_S + LEAD_IN_S - PHRASE_END_S[0])


def mean_duration_s(phrase_phonemes: int) -> float:
    return fmean(PHRASE_END_S) + _delay_s(phrase_phonemes) + fmean(TAIL_S)


class Scenery:
    def __init__(
        self,
        recipe: Recipe,
        phrase_phonemes: int,
        general_speech: Callable[[Split, int], Utterance] | None,
        progress: bool,
    ) -> None:
        self._recipe = recipe
        self._general_speech = general_speech
        self._progress = progress
        self._delay_s = _delay_s(phrase_phonemes)
        self._noise_weights: dict[str, float] = recipe.noise.kinds.model_dump()
        self.notes: list[str] = []
        self._room_numbers = deal(range(recipe.rooms.count), recipe.splits)
        self._measured_rooms = self._dealt(recipe.rooms.folder, responses.ROLE, responses.tidy_measured, "rooms")
        self._recorded_noise = self._dealt(
            recipe.noise.folder, background.ROLE, background.tidy_recorded, "noise files"
        )

    def scene(self, split: Split, dice: Dice) -> Scene:
        phrase_end_s = round(dice.between(*PHRASE_END_S) + self._delay_s, 3)
        return Scene(
            room=self._room(split, dice),
            noise=self._noise(split, dice),
            device=draw_device(self._recipe.devices, dice),
            snr_db=dice.between(*self._recipe.noise.snr_db),
            level_dbfs=dice.between(*self._recipe.devices.level_dbfs),
            phrase_end_s=phrase_end_s,
            duration_s=round(phrase_end_s + dice.between(*TAIL_S), 3),
            position=dice.between(0, 1),
        )

    def _room(self, split: Split, dice: Dice) -> SimulatedRoom | Recording | None:
        settings = self._recipe.rooms
        if dice.chance(settings.dry_share):
            return None
        if self._measured_rooms:
            return dice.choice(self._measured_rooms[split])
        number = dice.choice(self._room_numbers[split])
        return draw_room(number, settings.presets, settings.distance_m, Dice(self._recipe.seed, "room", number))

    def _noise(self, split: Split, dice: Dice) -> Noise:
        if self._recorded_noise and dice.chance(self._recipe.noise.folder_share):
            return Noise("recording", dice.new_seed(), recording=dice.choice(self._recorded_noise[split]))
        kind = dice.weighted(self._noise_weights)
        takes = dice.sample(range(TALKER_TAKES[split]), TALKERS.get(kind, 0))
        talkers = tuple(self._general_speech(split, take) for take in takes) if self._general_speech else ()
        return Noise(kind, dice.new_seed(), talkers=talkers)

    def _dealt(
        self, folder: str | None, role: str, tidy: Callable[[Samples], Samples], what: str
    ) -> dict[Split, list[Recording]]:
        if folder is None:
            return {}
        recordings = import_folder(folder, role, tidy, self._progress)
        groups = by_room(recordings) if role == responses.ROLE else by_subfolder(recordings)
        # A few subfolders of noise are categories, not places.
        if role == background.ROLE and len(groups) < FEWEST_TO_DEAL:
            groups = [[recording] for recording in recordings]
        dealt = deal(sorted(groups, key=lambda group: digest(self._recipe.seed, group[0].name)), self._recipe.splits)
        self.notes += borrowing_note(dealt, self._recipe.splits, what)
        return {split: list(chain(*(groups or dealt["train"]))) for split, groups in dealt.items()}


def scenery_without_talkers(recipe: Recipe, progress: bool) -> Scenery:
    """For real recordings, which are added with no speech model at hand."""
    kinds = recipe.noise.kinds.model_dump() | dict.fromkeys(TALKERS, 0)
    weights = NoiseWeights(**kinds if any(kinds.values()) else dict.fromkeys(TALKERS, 0))
    quiet = recipe.model_copy(update={"noise": recipe.noise.model_copy(update={"kinds": weights})})
    rooms = quiet.rooms.model_copy(update={"presets": resolve_presets(quiet.rooms.presets)})
    phonemes = WakePhrase(recipe).most_phonemes if recipe.phrase else 0
    return Scenery(quiet.model_copy(update={"rooms": rooms}), phonemes, None, progress)
