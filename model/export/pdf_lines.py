"""Measuring pieces for a PDF, and breaking them into lines. ReportLab's paragraphs can't hold a stacked fraction."""

import re
from dataclasses import dataclass, field

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from .pdf_fonts import runs_of
from .pieces import Bracket, Piece, Power, Root, Stack

# Lengths are shares of the font's size.
_ASCENT = 0.95
_DESCENT = 0.32
_DIGIT_HEIGHT = 0.72
_BAR_HEIGHT = 0.3
_BAR_GAP = 0.17
_PADDING = 0.1
_STACK_SCALE = 0.88
_EXPONENT_SCALE = 0.7
_ROOT_WIDTH = 0.6
_BRACKET_SCALE = 1.8
_STROKE_WIDTH = 0.6  # in points


@dataclass
class Box:
    """Texts and strokes, in points from the left end of the baseline. `top` and `depth` are how far the ink reaches."""

    width: float = 0
    top: float = 0
    depth: float = 0
    texts: list[tuple[float, float, str, str, float]] = field(default_factory=list)  # x, y, text, font, size
    strokes: list[tuple[float, float, float, float]] = field(default_factory=list)

    def place(self, other: "Box", x: float, y: float = 0) -> None:
        for text_x, text_y, text, font, size in other.texts:
            self.texts.append((x + text_x, y + text_y, text, font, size))
        for x1, y1, x2, y2 in other.strokes:
            self.strokes.append((x + x1, y + y1, x + x2, y + y2))
        self.width = max(self.width, x + other.width)
        self.top = max(self.top, y + other.top)
        self.depth = max(self.depth, other.depth - y)

    def append(self, other: "Box") -> None:
        """Places another box at the right end. Text in one font is joined, so that it can be searched and copied."""
        count = len(self.texts)
        self.place(other, x=self.width)
        if 0 < count < len(self.texts):
            x, y, text, font, size = self.texts[count - 1]
            _, next_y, next_text, next_font, next_size = self.texts[count]
            if y == next_y == 0 and (font, size) == (next_font, next_size) and not self.strokes:
                self.texts[count - 1 : count + 1] = [(x, y, text + next_text, font, size)]

    @property
    def height(self) -> float:
        return self.top + self.depth

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        for text_x, text_y, text, font, size in self.texts:
            canvas.setFont(font, size)
            canvas.drawString(x + text_x, y + text_y, text)
        for x1, y1, x2, y2 in self.strokes:
            canvas.setLineWidth(_STROKE_WIDTH)
            canvas.line(x + x1, y + y1, x + x2, y + y2)


@dataclass(frozen=True)
class Font:
    size: float
    is_bold: bool = False

    def scaled(self, scale: float) -> "Font":
        return Font(size=self.size * scale, is_bold=self.is_bold)


def lines_of(spans: list[tuple[list[Piece], Font]], width: float) -> list[Box]:
    """Breaks pieces, each list in its own font, into lines. A line's height includes the space between lines."""
    size = max(font.size for _, font in spans)
    lines = [Box()]
    for space, word in _words(spans, width):
        if lines[-1].width and lines[-1].width + space.width + word.width > width:
            lines.append(Box())
        elif lines[-1].width:
            lines[-1].append(space)
        lines[-1].append(word)
    for line in lines:
        line.top = max(line.top + _BAR_GAP * size, _ASCENT * size)
        line.depth = max(line.depth + _BAR_GAP * size, _DESCENT * size)
    return lines


def box_of(pieces: list[Piece], font: Font) -> Box:
    box = Box()
    for piece in pieces:
        if isinstance(piece, Stack):
            box.append(_text(piece.whole, font))
            box.append(_stack(piece, font))
        elif isinstance(piece, Power):
            box.append(_power(piece, font))
        elif isinstance(piece, Root):
            box.append(_root(piece, font))
        elif isinstance(piece, Bracket):
            box.append(_bracket(piece, font))
        else:
            box.append(_text(piece, font))
    return box


def _words(spans: list[tuple[list[Piece], Font]], width: float) -> list[tuple[Box, Box]]:
    """Returns each run of pieces that stays on one line, after the space before it."""
    words = [(Box(), Box())]
    for pieces, font in spans:
        for piece in pieces:
            parts: list[Piece] = [*re.split("( +)", piece)] if isinstance(piece, str) else [piece]
            for part in parts:
                box = box_of([part], font)
                if isinstance(part, str) and part.startswith(" "):
                    words.append((box, Box()))
                elif isinstance(part, str) and box.width > width:
                    words += [(Box(), _text(character, font)) for character in part]
                elif words[-1][1].width + box.width > width:
                    words.append((Box(), box))
                else:
                    words[-1][1].append(box)
    return words


def _text(text: str, font: Font) -> Box:
    box = Box(top=_DIGIT_HEIGHT * font.size)
    for word in re.split("( )", text):
        for run, name in runs_of(word, is_bold=font.is_bold):
            if run:
                box.append(Box(width=stringWidth(run, name, font.size), texts=[(0, 0, run, name, font.size)]))
    return box


def _stack(stack: Stack, font: Font) -> Box:
    small = font.scaled(_STACK_SCALE)
    numerator = box_of(stack.numerator, small)
    denominator = box_of(stack.denominator, small)
    padding = _PADDING * font.size
    bar = _BAR_HEIGHT * font.size
    gap = _BAR_GAP * font.size
    box = Box(width=max(numerator.width, denominator.width) + 4 * padding)
    box.place(numerator, x=(box.width - numerator.width) / 2, y=bar + gap * 1.3)
    box.place(denominator, x=(box.width - denominator.width) / 2, y=bar - gap - denominator.top)
    box.strokes.append((padding, bar, box.width - padding, bar))
    return box


def _power(power: Power, font: Font) -> Box:
    box = box_of(power.base, font)
    exponent = _text(power.exponent, font.scaled(_EXPONENT_SCALE))
    box.place(exponent, x=box.width, y=box.top - exponent.top * 0.65)
    return box


def _root(root: Root, font: Font) -> Box:
    box = Box()
    sign_width = _ROOT_WIDTH * font.size
    padding = _PADDING * font.size
    box.place(box_of(root.radicand, font), x=sign_width + padding)
    box.width += padding
    box.top += _BAR_GAP * font.size
    hook = _BAR_HEIGHT * font.size
    foot = -box.depth - padding
    corners = [(0, hook * 0.8), (sign_width / 4, hook), (sign_width / 2, foot), (sign_width, box.top)]
    for start, end in zip(corners, [*corners[1:], (box.width, box.top)], strict=True):
        box.strokes.append((*start, *end))
    return box


def _bracket(bracket: Bracket, font: Font) -> Box:
    large = Font(size=font.size * _BRACKET_SCALE)
    drop = -font.size * 0.17  # centres the brackets on a fraction's bar
    box = Box()
    box.place(_text("(", large), x=0, y=drop)
    box.place(box_of(bracket.content, font), x=box.width)
    box.place(_text(")", large), x=box.width, y=drop)
    return box
