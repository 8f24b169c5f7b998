"""What the user and the card are told of one `add`."""

from synthgen.core.errors import SynthgenError
from synthgen.core.plan import Split
from synthgen.intake.collector import Collector, Intake
from synthgen.intake.dealer import Dealer
from synthgen.intake.entry import Listing
from synthgen.shards.manifest import Added


def account_of(collector: Collector, listing: Listing, dealer: Dealer, batch: Added, forced: Split | None) -> Intake:
    """Also puts on the batch the notes that its card needs. Refuses a source that gave nothing."""
    intake = collector.intake
    intake.skipped += listing.skipped
    if not intake.new_clips and not intake.duplicates:
        example = "".join(f" For example, {each.name!r}: {each.cause}." for each in intake.skipped[:1])
        raise SynthgenError(
            f"Nothing in {batch.source!r} can be added.{example or ' It has no recording of the phrase.'}"
        )
    placed = f"to {forced}, as asked" if forced else "to train unless their metadata says otherwise"
    why_unsearched = "there was no transcript or recogniser" if batch.recipe.phrase else "none was given"
    counted = {
        f"with no speaker, which are not split by speaker and go {placed}": collector.speakerless,
        f"that were not searched for the phrase, since {why_unsearched}": collector.unsearched,
        "in which the phrase could not be placed, so that exports leave them out": collector.unplaced,
    }
    batch.notes += [f"Clips of {batch.source!r} {what}: {number:,}." for what, number in counted.items() if number]
    if dealer.moved and intake.new_clips:
        batch.notes.append(f"Speakers of {batch.source!r} are in two splits, as asked, such as {min(dealer.moved)!r}.")
    intake.notes = [*listing.notes, *batch.notes]
    if not batch.recipe.phrase:
        intake.notes.append(
            "Nothing was checked for a phrase. For that, `synthgen remove` this and add it with --phrase."
        )
    elif intake.duplicates and not intake.new_clips:
        intake.notes.append("What is already there is not labelled again. For that, `synthgen remove` it first.")
    if collector.speakerless and listing.unused_columns:
        unused = ", ".join(sorted(listing.unused_columns))
        intake.notes.append(f"If one of the unused columns ({unused}) names the speaker, give --column speaker=NAME.")
    return intake
