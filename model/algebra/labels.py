"""Deciding whether the `(2)` at either end of an equation is its label, or a factor.

It is a label if it counts the equations with others, or if its spacing or its brackets are not those of a factor.
Where nothing tells, the input is refused.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from .errors import EquationError
from .markup import is_latex
from .notes import Notes
from .statements import Statement, statements_of
from .tokens import CLOSER_OF, OPERAND_ENDS, OPERAND_STARTS, Token

_SMALL_NUMBER = re.compile(r"[1-9][0-9]?")
_LETTER_OR_ROMAN = re.compile(r"[a-h]|i{1,3}|iv|vi{0,3}", re.IGNORECASE)
_WIDE_GAP = re.compile(r"\s\s|[\t$&]|\\[)\]]|\\text|\\hspace")  # it may also be the edge of a LaTeX formula
_SIZED_BRACKET = re.compile(r"\\left|\\[bB]ig")
_OPERATORS = frozenset({"+", "-", "*", "/", "÷", "^", ":"})


@dataclass(frozen=True)
class _Mark:
    """A mark is a bracketed number or letter at an end of a statement, with any dashes that lead to it."""

    tokens: list[Token]
    inside: Token
    rest: Statement
    is_leading: bool
    gap: str  # what was typed between the mark and the rest
    dash_count: int = 0

    @property
    def is_apart(self) -> bool:
        return self.gap != "" and not _SIZED_BRACKET.search(self.gap)

    @property
    def is_square(self) -> bool:
        return self.tokens[-1].kind == "]"

    @property
    def looks_unlike_a_factor(self) -> bool:
        return self.is_square or self.inside.text == "1" or _WIDE_GAP.search(self.gap) is not None


def drop_labels(tokens: list[Token], notes: Notes) -> list[Token]:
    """Return the tokens without the labels of their equations."""
    tokens = _drop_list_numbers(tokens)
    for find_mark in (_trailing_mark, _leading_mark):
        while True:  # an equation may have both a label and a score: `(1) [3]`
            statements = statements_of(tokens)
            marks = []
            for statement in statements:
                mark = find_mark(statement, notes.typed)
                if mark:
                    marks.append(mark)
            labels = _labels_among(marks, statements, notes)
            if not labels:
                break
            for label in labels:
                _note(label, notes, is_label=True)
                tokens = [token for token in tokens if token not in label.tokens]
    return tokens


def _drop_list_numbers(tokens: list[Token]) -> list[Token]:
    """Drop the `1)`, `a)` or `2.` that starts an equation. None of them can be mathematics."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        kept.append(token)
        if token.text not in (")", ".") or index == 0 or (index > 1 and tokens[index - 2].kind != "separator"):
            continue
        label = tokens[index - 1]
        following = tokens[index + 1]
        is_number = _SMALL_NUMBER.fullmatch(label.text) or _LETTER_OR_ROMAN.fullmatch(label.text)
        lacks_its_opener = following.kind == "(" and following.start == token.end  # `3)(x + 1) = 6`
        if is_number and not lacks_its_opener and following.kind in (*OPERAND_STARTS, "-", "separator"):
            del kept[-2:]
    return kept


def _is_spare_letter(token: Token, tokens: list[Token]) -> bool:
    """Tell whether the token could number a list, and is no unknown elsewhere, even in a product such as `ab`."""
    if token.kind != "name" or not _LETTER_OR_ROMAN.fullmatch(token.text):
        return False
    letters: set[str] = set()
    for other in tokens:
        if other.kind == "name" and other is not token and not (len(other.text) > 1 and _is_roman(other)):
            letters.update(other.text if len(other.text) <= 2 else ())
    return token.text not in letters


def _is_roman(token: Token) -> bool:
    return _LETTER_OR_ROMAN.fullmatch(token.text) is not None


def _is_bracketed(tokens: list[Token]) -> bool:
    """Tell whether the tokens are a bare number or a name, in brackets."""
    if len(tokens) != 3 or tokens[0].kind not in CLOSER_OF or tokens[2].kind != CLOSER_OF[tokens[0].kind]:
        return False
    return tokens[1].kind in ("number", "name") and tokens[1].form.is_plain


