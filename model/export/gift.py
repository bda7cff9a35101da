"""Moodle's GIFT format. A question holds one value, so a problem that asks for several becomes several questions."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from .fields import Field, spellings_of
from .listings import send
from .quiz import Question, questions
from .sheet import Entry, Sheet

SPLIT_NOTE = "GIFT holds one value in a question, so a problem that asks for several became one question for each"
_SPECIAL_CHARACTER = re.compile(r"[~=#{}:\\]")


def write_gift(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    for question in questions(entries, sheet):
        if question.category:
            path = question.category.replace("\\", "")  # Moodle does not unescape this line
            send(f"$CATEGORY: {path}\n\n", output)
        if question.options:
            send(_multiple_choice(question), output)
            continue
        if len(question.fields) == 1:
            send(_with_a_box(question, question.fields[0], name=question.name, feedback=question.feedback), output)
            continue
        send(f"// {SPLIT_NOTE}.\n", output)
        for part, field in enumerate(question.fields, start=1):
            # The feedback gives every value, so it waits for the last part.
            feedback = question.feedback if part == len(question.fields) else ""
            send(_with_a_box(question, field, name=f"{question.name}, part {part}", feedback=feedback), output)


def _multiple_choice(question: Question) -> str:
    """Returns a question with a line for each option. Their tags keep `%50%` or `[plain]` from being a command."""
    lines = [f"::{question.name}::[html]<p>{_escaped(question.text)}</p>{{"]
    for option in question.options:
        line = f"{'=' if option.is_right else '~'}<p>{_escaped(option.text)}</p>"
        if option.feedback:
            line += f"#<p>{_escaped(option.feedback)}</p>"
        lines.append(line)
    if question.feedback:
        lines.append(f"####{_escaped(question.feedback)}")
    return "\n".join(lines) + "\n}\n\n"


def _with_a_box(question: Question, field: Field, name: str, feedback: str) -> str:
    """Returns a question such as `::Problem 1::[html]<p>...</p>{#4.5:0.0051####feedback}`, or `{=1/2 =0.5}`."""
    text = _escaped(f"<p>{question.text}</p><p>{field.prompt}</p>")
    answer = f"#{field.answer}:{field.tolerance}"
    if field.fractions:
        answer = " ".join(f"={spelling}" for spelling in spellings_of(field))
    if feedback:
        answer += f"####{_escaped(feedback)}"
    return f"::{name}::[html]{text}{{{answer}}}\n\n"


def _escaped(text: str) -> str:
    return _SPECIAL_CHARACTER.sub(r"\\\g<0>", text)
