"""One self-contained page of clips to listen to."""

from base64 import b64encode
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader

from synthgen.core.audio import decode_flac
from synthgen.core.clip import Reject
from synthgen.reports.spectrogram import spectrogram_jpeg
from synthgen.shards.reader import Row

HEADINGS = {
    "positive": "The phrase",
    "positive_command": "The phrase, then a command",
    "confusable": "Confusables",
    "speech": "General speech",
    "noise": "Noise alone",
}


def listening_page(phrase: str, ipa: str, rows: Sequence[Row], rejects: Sequence[Reject]) -> str:
    environment = Environment(loader=PackageLoader("synthgen.reports", "."), autoescape=True, trim_blocks=True)
    environment.filters["base64"] = lambda content: b64encode(content).decode()
    environment.filters["spectrogram"] = lambda flac: spectrogram_jpeg(decode_flac(flac))
    sections = [(kind, heading, [row for row in rows if row["kind"] == kind]) for kind, heading in HEADINGS.items()]
    template = environment.get_template("listening.html.jinja")
    return template.render(phrase=phrase, ipa=ipa, sections=[each for each in sections if each[2]], rejects=rejects)