def _leading_mark(statement: Statement, typed: str) -> _Mark | None:
    if not _is_bracketed(statement[:3]) or statement[0].kind == "{":
        return None
    rest = statement[3:]
    if not rest:
        return _Mark(statement, inside=statement[1], rest=rest, is_leading=True, gap="\t")
    is_times = len(rest) > 1 and rest[0].text in ("x", "X") and rest[1].kind in ("number", "(")  # (3) x 4
    if is_times or rest[0].kind not in (*OPERAND_STARTS, "-"):
        return None
    gap = typed[statement[2].end : rest[0].start]
    return _Mark(statement[:3], inside=statement[1], rest=rest, is_leading=True, gap=gap)


def _trailing_mark(statement: Statement, typed: str) -> _Mark | None:
    if not _is_bracketed(statement[-3:]) or (statement[-1].kind == "}" and is_latex(typed)):
        return None
    rest = statement[:-3]
    while rest and rest[-1].kind == "-":
        rest = rest[:-1]
    tokens = statement[len(rest) :]
    dashes = tokens[:-3]
    is_double_negative = len(dashes) > 1 and dashes[0].end < dashes[1].start  # 7 - -(2)
    if not rest or rest[-1].kind not in OPERAND_ENDS or is_double_negative:
        return None
    gap = typed[rest[-1].end : tokens[0].start]
    if _may_end_with_times(rest) and not dashes and not _WIDE_GAP.search(gap):  # 3 x (4)
        return None
    return _Mark(tokens, inside=statement[-2], rest=rest, is_leading=False, gap=gap, dash_count=len(dashes))


def _may_end_with_times(statement: Statement) -> bool:
    """Tell whether the statement ends like `y = 3 x`, with an x that it does not need as its unknown."""
    kinds = [token.kind for token in statement[:-1]]
    if not kinds or ("=" in kinds and "name" not in kinds and "blank" not in kinds):
        return False
    previous, last = statement[-2:]
    return last.text in ("x", "X") and previous.kind in OPERAND_ENDS and previous.end < last.start


def _labels_among(marks: list[_Mark], statements: list[Statement], notes: Notes) -> list[_Mark]:
    numbers = [mark for mark in marks if mark.inside.kind == "number"]
    letters = [mark for mark in marks if mark.inside.kind == "name"]
    labels = _letter_labels(letters, statements)
    series = _series_among(numbers)
    for mark in numbers:
        if mark in series or _is_label_on_its_own(mark, is_only_statement=len(statements) == 1, notes=notes):
            labels.append(mark)
    return labels


def _letter_labels(marks: list[_Mark], statements: list[Statement]) -> list[_Mark]:
    """Return the marks such as `(a)` and `(ii)`, unless the equations need them as unknowns, as `12 = 3 (a)` does."""
    if not marks:
        return []
    tokens = [token for statement in statements for token in statement]
    labels = []
    for mark in marks:
        is_set_off = mark.is_leading or mark.is_apart or mark.dash_count > 1
        is_subtracted = mark.dash_count == 1 and len(marks) == 1
        is_spare = is_set_off and not is_subtracted and _is_spare_letter(mark.inside, tokens)
        is_item = len(marks) == len(statements) and _is_set_off_like_an_item(mark)
        if is_spare or is_item:
            labels.append(mark)
    in_labels = [label.inside for label in labels]
    unknowns = {token.text for token in tokens if token.kind in ("name", "blank") and token not in in_labels}
    equation_count = 0
    for statement in statements:
        equation_count += any(token.kind == "=" for token in statement[:-1])
    is_one_plain_value = len(statements) == 1 and not marks[0].is_leading and _only_states_a_value(marks[0].rest)
    return labels if len(unknowns) >= equation_count and not is_one_plain_value else []


def _is_set_off_like_an_item(mark: _Mark) -> bool:
    """Tell whether a letter numbers a list even though it is an unknown too, as in `(a) 2a = 8`."""
    if not (mark.is_leading and mark.is_apart and mark.rest and _is_roman(mark.inside)):
        return False
    is_product_of_brackets = _is_bracketed(mark.rest[:3])  # (a) (b) = 12
    return not is_product_of_brackets and not _starts_by_subtracting(mark.rest)


