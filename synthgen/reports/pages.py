"""Self-contained HTML: pictures and sound are in the page, and users' text stays text."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader

from synthgen.core.audio import decode_flac
from synthgen.reports.spectrogram import spectrogram_jpeg


def page(template: str, **values: object) -> str:
    environment = Environment(loader=PackageLoader("synthgen.reports", "."), autoescape=True, trim_blocks=True)
    environment.filters["base64"] = lambda content: b64encode(content).decode()
    environment.filters["spectrogram"] = lambda flac: spectrogram_jpeg(decode_flac(flac))
    return environment.get_template(f"{template}.html.jinja").render(values)
