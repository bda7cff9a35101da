"""A problem as a quiz question, for Moodle's formats and Canvas's."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..common.errors import UserError
from ..problem import Amount, Problem
from ..teaching.plurals import in_the_plural
from .fields import Field, field_of
from .prose import with_names_in_order
from .sheet import Entry, Sheet, lettered, one_line, problems_of, source_of_answer, step_line, teachers_word

# Unless a tag parts the characters, `\(`, `\[`, `\begin` and `$$` start LaTeX, and Moodle turns `_____` into a box.
_START_OF_A_COMMAND = re.compile(r"\\(?=[(\[a-z])|\$(?=\$)|_(?=____)")


@dataclass(frozen=True)
class Option:
    letter: str
    text: str  # HTML
    is_right: bool
    feedback: str  # HTML: the mistake that leads to it, or empty


@dataclass(frozen=True)
class Question:
    """A question has either fields or options."""

    category: str | None  # a path in Moodle; None when it is that of the question before
    number: int
    version: str
    name: str
    text: str  # HTML
    fields: list[Field]  # their prompts are HTML
    options: list[Option]
    feedback: str  # HTML paragraphs, shown after the attempt


def questions(entries: Iterable[Entry], sheet: Sheet) -> Iterator[Question]:
    """Yields a question for each problem. Each version is a category of its own, under the title."""
    counts: Counter[str] = Counter()
    previous_category = None
    for version, problem in problems_of(entries):
        counts[version] += 1
        name = f"Problem {counts[version]}{version}"
        fields = [] if problem.choices else _fields(problem, name)
        if not problem.checked:
            name += " (not checked)"
        elif teachers_word(problem):
            name += f" ({teachers_word(problem)})"
        category = _category(sheet.title, version)
        yield Question(
            category=None if category == previous_category else category,
            number=counts[version],
            version=version,
            name=name,
            text=_escaped(problem.text),
            fields=fields,
            options=_options(problem, with_mistakes=sheet.key),
            feedback=_feedback(problem) if sheet.key else "",
        )
        previous_category = category


def _fields(problem: Problem, name: str) -> list[Field]:
    if problem.own_answer and not problem.amounts:
        raise UserError(
            f"{name} can't be a numerical question, since its answer is not plain numbers; "
            "write it as in '1 1/2 cups' or 'pens: 10; pads: 30', or choose a worksheet"
        )
    if not problem.amounts:
        raise UserError(f"{name} has no amounts, so it can't be a numerical question")
    fields = []
    for amount in problem.amounts:
        field = field_of(
            _as_asked(amount, problem), worded_answer=problem.answer, may_take_text=len(problem.amounts) == 1
        )
        fields.append(replace(field, prompt=_escaped(field.prompt)))
    return fields


def _as_asked(amount: Amount, problem: Problem) -> Amount:
    """Gives an amount the key's own label, such as `left over`, and a plural unit, which does not betray a 1."""
    unit = in_the_plural(amount.unit, problem.text)
    if amount.label != amount.unit:
        return replace(amount, unit=unit)
    labels = re.findall(rf"(?:^|; )([^;:]+): [-0-9.,/ ]+ {re.escape(amount.unit)}(?=;| \(|$)", problem.answer)
    return replace(amount, label=labels[0] if len(labels) == 1 else unit, unit=unit)


def _options(problem: Problem, with_mistakes: bool) -> list[Option]:
    options = []
    for letter, choice in lettered(problem):
        feedback = _escaped(choice.mistake) if with_mistakes and not choice.is_right else ""
        options.append(Option(letter=letter, text=_escaped(choice.text), is_right=choice.is_right, feedback=feedback))
    return options


def _feedback(problem: Problem) -> str:
    """Returns the answer, who vouches for it, the equations that it comes from, and any worked steps.

    It names no letter, since a quiz may shuffle the options.
    """
    voucher = "not checked"
    if problem.checked:
        voucher = teachers_word(problem) or "checked by disk-mwp"
    answer = f"Answer: {problem.answer} ({voucher})."
    equations = source_of_answer(problem)
    if equations:
        answer += f" From {equations}"
    lines = [answer, *(step_line(step) for step in problem.steps)]
    return "".join(f"<p>{_escaped(line)}</p>" for line in lines)


def _category(title: str, version: str) -> str:
    name = one_line(title).strip("/ ").replace("/", "//")  # a lone slash would divide it
    path = f"$course$/top/{name}"
    if version:
        path += f"/Version {version}"
    return path


def _escaped(text: str) -> str:
    markup = html.escape(with_names_in_order(one_line(text)), quote=False)
    return _START_OF_A_COMMAND.sub(r"<span>\g<0></span>", markup)
