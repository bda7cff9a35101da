"""A worksheet as a PDF. Each problem is a block of lines, which stays on one page where it can."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import BinaryIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import cm
from reportlab.pdfgen.canvas import Canvas

from .pdf_lines import Box, Font, box_of, lines_of
from .pieces import Piece
from .sheet import WORKING_SPACES, Entry, Sheet
from .worksheet import ANSWER_LINE, KEY_LINE, MISTAKES_LINE, NAME_LINE, SHORT_BLANK, Item, Option, versions_of

Block = list[Box]

_PAPER_SIZES = {"letter": LETTER, "a4": A4}
_MARGIN = 1.8 * cm
_NUMBER_WIDTH = 28
_LETTER_WIDTH = 17
_COLUMN_GAP = 10
_BLOCK_GAP = 8
_STEP_WORDS_SHARE = 0.55
_TITLE = Font(size=16, is_bold=True)
_TEXT = Font(size=11)
_ANSWER = Font(size=11, is_bold=True)
_DETAIL = Font(size=10)
_FOOTER = Font(size=8.5)


def write_pdf(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    title = sheet.heading(version="")
    box_of([title], _TITLE)  # a title that can't be printed is refused before any problem is written
    # `invariant` leaves out the date and the random identifier, so the same sheet gives the same bytes.
    canvas = Canvas(output, pagesize=_PAPER_SIZES[sheet.paper], invariant=1)
    canvas.setTitle(title)
    canvas.setAuthor("")
    pages = _Pages(canvas, sheet)
    with versions_of(entries) as versions:
        for version in versions:
            pages.start_leaf()
            pages.start(sheet.heading(version.name), first_line=NAME_LINE)
            for item in version:
                pages.add(_problem(item, sheet, width=pages.width))
            pages.end_page()
        if sheet.key:
            pages.start_leaf()
            for version in versions:
                pages.start(f"Answer key: {sheet.heading(version.name)}", first_line=KEY_LINE)
                for item in version:
                    pages.add(_solution(item, width=pages.width))
                pages.end_page()
    canvas.save()


class _Pages:
    """Fills pages from the top. Page numbers start again at each heading, since a version is handed out by itself."""

    def __init__(self, canvas: Canvas, sheet: Sheet) -> None:
        page_width, page_height = _PAPER_SIZES[sheet.paper]
        self.canvas = canvas
        self.width = page_width - 2 * _MARGIN
        self.top = page_height - _MARGIN
        self.y = self.top
        self.heading = ""
        self.page_number = 1

    def start_leaf(self) -> None:
        """Leaves the back of a leaf blank, if that is next, so that two-sided printing keeps the parts apart."""
        if self.canvas.getPageNumber() % 2 == 0:
            self.end_page(remark=" (left blank)")

    def start(self, heading: str, first_line: str) -> None:
        self.heading = heading
        self.page_number = 1
        self.add(lines_of([([heading], _TITLE)], self.width))
        self.add([*lines_of([([first_line], _TEXT)], self.width), Box(depth=_BLOCK_GAP / 2)])

    def add(self, block: Block) -> None:
        height = sum(line.height for line in block)
        if self.y - _MARGIN < height <= self.top - _MARGIN:
            self.end_page()
        for line in block:
            if line.height > self.y - _MARGIN:
                self.end_page()
            line.draw(self.canvas, x=_MARGIN, y=self.y - line.top)
            self.y -= line.height
        self.y -= _BLOCK_GAP

    def end_page(self, remark: str = "") -> None:
        y = _MARGIN * 0.7
        for line in lines_of([([f"{self.heading}, page {self.page_number}{remark}"], _FOOTER)], self.width):
            line.draw(self.canvas, x=_MARGIN + (self.width - line.width) / 2, y=y)
            y -= line.height
        self.canvas.showPage()
        self.page_number += 1
        self.y = self.top


def _problem(item: Item, sheet: Sheet, width: float) -> Block:
    indent = _indent(item)
    width -= indent
    space = WORKING_SPACES[sheet.space] * cm
    text = item.text
    if not space and not item.options:
        text = [*text, f"  {SHORT_BLANK}"]
    lines = lines_of([(text, _TEXT)], width)

    column_width = width / item.columns
    for row in item.option_rows:
        cells = [_option(option, option.text, _TEXT, width=column_width - _COLUMN_GAP) for option in row]
        lines += [Box(depth=3), *_side_by_side(cells, column_width)]
    if space:
        lines.append(Box(depth=space))
    if space and not item.options:
        (blank,) = lines_of([([ANSWER_LINE], _TEXT)], width)
        lines += _side_by_side([[], [blank]], column_width=width - blank.width)
    return _labelled(f"{item.number}.", lines, _TEXT, indent=indent)


def _solution(item: Item, width: float) -> Block:
    indent = _indent(item)
    width -= indent
    lines = lines_of([(item.answer, _ANSWER), (["    ", *item.source], _TEXT)], width)
    words_width = width * _STEP_WORDS_SHARE
    for step in item.steps:
        if step.math:
            words = lines_of([(step.words, _DETAIL)], words_width - _COLUMN_GAP)
            math = lines_of([(step.math, _DETAIL)], width - words_width)
            lines += _side_by_side([words, math], words_width)
        else:
            lines += lines_of([(step.words, _DETAIL)], width)
    if item.mistaken_options:
        lines += [Box(depth=3), *lines_of([([MISTAKES_LINE], _DETAIL)], width)]
    for option in item.mistaken_options:
        lines += _option(option, [*option.text, ": ", *option.mistake], _DETAIL, width=width)
    return _labelled(f"{item.number}.", lines, _TEXT, indent=indent)


def _indent(item: Item) -> float:
    return max(_NUMBER_WIDTH, box_of([f"{item.number}. "], _TEXT).width)


def _option(option: Option, pieces: list[Piece], font: Font, width: float) -> Block:
    lines = lines_of([(pieces, font)], width - _LETTER_WIDTH)
    return _labelled(f"{option.letter}.", lines, font, indent=_LETTER_WIDTH)


def _labelled(label: str, lines: Block, font: Font, indent: float) -> Block:
    """Returns the lines with a number or a letter hanging to the left of the first."""
    return _side_by_side([[box_of([label], font)], lines], column_width=indent)


def _side_by_side(columns: list[Block], column_width: float) -> Block:
    rows = []
    for cells in zip_longest(*columns, fillvalue=Box()):
        row = Box()
        for index, cell in enumerate(cells):
            row.place(cell, x=index * column_width)
        rows.append(row)
    return rows
