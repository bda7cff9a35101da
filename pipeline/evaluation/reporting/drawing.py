"""A problem's Quantity Cell Graph, drawn over its sentence."""

from itertools import accumulate
from pathlib import Path

from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import Arc

from model.common.atomic import atomic_path
from model.common.errors import UserError
from pipeline.common.tables import Row

_INCHES_PER_CHARACTER = 0.1
_FORMATS = (".png", ".svg", ".pdf")


def draw_graph(words: list[str], nodes: list[Row], edges: list[Row], path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UserError(f"--draw must name a file ending in {', '.join(_FORMATS)}, not {path}")
    with atomic_path(path) as scratch:
        graph_figure(words, nodes, edges).savefig(scratch, format=path.suffix[1:].lower(), dpi=120)


def graph_figure(words: list[str], nodes: list[Row], edges: list[Row]) -> Figure:
    """Each quantity's attributes are joined to it above the text, in its colour; quantities are joined below."""
    ends = list(accumulate(len(word) + 2 for word in words))
    centres = [end - (len(word) + 2) / 2 for word, end in zip(words, ends, strict=True)]
    colours = {node["token"]: colormaps["tab10"](node["cell"] % 10) for node in nodes if node["role"] == "quantity"}
    attributes = {node["token"] for node in nodes} - set(colours)
    figure = Figure(figsize=(ends[-1] * _INCHES_PER_CHARACTER, 2.6))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, ends[-1]), ylim=(-0.7, 1.1))
    axes.set_axis_off()
    for at, word in enumerate(words):
        box = {"boxstyle": "round,pad=0.25", "facecolor": colours.get(at, "0.92"), "edgecolor": "none"}
        colour = "white" if at in colours else "black" if at in attributes else "0.45"
        boxed = box if at in colours or at in attributes else None
        axes.text(centres[at], 0, word, ha="center", va="center", family="monospace", color=colour, bbox=boxed)
    for text in axes.texts:
        text.set_parse_math(False)  # $ is money here
    for edge in edges:
        first, second = edge["source"], edge["target"]
        width = centres[second] - centres[first]
        side = 1 if edge["kind"] == "attribute" else -0.6
        centre, height = (centres[first] + width / 2, 0.1 if side > 0 else -0.1), 1.9 * (width / ends[-1]) ** 0.5
        shade = colours.get(first, colours.get(second)) if side > 0 else "0.6"
        axes.add_patch(Arc(centre, width, height * abs(side), angle=0 if side > 0 else 180, theta2=180, color=shade))
    return figure
