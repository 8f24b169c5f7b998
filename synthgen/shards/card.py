"""The dataset card. It is written last, so a current card marks a finished dataset."""

import re
from collections import defaultdict

import yaml
from jinja2 import Environment, PackageLoader

from synthgen.core import store
from synthgen.core.plan import KINDS, SPLITS
from synthgen.core.recipe import Recipe
from synthgen.core.recipe_file import RECIPE_FILE, recipe_yaml
from synthgen.core.store import Location
from synthgen.shards.contents import Contents, read_contents
from synthgen.shards.manifest import Added, Generated, Manifest, ToppedUp
from synthgen.shards.reader import stored_rows

CARD_FILE = "README.md"


def card_is_current(folder: Location, contents: Contents) -> bool:
    card = folder / CARD_FILE
    return not contents.missing and store.exists(card) and contents.fingerprint.encode() in store.read(card)


def write_recipe(folder: Location, recipe: Recipe) -> None:
    store.write(folder / RECIPE_FILE, recipe_yaml(recipe).encode())


def card_text(folder: Location, manifest: Manifest, contents: Contents) -> str:
    recipe = manifest.recipe
    # An empty split would stop the whole dataset from loading.
    splits = [split for split in SPLITS if split in contents.clips]
    config = {
        "config_name": "default",
        # `load_dataset` keys its cache on the config, not on the shards.
        "description": f"synthgen format {manifest.format_version}, content {contents.fingerprint}",
        # By batch, so that one that is being added stays unseen until it is whole.
        "data_files": [
            {
                "split": split,
                "path": [each.shard_name(split, "*") for each in manifest.batches if each.shards.get(split)],
            }
            for split in splits
        ],
    }
    header = {
        "pretty_name": f"Wake phrase: {recipe.phrase or 'not given'}",
        "language": [recipe.lang.split("-")[0]],
        "task_categories": ["audio-classification"],
        "tags": ["keyword-spotting", "wake-word", *["synthetic"] * bool(manifest.generated), "synthgen"],
        "configs": [config],
    }
    whole = {split: set(manifest.shard_paths(folder, split)) - set(contents.missing) for split in splits}
    speakers = {
        split: {row["speaker"] for row in stored_rows([*whole[split]], ["speaker"])} - {None} for split in splits
    }
    by_source: dict[str, list[Added]] = defaultdict(list)
    for batch in manifest.added:
        by_source[batch.source].append(batch)
    spoken: list[Generated | ToppedUp] = [*manifest.generated, *manifest.topped_up]
    environment = Environment(
        loader=PackageLoader("synthgen.shards", "."), trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters["literal"] = markdown_literal
    return environment.get_template("card.md.jinja").render(
        header=yaml.safe_dump(header, sort_keys=False, allow_unicode=True),
        manifest=manifest,
        contents=contents,
        splits=splits,
        kinds=KINDS,
        speakers=speakers,
        rejected_by_voice=sorted(contents.rejected_by_voice.items(), key=lambda row: (-row[1].total(), row[0])),
        sources={source.name: source for batch in spoken for source in batch.sources}.values(),
        recordings=[
            (
                name,
                read_contents(folder, manifest.with_batches(batches)),
                sorted({each for b in batches for each in b.licences}),
            )
            for name, batches in by_source.items()
        ],
        notes=dict.fromkeys(note for batch in manifest.batches for note in batch.notes),
        recipe_yaml=recipe_yaml(recipe),
    )


def markdown_literal(text: str) -> str:
    """Text that Markdown shows as it is."""
    return re.sub(r"[\\`*\[\]<>|&@#~$!]|(?<![^\W_])_", r"\\\g<0>", " ".join(text.split()))
