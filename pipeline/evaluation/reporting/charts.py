"""Line charts and heat maps, and putting a figure inside a page."""

import base64
import io
from collections.abc import Mapping
from dataclasses import dataclass

import matplotlib
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from torch import Tensor

# Values by epoch, for each line's name.
Lines = Mapping[str, "pd.Series[float]"]

_DEFAULT_COLOURS = 10  # after this many lines, matplotlib's colours repeat
# Sizes are in inches.
_LINE_CHART_SIZE = (4.4, 3)
_CELL_SIZE = 0.3
_COLOUR_BAR_GAP = 0.15
_COLOUR_BAR_WIDTH = 0.12


@dataclass(frozen=True)
class Picture:
    title: str
    data_url: str


def as_picture(title: str, figure: Figure) -> Picture:
    """Render a figure as SVG, for a page that needs no other file. The same figure always gives the same bytes."""
    svg = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "disk-mwp"}):
        figure.savefig(svg, format="svg", bbox_inches="tight", metadata={"Date": None})
    encoded = base64.b64encode(svg.getvalue()).decode()
    return Picture(title=title, data_url=f"data:image/svg+xml;base64,{encoded}")


def line_chart(lines: Lines, title: str) -> Figure:
    figure = Figure(figsize=_LINE_CHART_SIZE)
    axes = figure.add_subplot(title=title, xlabel="epoch")
    for index, (name, line) in enumerate(lines.items()):
        style = "-" if index < _DEFAULT_COLOURS else "--"
        axes.plot(line.index, line, label=name, marker=".", linestyle=style)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.spines[["top", "right"]].set_visible(False)
    if len(lines) > 1:
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small")
    return figure


def heat_map(values: Tensor, rows: list[str], columns: list[str]) -> Figure:
    """Draw `values` (rows, columns) as labelled square cells, with a colour bar on their right."""
    width = _CELL_SIZE * len(columns)
    height = _CELL_SIZE * len(rows)
    figure = Figure(figsize=(width, height))
    axes = figure.add_axes((0, 0, 1, 1))
    mesh = axes.pcolormesh(values.numpy(), cmap="Blues", edgecolors="white", linewidth=0.5)

    # Without parse_math=False, matplotlib takes the $ of money for the start of a formula.
    axes.set_xticks(_cell_centres(columns), columns, rotation=55, ha="right", rotation_mode="anchor", parse_math=False)
    axes.set_yticks(_cell_centres(rows), rows, parse_math=False)
    axes.invert_yaxis()

    bar_axes = axes.inset_axes((1 + _COLOUR_BAR_GAP / width, 0, _COLOUR_BAR_WIDTH / width, 1))
    extremes = [values.min().item(), values.max().item()]
    figure.colorbar(mesh, cax=bar_axes, ticks=extremes, format="%.2f")
    return figure


def _cell_centres(labels: list[str]) -> list[float]:
    return [index + 0.5 for index in range(len(labels))]
