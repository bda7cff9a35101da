"""The question on a Yahoo Answers page, in each of the site's three layouts."""

import re

from bs4 import BeautifulSoup, Tag

DEAD_NOTICE = "This question does not exist or is under review."
_ESCAPED_TWICE = {"&#39;": "'", "&#92;": "\\", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&"}
_LATER_LAYOUTS = (
    ("h1[itemprop=name]", ("#ya-question-detail .ya-q-full-text", "#ya-question-detail span.ya-q-text")),
    ("h1[class^=Question__title___]", ("div[class^=ExpandableContent__content___]",)),
)


def question_texts(html: str) -> list[str]:
    """Every reading of the page as title, newline, body; the likeliest to match the diffs comes first."""
    # The diffs count \r\n as two characters, and lxml and html5lib would make it one.
    soup = BeautifulSoup(html, "html.parser")
    readings = []
    for title_selector, body_selectors in _LATER_LAYOUTS:
        if title := soup.select_one(title_selector):
            body = next((found for selector in body_selectors if (found := soup.select_one(selector))), None)
            readings.append(f"{title.get_text().strip()}\n{_shown_text(body) if body else ''}")
    title, body = (soup.select_one(f"meta[name={name}][content]") for name in ("title", "description"))
    if title:
        readings.insert(0, _unescape(f"{title['content']}\n{body['content'] if body else ''}"))
    return list(dict.fromkeys(readings))


def _unescape(text: str) -> str:
    return re.sub("|".join(_ESCAPED_TWICE), lambda entity: _ESCAPED_TWICE[entity[0]], text)


def _shown_text(body: Tag) -> str:
    """Line breaks, which these layouts show as <br> or <p>, were \\r\\n in the text that was annotated."""
    for line_break in body.find_all("br"):
        line_break.replace_with("\0")
    for paragraph in body.find_all("p")[1:]:
        paragraph.insert_before("\0")
    return re.sub(r"(?:\r?\n)?\0(?:\r?\n)?", "\r\n", body.get_text())
