"""Question pages in Yahoo Answers' three layouts, and the diffs that clean them."""

import html
from difflib import SequenceMatcher

from pipeline.corpora.diffs import Edit


def meta_page(question):
    def escaped(text):
        for plain, entity in {
            "&": "&amp;",
            "'": "&#39;",
            "\\": "&#92;",
            "<": "&lt;",
            ">": "&gt;",
            '"': "&quot;",
        }.items():
            text = text.replace(plain, entity)
        return text.replace("&", "&amp;")

    title, _, body = question.partition("\n")
    metas = f'<meta name="title" content="{escaped(title)}"><meta name="description" content="{escaped(body)}">'
    return f"<html><head>{metas}</head><body></body></html>"


def _parts(question):
    title, _, body = html.escape(question).partition("\n")
    return title, body.replace("\r\n", "<br>\n")


def page_of_2016(question):
    title, body = _parts(question)
    shortened = f'<span class="ya-q-text">{body[:20]}...</span>'
    detail = f'<div id="ya-question-detail">{shortened}<span class="ya-q-full-text">{body}</span></div>'
    return f'<h1 itemprop="name">\n  {title}\n</h1>{detail}<span class="ya-q-full-text">An answer.</span>'


def short_page_of_2016(question):
    title, body = _parts(question)
    return f'<h1 itemprop="name">{title}</h1><div id="ya-question-detail"><span class="ya-q-text">{body}</span></div>'


def page_of_2020(question):
    title, body = _parts(question)
    content = '<div class="ExpandableContent__content___NoJJI">{}</div>'
    return f'<h1 class="Question__title___1Wgtw">{title}</h1>{content.format(body)}{content.format("An answer.")}'


def edits_between(page, text):
    opcodes = SequenceMatcher(None, page, text).get_opcodes()
    return [Edit(*opcode, text[opcode[3] : opcode[4]]) for opcode in opcodes if opcode[0] != "equal"]
