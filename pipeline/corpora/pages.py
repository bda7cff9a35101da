"""The question on a Yahoo Answers page, in each of the site's three layouts."""

import re
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

DEAD_NOTICE = "This question does not exist or is under review."

_ESCAPED_TWICE = {"&#39;": "'", "&#92;": "\\", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&"}
_ENTITY = re.compile("|".join(_ESCAPED_TWICE))
_BREAK_MARK = "\0"
_MARK_WITH_LINE_ENDS = re.compile(rf"(?:\r?\n)?{_BREAK_MARK}(?:\r?\n)?")


class _Layout(NamedTuple):
    """CSS selectors for a question's title and its body. Of the body's, the first that matches counts."""

    title: str
    bodies: tuple[str, ...]


_LAYOUT_OF_2014 = _Layout(
    title="h1[itemprop=name]",
    bodies=("#ya-question-detail .ya-q-full-text", "#ya-question-detail span.ya-q-text"),
)
_LAYOUT_OF_2019 = _Layout(
    title="h1[class^=Question__title___]",
    bodies=("div[class^=ExpandableContent__content___]",),
)


def question_texts(html: str) -> list[str]:
    """Return every reading of the page as title, newline, body. The likeliest to match the diffs comes first."""
    # The diffs count \r\n as two characters, and lxml and html5lib would make it one.
    soup = BeautifulSoup(html, "html.parser")
    readings = [
        _read_meta_tags(soup),
        _read_layout(soup, _LAYOUT_OF_2014),
        _read_layout(soup, _LAYOUT_OF_2019),
    ]
    texts = []
    for reading in readings:
        if reading is not None and reading not in texts:
            texts.append(reading)
    return texts


def _read_meta_tags(soup: BeautifulSoup) -> str | None:
    """Return the question as the original crawl read it."""
    title = soup.select_one("meta[name=title][content]")
    if title is None:
        return None
    description = soup.select_one("meta[name=description][content]")
    body = "" if description is None else description["content"]
    return _ENTITY.sub(_unescape, f"{title['content']}\n{body}")


def _unescape(entity: re.Match[str]) -> str:
    return _ESCAPED_TWICE[entity.group()]


def _read_layout(soup: BeautifulSoup, layout: _Layout) -> str | None:
    title = soup.select_one(layout.title)
    if title is None:
        return None
    title_line = title.get_text().strip() + "\n"
    for selector in layout.bodies:
        body = soup.select_one(selector)
        if body is not None:
            return title_line + _shown_text(body)
    return title_line


def _shown_text(body: Tag) -> str:
    r"""Return the body's text with \r\n for each <br> and between paragraphs, as in the text that was annotated."""
    for line_break in body.find_all("br"):
        line_break.replace_with(_BREAK_MARK)
    for paragraph in body.find_all("p")[1:]:
        paragraph.insert_before(_BREAK_MARK)
    return _MARK_WITH_LINE_ENDS.sub("\r\n", body.get_text())
