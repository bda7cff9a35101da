"""Moodle XML: multiple choice, a number, a short answer for a fraction, or embedded answers (cloze) for several."""

from collections.abc import Iterable
from typing import BinaryIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from .fields import spellings_of
from .listings import send
from .quiz import Question, questions
from .sheet import Entry, Sheet


def write_moodle(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    send('<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n', output)
    for question in questions(entries, sheet):
        if question.category:
            _send_element(_category(question.category), output)
        if question.options:
            _send_element(_multiple_choice(question), output)
        elif question.fields[0].fractions:
            _send_element(_short_answer(question), output)
        elif len(question.fields) == 1:
            _send_element(_numerical(question), output)
        else:
            _send_element(_cloze(question), output)
    send("</quiz>\n", output)


def _send_element(element: Element, output: BinaryIO) -> None:
    indent(element)
    send(tostring(element, encoding="unicode") + "\n", output)


def _category(path: str) -> Element:
    element = Element("question", type="category")
    _add_text(element, tag="category", text=path)
    return element


def _multiple_choice(question: Question) -> Element:
    element = _question(question, question_type="multichoice", prompts=[])
    SubElement(element, "single").text = "true"
    SubElement(element, "shuffleanswers").text = "false"  # so that the letters are those of the printed sheet
    SubElement(element, "answernumbering").text = "ABCD"
    for option in question.options:
        fraction = "100" if option.is_right else "0"
        answer = _add_text(element, tag="answer", text=option.text, fraction=fraction, format="html")
        _add_text(answer, tag="feedback", text=option.feedback, format="html")
    return element


def _numerical(question: Question) -> Element:
    field = question.fields[0]
    element = _question(question, question_type="numerical", prompts=[_without_braces(field.prompt)])
    answer = _add_text(element, tag="answer", text=field.answer, fraction="100")
    SubElement(answer, "tolerance").text = field.tolerance
    return element


def _short_answer(question: Question) -> Element:
    field = question.fields[0]
    element = _question(question, question_type="shortanswer", prompts=[_without_braces(field.prompt)])
    for spelling in spellings_of(field):
        _add_text(element, tag="answer", text=spelling, fraction="100")
    return element


def _cloze(question: Question) -> Element:
    prompts = []
    for field in question.fields:
        prompts.append(f"{_without_braces(field.prompt)} {{1:NUMERICAL:={field.answer}:{field.tolerance}}}")
    return _question(question, question_type="cloze", prompts=prompts)


def _question(question: Question, question_type: str, prompts: list[str]) -> Element:
    paragraphs = [_without_braces(question.text), *prompts]
    markup = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    element = Element("question", type=question_type)
    _add_text(element, tag="name", text=question.name)
    _add_text(element, tag="questiontext", text=markup, format="html")
    _add_text(element, tag="generalfeedback", text=question.feedback, format="html")
    return element


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    """Adds `<tag><text>...</text></tag>` to the parent, and returns it."""
    element = SubElement(parent, tag, attrib=attributes)
    SubElement(element, "text").text = text
    return element


def _without_braces(markup: str) -> str:
    """Returns the HTML with entities for its braces, since a brace can open a field in a cloze question."""
    return markup.replace("{", "&#123;").replace("}", "&#125;")
