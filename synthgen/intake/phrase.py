"""Giving a dataset of real recordings its phrase."""

import json
from collections import Counter
from collections.abc import Sequence

from synthgen.core.errors import SynthgenError
from synthgen.core.plan import Kind
from synthgen.core.recipe import Recipe
from synthgen.core.store import Location
from synthgen.intake.entry import Listing
from synthgen.phrases.text import normalise
from synthgen.phrases.wake_phrase import WakePhrase
from synthgen.shards.manifest import Added, Manifest
from synthgen.shards.reader import stored_rows

AGREEING_SHARE = 0.8


def phrase_of_positives(listing: Listing, kind: Kind | None) -> str | None:
    """The words that nearly all of their transcripts give."""
    if not isinstance(listing.entries, Sequence):
        return None
    positives = (each.details for each in listing.entries if (each.details.kind or kind) == "positive")
    texts = Counter(normalise(each.text) for each in positives if each.text)
    if not texts:
        return None
    ((text, count),) = texts.most_common(1)
    if count < AGREEING_SHARE * texts.total():
        raise SynthgenError(f"The positives have {len(texts):,} different transcripts. Say which with --phrase.")
    return text


def refuse_other_phrase(folder: Location, manifest: Manifest, recipe: Recipe) -> None:
    """Real rows were labelled for one phrase, or for none, and are never labelled again."""
    if (stored := manifest.recipe).phrase and (stored.phrase, stored.lang) != (recipe.phrase, recipe.lang):
        old, new = (each.lang if stored.phrase == recipe.phrase else repr(each.phrase) for each in (stored, recipe))
        raise SynthgenError(f"{folder} holds a dataset for {old}, not {new}. Use another folder.")
    if recipe.phrase and _said(stored) != _said(recipe):
        for batch in manifest.added:
            _refuse_if_said(folder, manifest, batch, WakePhrase(recipe))


def _said(recipe: Recipe) -> object:
    return recipe.phrase, recipe.also, recipe.pronunciations


def _refuse_if_said(folder: Location, manifest: Manifest, batch: Added, phrase: WakePhrase) -> None:
    rows = stored_rows(manifest.with_batches([batch]).shard_paths(folder), ["label", "text", "spec"])
    texts = (text for row in rows if not row["label"] for text in (row["text"], json.loads(row["spec"])["heard"]))
    if any(phrase.said_in(list(filter(None, texts)))):
        raise SynthgenError(
            f"The negatives from {batch.source!r} hold {' or '.join(map(repr, phrase.texts))}. "
            "`synthgen remove` that source, and add it again afterwards."
        )
