"""The reports' plots, as SVG."""

import io
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, StrMethodFormatter

from synthgen.comparison.report import Arm, Band
from synthgen.evaluation.report import Curve, Point

REAL_COLOUR, SYNTHETIC_COLOUR = "#1d6fb8", "#d9730d"
SIZE_INCHES = (6.6, 3.6)


def trade_off_plot(curve: Curve, target_an_hour: float, chosen: Point) -> bytes:
    axes = _axes(f"false alarms an hour ({curve.negatives} audio)", f"misses, % ({curve.positives} audio)")
    rates, misses = zip(*((point.false_alarms_an_hour, point.miss_pct) for point in curve.points), strict=True)
    axes.step(rates, misses, where="post", color=REAL_COLOUR if curve.positives == "real" else SYNTHETIC_COLOUR)
    axes.axvline(target_an_hour, color="grey", linestyle=":", label="target")
    axes.plot(chosen.false_alarms_an_hour, chosen.miss_pct, "o", color="black", clip_on=False, label="this threshold")
    # Linear near zero, so that no false alarms at all can be shown.
    axes.set_xscale("symlog", linthresh=min(target_an_hour, 1))
    axes.set(xlim=(0, None), ylim=(0, None))
    return _svg(axes)


def worth_plot(curve: Sequence[Arm], synthetic: Arm) -> bytes:
    axes = _axes("real recordings in train", "misses, %")
    sizes = [arm.real_takes for arm in curve]
    for arms, name, colour in ((curve, "real", REAL_COLOUR), ([synthetic] * len(curve), "synthetic", SYNTHETIC_COLOUR)):
        middle, low, high = ([getattr(arm.misses, key) for arm in arms] for key in ("pct", "low_pct", "high_pct"))
        axes.plot(sizes, middle, "o-" if name == "real" else "-", color=colour, label=name)
        axes.fill_between(sizes, low, high, color=colour, alpha=0.15, linewidth=0)
    axes.set(xscale="log", xticks=sizes, ylim=(0, None))
    return _svg(axes)


def spectrum_plot(bands: Sequence[Band]) -> bytes:
    axes = _axes("frequency, Hz", "share of the power, dB")
    centres_hz = [band.centre_hz for band in bands]
    axes.plot(centres_hz, [band.real_db for band in bands], "o-", color=REAL_COLOUR, label="real")
    axes.plot(centres_hz, [band.synthetic_db for band in bands], "o-", color=SYNTHETIC_COLOUR, label="synthetic")
    axes.set(xscale="log", xticks=[125, 250, 500, 1000, 2000, 4000, 8000])
    return _svg(axes)


def _axes(across: str, up: str) -> Axes:
    axes = Figure(SIZE_INCHES, layout="constrained").add_subplot(xlabel=across, ylabel=up)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    return axes


def _svg(axes: Axes) -> bytes:
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.legend(frameon=False)
    figure = axes.get_figure(root=True)
    assert figure
    figure.savefig(file := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None})
    return file.getvalue()
