"""Question pages in Yahoo Answers' three layouts, and the diffs that clean them."""

import html
from difflib import SequenceMatcher

from pipeline.corpora.diffs import Edit

ENTITIES = {"&": "&amp;", "'": "&#39;", "\\": "&#92;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def meta_page(question):
    title, _, body = question.partition("\n")
    title_tag = f'<meta name="title" content="{_escaped_twice(title)}">'
    body_tag = f'<meta name="description" content="{_escaped_twice(body)}">'
    return f"<html><head>{title_tag}{body_tag}</head><body></body></html>"


def page_of_2016(question):
    """Return a page that shows the start of a long question, and hides its full text beside it."""
    title, body = _title_and_body_markup(question)
    shortened = f'<span class="ya-q-text">{body[:20]}...</span>'
    detail = f'<div id="ya-question-detail">{shortened}<span class="ya-q-full-text">{body}</span></div>'
    return f'<h1 itemprop="name">\n  {title}\n</h1>{detail}<span class="ya-q-full-text">An answer.</span>'


def short_page_of_2016(question):
    title, body = _title_and_body_markup(question)
    return f'<h1 itemprop="name">{title}</h1><div id="ya-question-detail"><span class="ya-q-text">{body}</span></div>'


def page_of_2020(question):
    title, body = _title_and_body_markup(question)
    content = '<div class="ExpandableContent__content___NoJJI">{}</div>'
    return f'<h1 class="Question__title___1Wgtw">{title}</h1>{content.format(body)}{content.format("An answer.")}'


def edits_between(page, text):
    edits = []
    for tag, start, end, new_start, new_end in SequenceMatcher(a=page, b=text).get_opcodes():
        if tag != "equal":
            inserted = text[new_start:new_end]
            edits.append(Edit(tag=tag, start=start, end=end, new_start=new_start, new_end=new_end, inserted=inserted))
    return edits


def _escaped_twice(text):
    for character, entity in ENTITIES.items():
        text = text.replace(character, entity)
    return text.replace("&", "&amp;")


def _title_and_body_markup(question):
    title, _, body = html.escape(question).partition("\n")
    return title, body.replace("\r\n", "<br>\n")
