"""Pieces in a Word paragraph. Fractions, powers and roots are equations (OMML), which Word's editor can change."""

import re

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.text.paragraph import Paragraph

from .pieces import Bracket, Piece, Power, Root, Stack

_PLAIN_FORMULA = re.compile(r"(?:[0-9. +−×π]|[a-zA-Z](?![a-zA-Z]))+")


def add_pieces(paragraph: Paragraph, pieces: list[Piece], is_bold: bool = False) -> None:
    for piece in pieces:
        if isinstance(piece, str):
            run = paragraph.add_run(piece)
            if is_bold:
                run.bold = True
        else:
            paragraph._p.append(_part("oMath", [piece]))


def _equation(piece: Piece) -> BaseOxmlElement:
    if isinstance(piece, Stack):
        return _element("f", _part("num", piece.numerator), _part("den", piece.denominator))
    if isinstance(piece, Power):
        return _element("sSup", _part("e", piece.base), _part("sup", [piece.exponent]))
    if isinstance(piece, Root):
        hidden_degree = _element("degHide")
        hidden_degree.set(qn("m:val"), "1")
        return _element("rad", _element("radPr", hidden_degree), _element("deg"), _part("e", piece.radicand))
    if isinstance(piece, Bracket):
        return _element("d", _part("e", piece.content))
    return _text(piece)


def _text(text: str) -> BaseOxmlElement:
    """Returns an upright run. Words and signs are marked as text, or LibreOffice would take `%` for a command."""
    style = _element("nor")
    if _PLAIN_FORMULA.fullmatch(text):
        style = _element("sty")
        style.set(qn("m:val"), "p")
    content = _element("t")
    content.text = text
    content.set(qn("xml:space"), "preserve")
    return _element("r", _element("rPr", style), content)


def _part(tag: str, pieces: list[Piece]) -> BaseOxmlElement:
    part = _element(tag)
    for piece in pieces:
        if isinstance(piece, Stack) and piece.whole:
            part.append(_text(piece.whole))
        part.append(_equation(piece))
    return part


def _element(tag: str, *children: BaseOxmlElement) -> BaseOxmlElement:
    element = OxmlElement(f"m:{tag}")
    element.extend(children)
    return element
