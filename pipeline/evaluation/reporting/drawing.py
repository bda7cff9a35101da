"""A problem's Quantity Cell Graph, drawn over its text. Horizontal positions are counted in characters."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Arc
from matplotlib.typing import ColorType

from model.common.atomic import atomic_path
from model.common.errors import UserError
from pipeline.common.tables import Row

_FORMATS = (".png", ".svg", ".pdf")
_DOTS_PER_INCH = 120
_INCHES_PER_CHARACTER = 0.1
_HEIGHT_INCHES = 2.6
_WORD_GAP = 2

# The words lie at height 0.
_HEIGHT_RANGE = (-0.7, 1.1)
_ARC_CLEARANCE = 0.1
_LONGEST_ARC_HEIGHT = 1.9  # of the whole ellipse, for an arc as wide as the text
_LOWER_ARC_SCALE = 0.6

_CELL_COLOURS = colormaps["tab10"]
_LIGHT_GREY = "0.92"
_GREY = "0.6"
_DARK_GREY = "0.45"


def draw_graph(words: list[str], nodes: list[Row], edges: list[Row], path: Path) -> None:
    """Save the drawing in the format that the path's suffix names."""
    suffix = path.suffix.lower()
    if suffix not in _FORMATS:
        raise UserError(f"--draw must name a file ending in {', '.join(_FORMATS)}, not {path}")
    figure = graph_figure(words, nodes=nodes, edges=edges)
    with atomic_path(path) as scratch:
        figure.savefig(scratch, format=suffix.removeprefix("."), dpi=_DOTS_PER_INCH)


def graph_figure(words: list[str], nodes: list[Row], edges: list[Row]) -> Figure:
    """Draw the words in a line. Arcs above join a quantity to its attributes, and arcs below join quantities."""
    centres = []
    text_width = 0
    for word in words:
        word_width = len(word) + _WORD_GAP
        centres.append(text_width + word_width / 2)
        text_width += word_width

    quantity_colours: dict[int, ColorType] = {}
    attributes = set()
    for node in nodes:
        if node["role"] == "quantity":
            quantity_colours[node["token"]] = _CELL_COLOURS(node["cell"] % _CELL_COLOURS.N)
        else:
            attributes.add(node["token"])

    figure = Figure(figsize=(text_width * _INCHES_PER_CHARACTER, _HEIGHT_INCHES))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, text_width), ylim=_HEIGHT_RANGE)
    axes.set_axis_off()
    for token, (word, centre) in enumerate(zip(words, centres, strict=True)):
        if token in quantity_colours:
            _draw_word(axes, word, centre=centre, colour="white", background=quantity_colours[token])
        elif token in attributes:
            _draw_word(axes, word, centre=centre, colour="black", background=_LIGHT_GREY)
        else:
            _draw_word(axes, word, centre=centre, colour=_DARK_GREY, background=None)
    for edge in edges:
        axes.add_patch(_arc(edge, centres=centres, text_width=text_width, quantity_colours=quantity_colours))
    return figure


def _draw_word(axes: Axes, word: str, centre: float, colour: ColorType, background: ColorType | None) -> None:
    box = None
    if background is not None:
        box = {"boxstyle": "round,pad=0.25", "facecolor": background, "edgecolor": "none"}
    text = axes.text(x=centre, y=0, s=word, ha="center", va="center", family="monospace", color=colour, bbox=box)
    text.set_parse_math(False)  # $ is money here


def _arc(edge: Row, centres: list[float], text_width: int, quantity_colours: Mapping[int, ColorType]) -> Arc:
    """Return the edge as half an ellipse. A longer edge is taller, so that it clears the edges within it."""
    source = edge["source"]
    target = edge["target"]
    width = centres[target] - centres[source]
    middle = centres[source] + width / 2
    height = _LONGEST_ARC_HEIGHT * (width / text_width) ** 0.5

    if edge["kind"] == "attribute":
        quantity = source if source in quantity_colours else target
        colour = quantity_colours.get(quantity)
        return Arc(xy=(middle, _ARC_CLEARANCE), width=width, height=height, theta2=180, color=colour)
    height *= _LOWER_ARC_SCALE
    return Arc(xy=(middle, -_ARC_CLEARANCE), width=width, height=height, angle=180, theta2=180, color=_GREY)
