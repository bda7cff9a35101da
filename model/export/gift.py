"""Moodle's GIFT format. A question holds one value, so a problem that asks for several becomes several questions."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from .listings import send
from .quiz import questions
from .sheet import Entry, Sheet

SPLIT_NOTE = "GIFT holds one value in a question, so a problem that asks for several became one question for each"


def write_gift(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    for question in questions(entries, sheet):
        if question.category:
            path = question.category.replace("\\", "")  # Moodle does not unescape this line
            send(f"$CATEGORY: {path}\n\n", output)
        is_split = len(question.fields) > 1
        send(f"// {SPLIT_NOTE}.\n" * is_split, output)
        for part, field in enumerate(question.fields, 1):
            name = question.name + f", part {part}" * is_split
            text = _escaped(f"<p>{question.text}</p><p>{field.prompt}</p>")
            # The feedback gives every value, and would give away the later parts.
            feedback = f"####{_escaped(question.feedback)}" if question.feedback and not is_split else ""
            send(f"::{name}::[html]{text}{{#{field.answer}:{field.tolerance}{feedback}}}\n\n", output)


def _escaped(text: str) -> str:
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", text)
