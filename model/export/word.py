"""A worksheet as a Word document."""

from collections.abc import Iterable
from typing import BinaryIO

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm, Inches, Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.text.paragraph import Paragraph

from .sheet import Entry, Sheet
from .worksheet import ANSWER_LINE, KEY_LINE, NAME_LINE, Version, versions_of

_PAPER_SIZES = {"letter": (Inches(8.5), Inches(11)), "a4": (Mm(210), Mm(297))}
_MARGIN = Cm(2)
_NUMBER_WIDTH = Cm(1.1)
_WORKING_SPACE = Cm(2)
_BLACK = RGBColor(0, 0, 0)


def write_word(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    document = docx.Document()
    _set_up_page(document, sheet)
    heading_style = _set_up_styles(document)
    end = document.add_paragraph()  # inserting before it takes constant time, and appending does not
    with versions_of(entries) as versions:
        for version in versions:
            end.insert_paragraph_before(sheet.heading(version.name), style=heading_style)
            _insert_problems(version, end)
        if sheet.key:
            for version in versions:
                end.insert_paragraph_before(f"Answer key: {sheet.heading(version.name)}", style=heading_style)
                _insert_answers(version, end)
    document.element.body.remove(end._element)
    document.save(output)


def _set_up_page(document: Document, sheet: Sheet) -> None:
    properties = document.core_properties
    properties.title = sheet.heading(version="")
    properties.author = ""
    properties.comments = ""

    section = document.sections[0]
    section.page_width, section.page_height = _PAPER_SIZES[sheet.paper]
    section.left_margin = _MARGIN
    section.right_margin = _MARGIN
    section.top_margin = _MARGIN
    section.bottom_margin = _MARGIN


def _set_up_styles(document: Document) -> ParagraphStyle:
    """Sets the fonts, and returns the style of a heading, which starts a new page."""
    normal = document.styles["Normal"]
    normal.font.name = "Arial"
    normal.font.size = Pt(11)

    heading = document.styles["Heading 1"]
    heading.font.size = Pt(17)
    heading.font.color.rgb = _BLACK
    heading.paragraph_format.page_break_before = True
    heading.paragraph_format.space_after = Pt(18)
    return heading


def _insert_problems(version: Version, end: Paragraph) -> None:
    name_line = end.insert_paragraph_before(NAME_LINE)
    name_line.paragraph_format.space_after = Pt(22)
    for item in version:
        problem = _insert_numbered(item.number, end)
        problem.add_run(item.text)
        problem.paragraph_format.keep_with_next = True
        answer_line = end.insert_paragraph_before(ANSWER_LINE)
        answer_line.paragraph_format.space_before = _WORKING_SPACE
        answer_line.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT


def _insert_answers(version: Version, end: Paragraph) -> None:
    end.insert_paragraph_before(KEY_LINE)
    for item in version:
        paragraph = _insert_numbered(item.number, end)
        paragraph.add_run(item.answer).bold = True
        paragraph.add_run(f"    {item.source}")


def _insert_numbered(number: int, end: Paragraph) -> Paragraph:
    """Inserts and returns a paragraph whose number hangs to the left of its text."""
    paragraph = end.insert_paragraph_before(f"{number}.\t")
    layout = paragraph.paragraph_format
    layout.left_indent = _NUMBER_WIDTH
    layout.first_line_indent = Cm(-_NUMBER_WIDTH.cm)
    layout.keep_together = True
    return paragraph
