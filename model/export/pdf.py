"""A worksheet as a PDF."""

from collections.abc import Iterable
from functools import cache
from typing import BinaryIO
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import cm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.platypus import Flowable, KeepTogether, PageBreak, Paragraph, SimpleDocTemplate

from ..common.errors import UserError
from .sheet import Entry, Sheet
from .worksheet import ANSWER_LINE, KEY_LINE, NAME_LINE, Version, versions_of

_PAPER_SIZES = {"letter": LETTER, "a4": A4}
_MARGIN = 2 * cm
_TITLE_STYLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=17, leading=21, spaceAfter=18)
_NAME_STYLE = ParagraphStyle("name", fontSize=11.5, leading=16, spaceAfter=22)
_TEXT_STYLE = ParagraphStyle("text", fontSize=11.5, leading=16, leftIndent=30, bulletFontSize=11.5, spaceAfter=8)
_ANSWER_STYLE = ParagraphStyle("blank", fontSize=11.5, alignment=TA_RIGHT, spaceBefore=2 * cm, spaceAfter=16)

_UNICODE_FONT_NAME = "wider"
_UNICODE_FONT_FILES = (
    "DejaVuSans.ttf",
    "arial.ttf",
    "Arial.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
)


class _Document(SimpleDocTemplate):
    """A document whose page numbers start again at each title, since each version is handed out by itself."""

    first_page = 1

    def afterFlowable(self, flowable: Flowable) -> None:
        if isinstance(flowable, Paragraph) and flowable.style is _TITLE_STYLE:
            self.first_page = self.page

    def afterPage(self) -> None:
        page_number = self.page - self.first_page + 1
        page_width, _ = self.pagesize
        self.canv.setFont("Helvetica", size=9)
        self.canv.drawCentredString(x=page_width / 2, y=_MARGIN / 2, text=str(page_number))


def write_pdf(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    title = sheet.heading(version="")
    _marked_up(title)  # a title that can't be printed is refused before any problem is written
    document = _Document(
        output,
        pagesize=_PAPER_SIZES[sheet.paper],
        title=title,
        author="",
        invariant=1,  # no date or random identifier, so the same sheet gives the same bytes
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
    )
    flowables: list[Flowable] = []
    with versions_of(entries) as versions:
        for version in versions:
            if flowables:
                flowables.append(PageBreak())
            flowables.extend(_problems(sheet, version))
        if sheet.key:
            for version in versions:
                flowables.append(PageBreak())
                flowables.extend(_answer_key(sheet, version))
    document.build(flowables)


def _problems(sheet: Sheet, version: Version) -> list[Flowable]:
    flowables: list[Flowable] = [
        Paragraph(_marked_up(sheet.heading(version.name)), style=_TITLE_STYLE),
        Paragraph(NAME_LINE, style=_NAME_STYLE),
    ]
    for item in version:
        problem = Paragraph(_marked_up(item.text), style=_TEXT_STYLE, bulletText=f"{item.number}.")
        answer_line = Paragraph(ANSWER_LINE, style=_ANSWER_STYLE)
        flowables.append(KeepTogether([problem, answer_line]))
    return flowables


def _answer_key(sheet: Sheet, version: Version) -> list[Flowable]:
    title = f"Answer key: {sheet.heading(version.name)}"
    flowables: list[Flowable] = [
        Paragraph(_marked_up(title), style=_TITLE_STYLE),
        Paragraph(KEY_LINE, style=_NAME_STYLE),
    ]
    for item in version:
        line = f"<b>{_marked_up(item.answer)}</b>&nbsp; &nbsp; {_marked_up(item.source)}"
        flowables.append(Paragraph(line, style=_TEXT_STYLE, bulletText=f"{item.number}."))
    return flowables


def _marked_up(text: str) -> str:
    """Returns the text in ReportLab's markup.

    PDF's own fonts know only Western European letters. For others, one of this computer's fonts is embedded.
    """
    unusual_characters = [character for character in text if not _is_western(character)]
    if not unusual_characters:
        return escape(text)
    font = _unicode_font()
    for character in unusual_characters:
        if font is None or ord(character) not in font.face.charToGlyph:
            raise UserError(f"no font was found to print {character!r} in a PDF; save the sheet as .docx or .html")
    return f'<font name="{_UNICODE_FONT_NAME}">{escape(text)}</font>'


def _is_western(character: str) -> bool:
    return bool(character.encode("cp1252", errors="ignore"))


@cache
def _unicode_font() -> TTFont | None:
    """Registers and returns the first of the fonts that is installed."""
    for file_name in _UNICODE_FONT_FILES:
        try:
            font = TTFont(_UNICODE_FONT_NAME, file_name)
        except TTFError:
            continue
        registerFont(font)
        return font
    return None
