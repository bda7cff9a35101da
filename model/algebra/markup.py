"""Blanking out what surrounds equations and means nothing: instructions, labels, LaTeX's layout, currency signs.

Markup is replaced by as many spaces, so that an error's position still points into the input.
"""

import re

from .characters import CURRENCY_SIGNS
from .tokens import WORD_END, any_of

# Dolphin's `unkn: x,y`, up to the end of the line or the first `equ:`.
_LIST_OF_UNKNOWNS = r"unkn:(?:(?!equ:)[^\n])*"

_SOLVE_FOR = (
    r"\b(?i:solve for|find) "
    r"[A-Za-z]+(?:(?:,| and) [A-Za-z]+)*"  # `x`, or `x, y and z`
    r"(?: ?:|(?=\.?\s*$|[.,]\s))"  # then a colon, or the end of the input or of a clause
)

# The first word of `Solve: 2x = 8` and `Solve 2x = 8`.
_OPENING_SOLVE = r"^\s*(?i:solve)(?: ?:|(?= ))"

_LATEX_LAYOUT = any_of(
    r"\\(?:begin|end)\{array\}\{[lcr]+\}",  # \begin{array}{rl}
    r"\\(?:begin|end)\{[a-z*]+\}",  # \begin{cases}, \end{align*}
    r"\\left\\\{(?=.*\\right\.)",  # the \left\{ before a system, which an invisible \right. closes
    r"\\right\.",
    rf"\\(?:left|right|displaystyle|[bB]igg?[lr]?){WORD_END}",  # the \left of \left(, \Bigl
    r"(?<!\\)\\[()\[\],;:! ]",  # \( and \[, which start mathematics, and spaces such as \,
    r"(?<!\\)\\(?=[{}%$_])",  # the backslash of \{ or \%
    r"&(?=\s*=)",  # the & of `x &= 3`
    r"(?<==)&",  # the & of `x =& 3`
)

# The point of `5.+x`.
_POINT_WITHOUT_DECIMALS = r"(?<=[0-9])\.(?=[-+*/=)])"

_IGNORED = re.compile(
    any_of(
        _LIST_OF_UNKNOWNS,
        _SOLVE_FOR,
        _OPENING_SOLVE,
        _LATEX_LAYOUT,
        rf"[{CURRENCY_SIGNS}~]",  # $ also encloses LaTeX, and ~ is its space
        _POINT_WITHOUT_DECIMALS,
    ),
    re.DOTALL,
)

# \text{cost}, of which `cost` is kept.
_TEXT_COMMAND = re.compile(r"(?P<opening>\\(?:text|textrm|mathrm|mathit|mbox)\{)(?P<content>[^{}]*)\}")

_LABEL_BEFORE_EQUATION = re.compile(
    r"(?:^|(?<=[;,\n])|(?<=and))\s*"  # at the start of an equation,
    r"\(?(?P<number>[0-9]{1,2})\)"  # `(1)` or `1)`,
    r"(?!\s*[*/^=+])"  # unless it is an operand, as in `(1) + x`
)
_LABEL_AFTER_EQUATION = re.compile(
    r"(?<=[\w)])[ \t]+"  # after an operand and a space,
    r"\((?P<number>[0-9]{1,2})\)"  # `(1)`,
    r"(?=\s*(?:[;,.\n]|and|$))"  # at the end of an equation
)


def blank_out_markup(text: str) -> str:
    """Return a text of the same length, with spaces where the markup was."""
    text = _blank_out_labels(text)
    text = _TEXT_COMMAND.sub(_content_alone, text)
    return _IGNORED.sub(_spaces, text)


def _blank_out_labels(text: str) -> str:
    """Blank out (1), (2), ... beside successive equations. Alone or out of order, they are factors."""
    for label in (_LABEL_BEFORE_EQUATION, _LABEL_AFTER_EQUATION):
        numbers = [int(match["number"]) for match in label.finditer(text)]
        counts_from_one = numbers == list(range(1, len(numbers) + 1))
        if len(numbers) > 1 and counts_from_one:
            return label.sub(_spaces, text)
    return text


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _content_alone(command: re.Match[str]) -> str:
    return " " * len(command["opening"]) + command["content"] + " "
