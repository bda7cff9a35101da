"""A worksheet as a Word document."""

from collections.abc import Iterable
from typing import BinaryIO

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm, Inches, Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.text.paragraph import Paragraph

from .sheet import Entry, Sheet, versions_of

_PAPERS = {"letter": (Inches(8.5), Inches(11)), "a4": (Mm(210), Mm(297))}


def write_word(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    document = docx.Document()
    properties, section = document.core_properties, document.sections[0]
    properties.title, properties.author, properties.comments = sheet.heading(""), "", ""
    section.page_width, section.page_height = _PAPERS[sheet.paper]
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(2)
    normal, heading = document.styles["Normal"], document.styles["Heading 1"]
    normal.font.name, normal.font.size = "Arial", Pt(11)
    heading.font.size, heading.font.color.rgb = Pt(17), RGBColor(0, 0, 0)
    heading.paragraph_format.page_break_before, heading.paragraph_format.space_after = True, Pt(18)
    end = document.add_paragraph()  # inserting before it takes constant time, and appending does not

    def add(text: str, style: ParagraphStyle | None = None) -> Paragraph:
        return end.insert_paragraph_before(text, style)

    def numbered(number: int) -> Paragraph:
        paragraph = add(f"{number}.\t")
        layout = paragraph.paragraph_format
        layout.left_indent, layout.first_line_indent, layout.keep_together = Cm(1.1), Cm(-1.1), True
        return paragraph

    with versions_of(entries) as versions:
        for version in versions:
            add(sheet.heading(version.name), heading)
            add(f"Name: {'_' * 38} Date: {'_' * 16}").paragraph_format.space_after = Pt(22)
            for item in version:
                problem, blank = numbered(item.number), add(f"Answer: {'_' * 20}").paragraph_format
                problem.add_run(item.text)
                problem.paragraph_format.keep_with_next = True
                blank.space_before, blank.alignment = Cm(2), WD_ALIGN_PARAGRAPH.RIGHT
        for version in versions if sheet.key else ():
            add(f"Answer key: {sheet.heading(version.name)}", heading)
            for item in version:
                line = numbered(item.number)
                line.add_run(item.answer).bold = True
                line.add_run(f"    from  {item.equations}")
    document.element.body.remove(end._element)
    document.save(output)
