"""How often what is not the phrase is taken for it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, get_args

from synthgen.core.recipe import Recipe
from synthgen.evaluation.report import Mocks, Separation, Share
from synthgen.evaluation.scored import Scored
from synthgen.evaluation.shares import pct, share_of
from synthgen.evaluation.statistics import separation
from synthgen.phrases.mocks import Pair, Relation, mocks_pairs
from synthgen.phrases.stretches import phonemes_of, words_in
from synthgen.shards.reader import Row

SPARE_PHONEMES = 2

Setting = Literal["cut_out", "running_speech"]
Classes = dict[str, tuple[Setting, Relation]]  # by id


def confusables_accepted(scored: Scored, threshold: float) -> dict[str, Share]:
    confusables = scored.where(kind="confusable")
    kinds = sorted({row["confusable_kind"] for row in confusables.rows} - {None})
    groups = {"all": confusables} | {kind: confusables.where(confusable_kind=kind) for kind in kinds}
    return {kind: share_of(each.rows, each.peaks >= threshold) for kind, each in groups.items() if each}


def mocks_classes(rows: Sequence[Row], recipe: Recipe, progress: bool) -> Classes:
    """A positive is the same by its label. A negative is classed by the nearest of the phrases."""
    phrases = [text for text in (recipe.phrase, *recipe.also) if text]
    transcripts = [(row["id"], row["text"]) for row in rows if row["text"] and not row["label"]]
    if not phrases:
        return {}
    keywords, pairs = {text: phonemes_of(text, recipe.lang) for text in phrases}, defaultdict[str, list[Pair]](list)
    for pair in mocks_pairs(keywords, transcripts, recipe.lang, len(transcripts), progress):
        pairs[pair.id].append(pair)
    nearest = (min(each, key=lambda pair: pair.mocks_distance) for each in pairs.values())
    most_words, most_phonemes = max(len(words_in(text)) for text in phrases), max(map(len, keywords.values()))

    def is_running(pair: Pair) -> bool:
        """Said alone, a near miss of several words may still be nearest in just some of them."""
        is_long = len(words_in(pair.text)) > most_phonemes
        return pair.online and (is_long or len(phonemes_of(pair.text, recipe.lang)) > most_phonemes + SPARE_PHONEMES)

    classes = {pair.id: (_setting(is_running(pair)), pair.relation) for pair in nearest if pair.relation != "same"}
    return {
        row["id"]: (
            _setting(row["kind"] == "positive_command" or len(words_in(row["text"] or "")) > most_words),
            "same",
        )
        for row in rows
        if row["label"]
    } | classes


def mocks_scores(scored: Scored, classes: Classes, threshold: float) -> Iterator[Mocks]:
    def members(setting: Setting, relation: Relation) -> tuple[Scored, Share]:
        own = scored.where(lambda row: classes.get(row["id"]) == (setting, relation))
        return own, share_of(own.rows, own.peaks >= threshold)

    cells = {key: members(*key) for key in product(get_args(Setting), get_args(Relation))}
    for (setting, relation), (own, accepted) in cells.items():
        same, same_accepted = cells[setting, "same"]
        from_same = None
        if relation != "same" and None not in (accepted.pct, same_accepted.pct):
            area, equal_error = separation(same.peaks, own.peaks)
            from_same = Separation(auc=round(area, 4), eer_pct=pct(equal_error))
        if own:
            yield Mocks(setting=setting, relation=relation, accepted=accepted, from_same=from_same)


def _setting(among_other_words: bool) -> Setting:
    return "running_speech" if among_other_words else "cut_out"
