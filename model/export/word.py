"""A worksheet as a Word document. Each version, and each key, is a section with a footer of its own."""

from collections.abc import Iterable
from typing import BinaryIO

import docx
from docx.document import Document
from docx.enum.section import WD_SECTION
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Cm, Inches, Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.text.paragraph import Paragraph

from .pieces import on_one_line
from .sheet import WORKING_SPACES, Entry, Sheet
from .word_math import add_pieces
from .worksheet import ANSWER_LINE, KEY_LINE, MISTAKES_LINE, NAME_LINE, SHORT_BLANK, Item, versions_of

_PAPER_SIZES = {"letter": (Inches(8.5), Inches(11)), "a4": (Mm(210), Mm(297))}
_MARGIN = Cm(1.8)
_NUMBER_WIDTH = Cm(1)
_OPTIONS_WIDTH = Cm(16.4)
_STEP_WORDS_WIDTH = Cm(9.2)
_LONGEST_STEP_WORDS = 56  # the characters that fit in that width
_BLACK = RGBColor(0, 0, 0)


def write_word(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    document = docx.Document()
    _set_up_page(document, sheet)
    _set_up_styles(document)
    body = _Body(document)
    with versions_of(entries) as versions:
        for version in versions:
            body.start(sheet.heading(version.name), first_line=NAME_LINE, where=WD_SECTION.ODD_PAGE)
            for item in version:
                _add_problem(body, item, space=WORKING_SPACES[sheet.space])
        for version in versions if sheet.key else []:
            where = WD_SECTION.ODD_PAGE if version is versions[0] else WD_SECTION.NEW_PAGE
            body.start(f"Answer key: {sheet.heading(version.name)}", first_line=KEY_LINE, where=where)
            for item in version:
                _add_solution(body, item)
    body.close()
    document.save(output)


class _Body:
    """Adds paragraphs before a placeholder, since that takes constant time, and appending does not."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.style_ids = {style.name: style.style_id for style in document.styles}
        self.end: Paragraph | None = None

    def start(self, heading: str, first_line: str, where: WD_SECTION) -> None:
        if self.end:
            self.close()
            self.document.add_section(where)
            _move_section_break_up(self.document)
        _write_footer(self.document, heading)
        self.end = self.document.add_paragraph()
        self.add("Heading 1", heading)
        self.add("Normal", first_line).paragraph_format.space_after = Pt(4)

    def add(self, style: str, text: str = "") -> Paragraph:
        assert self.end
        paragraph = self.end.insert_paragraph_before(text)
        paragraph._p.style = self.style_ids[style]  # looking a style up by its name each time is slow
        return paragraph

    def close(self) -> None:
        assert self.end
        self.document.element.body.remove(self.end._element)


def _move_section_break_up(document: Document) -> None:
    """Puts the newest break in the paragraph before it. On a line of its own, it could spill onto a new page."""
    *_, last_paragraph, holder, _ = document.element.body
    last_paragraph.set_sectPr(holder.pPr.sectPr)
    document.element.body.remove(holder)


def _write_footer(document: Document, heading: str) -> None:
    footer = document.sections[-1].footer
    footer.is_linked_to_previous = False
    paragraph = footer.paragraphs[0]
    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
    paragraph.add_run(heading).font.size = Pt(8.5)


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
    section.footer_distance = Cm(1.1)


def _set_up_styles(document: Document) -> None:
    normal = document.styles["Normal"]
    normal.font.name = "Arial"
    normal.font.size = Pt(11)
    normal.paragraph_format.line_spacing = 1.1
    normal.paragraph_format.space_after = Pt(0)

    heading = document.styles["Heading 1"]
    heading.element.rPr.remove(heading.element.rPr.rFonts)  # the theme's font, in place of the text's
    heading.font.size = Pt(16)
    heading.font.color.rgb = _BLACK
    heading.paragraph_format.space_before = Pt(0)
    heading.paragraph_format.space_after = Pt(10)

    problem = _add_indented_style(document, "Problem", space_before=8)
    problem.paragraph_format.first_line_indent = Cm(-_NUMBER_WIDTH.cm)
    _add_indented_style(document, "Choices", space_before=3)
    _add_indented_style(document, "Answer line", space_before=0).paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    working = _add_indented_style(document, "Working", space_before=0)
    working.font.size = Pt(10)
    working.paragraph_format.tab_stops.add_tab_stop(Cm(_NUMBER_WIDTH.cm + _STEP_WORDS_WIDTH.cm))


def _add_indented_style(document: Document, name: str, space_before: int) -> ParagraphStyle:
    style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.base_style = document.styles["Normal"]
    style.paragraph_format.left_indent = _NUMBER_WIDTH
    style.paragraph_format.space_before = Pt(space_before)
    style.paragraph_format.keep_together = True
    return style


def _add_problem(body: _Body, item: Item, space: float) -> None:
    paragraphs = [body.add("Problem", f"{item.number}.\t")]
    add_pieces(paragraphs[0], item.text)
    for row in item.option_rows:
        paragraph = body.add("Choices")
        for column, option in enumerate(row):
            if column:
                position = _NUMBER_WIDTH.cm + column * _OPTIONS_WIDTH.cm / item.columns
                paragraph.paragraph_format.tab_stops.add_tab_stop(Cm(position))
                paragraph.add_run("\t")
            add_pieces(paragraph, [f"{option.letter}.  ", *option.text])
        paragraphs.append(paragraph)
    if space:
        paragraphs.append(body.add("Answer line", "" if item.options else ANSWER_LINE))
        paragraphs[-1].paragraph_format.space_before = Cm(space - 0.5 if item.options else space)
    elif not item.options:
        paragraphs[0].add_run(f"  {SHORT_BLANK}")
    _keep_on_one_page(paragraphs)


def _add_solution(body: _Body, item: Item) -> None:
    paragraphs = [body.add("Problem", f"{item.number}.\t")]
    add_pieces(paragraphs[0], item.answer, is_bold=True)
    add_pieces(paragraphs[0], ["    ", *item.source])
    for step in item.steps:
        paragraphs.append(body.add("Working"))
        add_pieces(paragraphs[-1], step.words)
        if step.math:
            passes_the_tab_stop = len(on_one_line(step.words)) > _LONGEST_STEP_WORDS
            add_pieces(paragraphs[-1], ["\n\t" if passes_the_tab_stop else "\t", *step.math])
    if item.mistaken_options:
        paragraphs.append(body.add("Working", MISTAKES_LINE))
        paragraphs[-1].paragraph_format.space_before = Pt(3)
    for option in item.mistaken_options:
        paragraphs.append(body.add("Working"))
        add_pieces(paragraphs[-1], [f"{option.letter}.  ", *option.text, ": ", *option.mistake])
    _keep_on_one_page(paragraphs)


def _keep_on_one_page(paragraphs: list[Paragraph]) -> None:
    for paragraph in paragraphs[:-1]:
        paragraph.paragraph_format.keep_with_next = True
