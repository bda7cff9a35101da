"""A worksheet as one printable HTML page."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import BinaryIO

import jinja2

from .pieces import Bracket, Piece, Power, Root, Stack
from .sheet import WORKING_SPACES, Entry, Sheet
from .worksheet import ANSWER_LINE, KEY_LINE, MISTAKES_LINE, SHORT_BLANK, versions_of

_PRINTED_AREAS = {"letter": (179.9, 243.4), "a4": (174, 261)}  # inside the margins, in millimetres
_TEMPLATE_PATH = Path(__file__).with_name("sheet.html")


def write_html(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    environment = jinja2.Environment(autoescape=True, trim_blocks=True)
    environment.filters["markup"] = markup_of
    environment.filters["css_text"] = _css_text
    template = environment.from_string(_TEMPLATE_PATH.read_text(encoding="utf-8"))
    with versions_of(entries) as versions:
        parts = template.generate(
            sheet=sheet,
            versions=versions,
            printed_area=_PRINTED_AREAS[sheet.paper],
            space=WORKING_SPACES[sheet.space],
            key_line=KEY_LINE,
            mistakes_line=MISTAKES_LINE,
            answer_line=ANSWER_LINE,
            short_blank=SHORT_BLANK,
        )
        for part in parts:
            output.write(part.encode())


def markup_of(pieces: list[Piece]) -> str:
    """Returns the pieces as MathML among escaped text, which screen readers can speak."""
    markup = ""
    for piece in pieces:
        markup += escape(piece) if isinstance(piece, str) else f"<math>{_mathml([piece])}</math>"
    return markup


def _mathml(pieces: list[Piece]) -> str:
    markup = ""
    for piece in pieces:
        if isinstance(piece, Stack):
            markup += f"<mtext>{escape(piece.whole)}</mtext>" if piece.whole else ""
            markup += f"<mfrac>{_mathml(piece.numerator)}{_mathml(piece.denominator)}</mfrac>"
        elif isinstance(piece, Power):
            markup += f"<msup>{_mathml(piece.base)}{_mathml([piece.exponent])}</msup>"
        elif isinstance(piece, Root):
            markup += f"<msqrt>{_mathml(piece.radicand)}</msqrt>"
        elif isinstance(piece, Bracket):
            markup += f'<mtext class="tall">(</mtext>{_mathml(piece.content)}<mtext class="tall">)</mtext>'
        else:
            markup += f"<mtext>{escape(piece).replace(' ', '&nbsp;')}</mtext>"
    return f"<mrow>{markup}</mrow>"


def _css_text(text: str) -> str:
    """Returns the inside of a CSS string, with every character escaped so that none can end it."""
    return "".join(f"\\{ord(character):06x}" for character in text)
