"""What a recipe will cost, without loading a model. The rates were measured on one AMD EPYC core."""

from synthgen.core.plan import Kind, Split, bare
from synthgen.core.recipe import Recipe
from synthgen.phrases.espeak import pronounce
from synthgen.pipeline.layout import clip_counts
from synthgen.pipeline.scenery import mean_duration_s
from synthgen.speakers.selection import select_voices
from synthgen.speakers.troupe import deal_voices

BYTES_PER_S = 17_500
START_S = 8
SCENE_CPU_S = 0.009
LISTENING_CPU_S_PER_S = 0.04
REPLACED_SHARE = 0.06
PHONEME_S = 0.1
TAKE_MARGIN_S = 0.3
COMMAND_S = 1.0
CONFUSABLES_WITH_MORE_WORDS = 0.55
SENTENCE_S = 3.0


def audio_s(recipe: Recipe) -> float:
    return recipe.clips.total * mean_duration_s(_phonemes(recipe))


def cpu_s(recipe: Recipe) -> float:
    """With no take in the cache."""
    voices = select_voices(recipe.voices, recipe.lang)
    troupes, _ = deal_voices(voices, recipe)
    phrase_s = _phonemes(recipe) * PHONEME_S + TAKE_MARGIN_S
    take_s: dict[Kind, float] = {
        "positive": phrase_s,
        "positive_command": phrase_s + COMMAND_S,
        "confusable": phrase_s + COMMAND_S * CONFUSABLES_WITH_MORE_WORDS,
        "speech": SENTENCE_S,
        "noise": 0,
    }

    def cpu_s_per_s(split: Split, kind: Kind) -> float:
        speaking = troupes[split].cpu_s_per_s
        heard = recipe.checks.recogniser and kind != "speech"
        return (speaking + LISTENING_CPU_S_PER_S) * (1 + REPLACED_SHARE) if heard else speaking

    speaking_cpu_s = sum(
        count / recipe.scenes_per_take * take_s[kind] * cpu_s_per_s(split, kind)
        for split, counts in clip_counts(recipe).items()
        for kind, count in counts.items()
    )
    probe_cpu_s = sum(voice.cpu_s_per_s * phrase_s for voice in voices if voice.speaks(recipe.lang))
    return probe_cpu_s + speaking_cpu_s + recipe.clips.total * SCENE_CPU_S


def _phonemes(recipe: Recipe) -> int:
    return len(bare(pronounce(recipe.phrase, recipe.lang)))
