"""`synthgen brief`."""

from collections.abc import Sequence
from typing import Unpack

from synthgen.core.errors import SynthgenError
from synthgen.core.files import StrPath, local_path, whole_or_absent_folder, write_text
from synthgen.core.targets import FALSE_ALARMS_AN_HOUR
from synthgen.intake.briefing import sittings, usual_speakers
from synthgen.reports.brief import metadata_template, plan_text, prompt_sheets
from synthgen.workflows.request import PhraseOptions, resolve_phrases

MAX_SPEAKERS = 10_000


def brief(
    phrase: str | None = None,
    out: StrPath | None = None,
    *,
    speakers: int | None = None,
    accents: Sequence[str] = (),
    false_alarms: float = FALSE_ALARMS_AN_HOUR,
    progress: bool = True,
    **options: Unpack[PhraseOptions],
) -> str:
    """A plan for recording real people, in Markdown. With `out`, also write its prompt sheets and metadata there."""
    names = list(dict.fromkeys(filter(None, map(str.strip, [accents] if isinstance(accents, str) else accents))))
    count = usual_speakers(names) if speakers is None else speakers
    if not 1 <= count <= MAX_SPEAKERS:
        raise SynthgenError(f"--speakers must be from 1 to {MAX_SPEAKERS:,}, not {count}.")
    recipe = resolve_phrases(phrase, options)
    planned = sittings(recipe, count, names, progress)
    plan = plan_text(recipe.phrase, planned, false_alarms)
    if out is not None:
        with whole_or_absent_folder(local_path(out)) as folder:
            write_text(folder / "plan.md", plan)
            write_text(folder / "prompts.html", prompt_sheets(recipe.phrase, planned))
            write_text(folder / "metadata.csv", metadata_template(planned))
    return plan
