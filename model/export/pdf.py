"""A worksheet as a PDF."""

from collections.abc import Iterable
from functools import cache
from typing import Any, BinaryIO
from xml.sax.saxutils import escape

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import cm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.platypus import Flowable, KeepTogether, PageBreak, Paragraph, SimpleDocTemplate

from ..common.errors import UserError
from .sheet import Entry, Sheet, Version, versions_of

_MARGIN = 2 * cm
_TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=17, leading=21, spaceAfter=18)
_NAME = ParagraphStyle("name", fontSize=11.5, leading=16, spaceAfter=22)
_TEXT = ParagraphStyle("text", fontSize=11.5, leading=16, leftIndent=30, bulletFontSize=11.5, spaceAfter=8)
_BLANK = ParagraphStyle("blank", fontSize=11.5, alignment=2, spaceBefore=2 * cm, spaceAfter=16)
_WIDER_FONTS = ("DejaVuSans.ttf", "arial.ttf", "Arial.ttf", "/System/Library/Fonts/Supplemental/Arial Unicode.ttf")


class _Document(SimpleDocTemplate):
    """Each version is handed out by itself, so the page numbers start again at each title."""

    first_page = 1

    def afterFlowable(self, flowable: Flowable) -> None:
        if isinstance(flowable, Paragraph) and flowable.style is _TITLE:
            self.first_page = self.page

    def afterPage(self) -> None:
        self.canv.setFont("Helvetica", 9)
        self.canv.drawCentredString(self.pagesize[0] / 2, _MARGIN / 2, str(self.page - self.first_page + 1))


def write_pdf(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    _marked_up(sheet.heading(""))  # a title that can't be printed is refused before any problem is written
    size = A4 if sheet.paper == "a4" else LETTER
    margins: dict[str, Any] = {f"{side}Margin": _MARGIN for side in ("left", "right", "top", "bottom")}
    document = _Document(output, pagesize=size, title=sheet.heading(""), author="", invariant=1, **margins)
    with versions_of(entries) as versions:
        parts = [_problems(sheet, it) for it in versions] + [_key(sheet, it) for it in versions if sheet.key]
    document.build([it for part in parts for it in (PageBreak(), *part)][1:])


def _problems(sheet: Sheet, version: Version) -> list[Flowable]:
    top = Paragraph(_marked_up(sheet.heading(version.name)), _TITLE)
    return [
        top,
        Paragraph(f"Name: {'_' * 38} Date: {'_' * 16}", _NAME),
        *(
            KeepTogether(
                [Paragraph(_marked_up(it.text), _TEXT, f"{it.number}."), Paragraph(f"Answer: {'_' * 20}", _BLANK)]
            )
            for it in version
        ),
    ]


def _key(sheet: Sheet, version: Version) -> list[Flowable]:
    line = "<b>{}</b>&nbsp; &nbsp; from &nbsp;{}"
    lines = ((line.format(_marked_up(it.answer), _marked_up(it.equations)), f"{it.number}.") for it in version)
    top = Paragraph(_marked_up(f"Answer key: {sheet.heading(version.name)}"), _TITLE)
    return [top, *(Paragraph(text, _TEXT, number) for text, number in lines)]


def _marked_up(text: str) -> str:
    """PDF's own fonts know only Western European letters. For others, one of this computer's fonts is embedded."""
    if not (unusual := [it for it in text if not it.encode("cp1252", errors="ignore")]):
        return escape(text)
    font = _wider_font()
    for character in unusual:
        if font is None or ord(character) not in font.face.charToGlyph:
            raise UserError(f"no font was found to print {character!r} in a PDF; save the sheet as .docx or .html")
    return f'<font name="wider">{escape(text)}</font>'


@cache
def _wider_font() -> TTFont | None:
    for name in _WIDER_FONTS:
        try:
            font = TTFont("wider", name)
        except TTFError:
            continue
        registerFont(font)
        return font
    return None
