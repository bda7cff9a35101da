"""The report's pictures."""

import base64
import io
from collections.abc import Mapping

import matplotlib
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from torch import Tensor

_CELL_INCHES = 0.3


def embedded(figure: Figure) -> str:
    """As a data URL. The same figure always gives the same bytes."""
    drawing = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "disk-mwp"}):
        figure.savefig(drawing, format="svg", bbox_inches="tight", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(drawing.getvalue()).decode()}"


def curves(lines: Mapping[str, "pd.Series[float]"], title: str) -> Figure:
    """Each line is indexed by epoch."""
    figure = Figure(figsize=(4.4, 3))
    axes = figure.add_subplot(title=title, xlabel="epoch")
    for at, (name, line) in enumerate(lines.items()):
        axes.plot(line.index, line, label=name, marker=".", linestyle="-" if at < 10 else "--")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.spines[["top", "right"]].set_visible(False)
    if len(lines) > 1:
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small")
    return figure


def heat_map(values: Tensor, rows: list[str], columns: list[str]) -> Figure:
    height, width = _CELL_INCHES * len(rows), _CELL_INCHES * len(columns)
    figure = Figure(figsize=(width, height))
    axes = figure.add_axes((0, 0, 1, 1))
    mesh = axes.pcolormesh(values.numpy(), cmap="Blues", edgecolors="white", linewidth=0.5)
    ticks = [[at + 0.5 for at in range(len(names))] for names in (columns, rows)]
    axes.set_xticks(ticks[0], columns, rotation=55, ha="right", rotation_mode="anchor", parse_math=False)
    axes.set_yticks(ticks[1], rows, parse_math=False)
    axes.invert_yaxis()
    ends = [values.min().item(), values.max().item()]
    figure.colorbar(mesh, axes.inset_axes((1 + 0.15 / width, 0, 0.12 / width, 1)), ticks=ends, format="%.2f")
    return figure