def _series_among(marks: list[_Mark]) -> list[_Mark]:
    """Return the marks that count their equations: (1), (2), (4), or (3), (4)."""
    values = [mark.inside.values[0] for mark in marks]
    if len(values) > 1 and values == list(range(1, len(values) + 1)):
        for mark in marks:
            if not (mark.is_leading or mark.is_apart or mark.dash_count):  # x = 5(1); y = 3(2)
                raise _ambiguous(mark)
        return marks

    apart = [mark for mark in marks if mark.is_apart]
    values = [mark.inside.values[0] for mark in apart]
    steps = {later - earlier for earlier, later in pairwise(values)}
    if not steps or min(steps) <= 0 or all(_only_states_a_value(mark.rest) for mark in apart):
        return []
    is_series = values[0] == 1 or steps in ({1}, {Fraction(1, 10)})
    return apart if is_series else []


def _is_label_on_its_own(mark: _Mark, is_only_statement: bool, notes: Notes) -> bool:
    """Judge a mark that is in no series. Note it if it is a factor that could be taken for a label."""
    if not mark.rest:
        return not is_only_statement
    if _is_plainly_arithmetic(mark):
        return False
    is_far_apart = mark.dash_count > 1 or "\t" in mark.gap
    # As a label, the (4) of `x = 3 (4)` would leave nothing to ask.
    is_needed = is_only_statement and _only_states_a_value(mark.rest) and not is_far_apart
    is_subtracted = mark.dash_count == 1 or (mark.is_leading and _starts_by_subtracting(mark.rest))
    if not mark.is_apart or is_needed or is_subtracted:
        _note(mark, notes, is_label=False)
        return False
    if mark.looks_unlike_a_factor or mark.dash_count > 1:
        return True
    if not _SMALL_NUMBER.fullmatch(mark.inside.text) or _brackets_another_number(mark):
        _note(mark, notes, is_label=False)
        return False
    if mark.is_leading and mark.rest[0].kind not in ("(", "[", "-") and not _only_states_a_value(mark.rest):
        return True  # (3) x + 5 = 17
    raise _ambiguous(mark)


def _is_plainly_arithmetic(mark: _Mark) -> bool:
    """Tell whether the mark is like that of `17(2)`, `(2)(x + 1)` or `10 - (2)`, which nobody takes for a label."""
    if mark.dash_count == 1:
        dash, opener = mark.tokens[:2]
        return not mark.is_apart or dash.end < opener.start
    if mark.is_apart or mark.is_square or mark.dash_count:
        return False
    return not mark.is_leading or mark.rest[0].kind not in ("name", "number")


def _starts_by_subtracting(rest: Statement) -> bool:
    """Tell the `- x = 1` of `(3) - x = 1` from the `-x = 1` of `(3) -x = 1`."""
    return len(rest) > 1 and rest[0].kind == "-" and rest[0].end < rest[1].start


def _only_states_a_value(statement: Statement) -> bool:
    """Tell whether nothing is left to work out, as in `x = 3`, `-3 = x` or `3`."""
    previous_kind = "="
    has_unknown_alone = not any(token.kind == "=" for token in statement)
    for token, following in zip(statement, [*statement[1:], None], strict=True):
        is_sign = token.kind == "-" and previous_kind == "="
        if token.kind in _OPERATORS and not is_sign:
            return False
        if token.kind in ("name", "blank") and previous_kind == "=" and (following is None or following.kind == "="):
            has_unknown_alone = True
        previous_kind = token.kind
    return has_unknown_alone


def _brackets_another_number(mark: _Mark) -> bool:
    """Tell whether the writer sets other factors off in this way, as in `1/2 (6) (4)` or `(2) x + (3) y`."""
    rest = mark.rest
    for index in range(len(rest)):
        if not _is_bracketed(rest[index : index + 3]) or rest[index + 1].kind != "number":
            continue
        if mark.is_leading:
            return True
        if index > 0 and rest[index - 1].kind in OPERAND_ENDS and rest[index - 1].end < rest[index].start:
            return True
    return False


def _note(mark: _Mark, notes: Notes, is_label: bool) -> None:
    role = "a number" if mark.dash_count or not mark.rest or mark.rest[0].kind == "-" else "a factor"
    reading, instead_of = ("a label", role) if is_label else (role, "a label")
    notes.add(mark.tokens[0].start, mark.tokens[-1].end, reading=reading, instead_of=instead_of)


def _ambiguous(mark: _Mark) -> EquationError:
    text = "".join(token.text for token in mark.tokens)
    message = f"{text} may be a label or a factor; remove it, or multiply with *"
    return EquationError("ambiguous", message, mark.tokens[0].start)
