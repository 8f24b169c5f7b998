"""One self-contained page of clips to listen to."""

from collections.abc import Sequence

from synthgen.core.clip import Reject
from synthgen.reports.pages import page
from synthgen.shards.reader import Row

HEADINGS = {
    "positive": "The phrase",
    "positive_command": "The phrase, then a command",
    "confusable": "Confusables",
    "speech": "General speech",
    "noise": "Noise alone",
}


def listening_page(phrase: str, ipa: str, rows: Sequence[Row], rejects: Sequence[Reject]) -> str:
    sections = [(kind, heading, [row for row in rows if row["kind"] == kind]) for kind, heading in HEADINGS.items()]
    return page("listening", phrase=phrase, ipa=ipa, sections=[each for each in sections if each[2]], rejects=rejects)
