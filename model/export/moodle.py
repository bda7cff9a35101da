"""Moodle XML: a numerical question for one value, and an embedded-answers (cloze) question for several."""

from collections.abc import Iterable
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .listings import send
from .quiz import Question, questions
from .sheet import Entry, Sheet


def write_moodle(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    send('<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n', output)
    for question in questions(entries, sheet):
        elements = [_category(question.category)] if question.category else []
        for element in (*elements, _question(question)):
            indent(element)
            send(tostring(element, "unicode") + "\n", output)
    send("</quiz>\n", output)


def _category(path: str) -> Element:
    element = Element("question", type="category")
    _add_text(element, "category", path)
    return element


def _question(question: Question) -> Element:
    is_cloze = len(question.fields) > 1
    element = Element("question", type="cloze" if is_cloze else "numerical")
    lines = [_without_braces(question.text)]
    for field in question.fields:
        lines.append(_without_braces(field.prompt) + f" {{1:NUMERICAL:={field.answer}:{field.tolerance}}}" * is_cloze)
    _add_text(element, "name", question.name)
    _add_text(element, "questiontext", "".join(f"<p>{line}</p>" for line in lines), format="html")
    _add_text(element, "generalfeedback", question.feedback, format="html")
    if not is_cloze:
        answer = _add_text(element, "answer", question.fields[0].answer, fraction="100")
        SubElement(answer, "tolerance").text = question.fields[0].tolerance
    return element


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _without_braces(markup: str) -> str:
    """A brace can open a field in a cloze question."""
    return markup.replace("{", "&#123;").replace("}", "&#125;")
