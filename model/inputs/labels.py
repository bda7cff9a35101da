"""The numbers and bullets before a list's items. Some could be mathematics, and only the whole list can tell."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..common.errors import UserError
from .numbering import spaced_numbering
from .rows import Row

_MIN_LINES_OF_BARE_NUMBERING = 3
_ROMAN_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
_ENCLOSED = "①-⓿❶-➓㉑-㉟㊱-㊿"  # ①, ⑴, ⒈, ⓐ, ❶ and the like
_NO_OPERATOR = r"(?![*/^=+×÷·\s]|$)"

# The start of a list's item that can't be mathematics.
_CERTAIN_LABEL = re.compile(
    rf"""
    (?:
        (?: (?i:q|no\.?|question|problem|exercise|example|task) [ ]? | \# ) [0-9]+[a-z]?   # Q1, Problem 3a or #4,
        (?: [):]\s* | \.(?![0-9]+\s)\s* | \s+(?![-+*/=^×÷−\s]) )              # but not the unknown in q1 + q2
      | [0-9]+[a-z]? \.?[)）] \s*                                             # 1) or 1a.)
      | [0-9]+[a-z]? \. \s+                                                   # 1. but not 1.5
      | [0-9]+[a-z]? [．、] \s* (?![0-9])                                      # the same in full width
      | [A-Za-z] [.)] \s+                                                     # a. or B)
      | (?: [ivx]+ | [IVX]+ ) [.)] \s+                                        # iv.
      | [{_ENCLOSED}] [.):]? \s* {_NO_OPERATOR}                               # a circled number
      | [0-9]+ \t \s*                                                         # a number and a tab
      | [•◦▪‣●○■➢➤\uf0b7\uf0a7] \s+ {_NO_OPERATOR} | [*·] \s+                 # a bullet; \uf0.. are Word's
    )
    (?=\S)
    """,
    re.VERBOSE,
)
# Each could also be mathematics, so it is a label only when the rows that have it count like a list.
_POSSIBLE_LABELS = (
    re.compile(rf"[(\[（] ?(?P<count>\d{{1,3}})[a-d]? ?[)\]）](?:[.:](?=\s))?\s*{_NO_OPERATOR}"),  # (1), [2a]
    re.compile(rf"[(\[（](?P<count>[A-Za-z])[)\]）]\s*{_NO_OPERATOR}"),  # (a)
    re.compile(rf"[(\[（](?P<roman>[ivx]+)[)\]）]\s*{_NO_OPERATOR}"),  # (iv)
    re.compile(r"(?P<count>[0-9]{1,3})[a-z]?\.(?:\s+|(?=[-A-Za-z(]))"),  # 1.x + 5
    re.compile(r"(?P<count>[0-9]{1,3}):\s+"),  # 1:
    re.compile(r"(?P<count>[0-9]{1,3})[-–]\s+"),  # 1-
)
_PART_LABEL = re.compile(rf"(?:\([a-h]\)|[a-h]\))\s+{_NO_OPERATOR}")  # (a) or a)
_DASH = re.compile(r"[-–—](?P<space>\s*)(?=\S)")
# A number that would be a label if a space or a mark stood after it: the 1 of 1.5x, 1-x, 1 x or (1)x.
_BARE_NUMBER = re.compile(r"([0-9]{1,3})(?:\.(?=[0-9])|[-–:](?=\S)|\s+(?![+*/^=×÷·\s]))|\(([0-9]{1,3})\)(?=\w)")
_COUNTER = re.compile(rf"[0-9]{{1,3}}|[{_ENCLOSED}]|\b[A-Za-z](?=[.)\]])")  # the part of a label that counts


def starts_an_item(line: str) -> bool:
    return _CERTAIN_LABEL.match(line) is not None


def without_labels(rows: Sequence[Row], is_plain_list: bool) -> list[Row]:
    """Returns the rows without their labels and bullets, and with a note wherever those could be mathematics.

    In a table, where the rows need no marks to part them, a doubtful mark is more likely to be mathematics.
    """
    texts = [row.equations for row in rows]
    labels = [_certain_label(text) for text in texts]
    _find_part_labels(texts=texts, labels=labels)
    notes = [""] * len(rows)
    for pattern in _POSSIBLE_LABELS:
        _find_labels(pattern, texts=texts, labels=labels, notes=notes)
    _find_bullets(texts=texts, labels=labels, notes=notes, is_plain_list=is_plain_list)

    counts = [_leading_count(text, label) for text, label in zip(texts, labels, strict=True)]
    counts_throughout = len(rows) >= _MIN_LINES_OF_BARE_NUMBERING and counts == list(range(1, len(rows) + 1))
    if counts_throughout and is_plain_list and not any(labels):
        raise UserError("the lines start with 1, 2, 3, which may be numbering or mathematics; number them as '1) '")

    possible_labels = spaced_numbering(texts)
    unlabelled = []
    for index, row in enumerate(rows):
        note = notes[index]
        if labels[index]:
            row = replace(row, equations=row.equations.removeprefix(labels[index]))
        elif _continues_numbering(index, counts=counts, labels=labels):
            why = f"the {counts[index]} at its start may be its label or mathematics; label it like the rows beside it"
            row = replace(row, error=row.error or why)
        elif counts_throughout:
            note = f"the {counts[index]} at the start was read as mathematics, not as a label"
        elif index in possible_labels:
            note = f"the {possible_labels[index]} at the start was read as mathematics, not as a label"
        if note:
            row = replace(row, notes=(*row.notes, note))
        unlabelled.append(row)
    return unlabelled


def _certain_label(text: str) -> str:
    match = _CERTAIN_LABEL.match(text)
    if not match or _labels_one_equation(match):
        return ""
    return match[0]


def _find_part_labels(texts: list[str], labels: list[str]) -> None:
    """Adds the (a) of `1. (a) 2x = 8` to its row's label, and takes the (b) and (c) below it for labels too."""
    is_in_parts = False
    for index, text in enumerate(texts):
        part = _PART_LABEL.match(text, len(labels[index]))
        if part and (labels[index] or is_in_parts):
            labels[index] += part[0]
            is_in_parts = True
        else:
            is_in_parts = False


def _labels_one_equation(label: re.Match[str]) -> bool:
    """Says whether the next label follows in the same row, as in `(1) x + y = 5, (2) x - y = 1`.

    Those label a system's equations, and are left to the parser.
    """
    counter = _COUNTER.search(label[0])
    if not counter:
        return False
    is_number = counter[0].isdecimal()
    following = str(int(counter[0]) + 1) if is_number else chr(ord(counter[0]) + 1)
    rest = label.string[label.end() :]
    if not counter[0].isascii():
        return following in rest
    next_label = re.escape(label[0].replace(counter[0], following, 1))
    return re.search(rf"(?:[;\n]|,\s|\band\b)\s*{next_label}", rest) is not None


def _find_labels(pattern: re.Pattern[str], texts: list[str], labels: list[str], notes: list[str]) -> None:
    """Fills in the label and the note of each row that starts with the pattern, if together they number a list."""
    matches = {}
    for index, text in enumerate(texts):
        match = pattern.match(text)
        if match and _count_of(match) is not None and not _labels_one_equation(match):
            matches[index] = match
    undecided = [index for index in matches if not labels[index]]
    if not undecided:
        return

    counts = [_count_of(match) for match in matches.values()]
    is_most = 2 * len(undecided) > labels.count("")
    are_labels = _number_a_list(list(matches.values()), is_most=is_most)
    is_flawless = len(texts) > 1 and counts == list(range(1, len(texts) + 1))
    for index in undecided:
        label = matches[index][0]
        is_spaced = label[-1].isspace()
        if are_labels:
            labels[index] = label
            if not (is_flawless and is_spaced):
                notes[index] = f"'{label.strip()}' was read as the row's label, not as mathematics"
        elif is_most and len(matches) > 1 and not is_spaced:  # the parser speaks of one that stands apart
            notes[index] = f"'{label}' was read as mathematics, not as the row's label"


def _count_of(label: re.Match[str]) -> int | None:
    """Returns 3 for the label (3), (c) or (iii)."""
    if "roman" in label.groupdict():
        return _ROMAN_NUMERALS.index(label["roman"]) + 1 if label["roman"] in _ROMAN_NUMERALS else None
    count = label["count"].lower()
    return int(count) if count.isdecimal() else ord(count) - ord("a") + 1


def _number_a_list(marks: list[re.Match[str]], is_most: bool) -> bool:
    """Says whether the marks count as labels do. `is_most` says whether most of the unlabelled rows have one."""
    if all(mark[0].endswith((")", "]")) and _precedes_bracket(mark) for mark in marks):
        return False  # (2)(3), (3)(4)
    counts = [_count_of(mark) or 0 for mark in marks]
    steps = [later - earlier for earlier, later in pairwise(counts)]
    if is_most and 1 in counts:
        return True  # nobody multiplies by (1), so neither gaps nor a new order matter
    if not steps:
        return False
    stand_apart = all(mark[0][-1].isspace() for mark in marks)
    if stand_apart and min(steps) > 0:
        return is_most or counts[0] == 1
    if stand_apart and not all(_precedes_bracket(mark) for mark in marks):
        return is_most  # sections may repeat numbers, and problems may be shuffled
    return is_most and set(steps) == {1}


def _precedes_bracket(mark: re.Match[str]) -> bool:
    return mark.string.startswith(("(", "["), mark.end())


def _find_bullets(texts: list[str], labels: list[str], notes: list[str], is_plain_list: bool) -> None:
    """Fills in the label and the note of each row whose first dash may be a bullet or a minus."""
    dashes = {}
    for index, text in enumerate(texts):
        dash = _DASH.match(text)
        if dash:
            dashes[index] = dash
    spaced_count = sum(bool(dash["space"]) for dash in dashes.values())
    half = max(1, labels.count("") / 2)
    are_bullets = is_plain_list and spaced_count > half
    for index, dash in dashes.items():
        has_own_sign = dash.string.startswith(("-", "−", "–"), dash.end())
        if dash["space"] and are_bullets:
            labels[index] = dash[0]
            if not has_own_sign:
                notes[index] = "the dash at the start was read as a bullet, not as a minus; for a minus, write '- -x'"
        elif dash["space"] or (is_plain_list and len(dashes) > half):
            notes[index] = "the dash at the start was read as a minus, not as a bullet"


def _leading_count(text: str, label: str) -> int | None:
    """Returns the number in the row's label, or else a number at its start that could be one."""
    if label:
        counter = _COUNTER.search(label)
        return int(counter[0]) if counter and counter[0].isdecimal() else None
    number = _BARE_NUMBER.match(text)
    return int(number[1] or number[2]) if number else None


def _continues_numbering(index: int, counts: list[int | None], labels: list[str]) -> bool:
    """Says whether a row without a label starts with the number that is its due, as `2.3x = 9` after `1. x = 4`."""
    count = counts[index]
    if count is None:
        return False
    for direction in (-1, 1):
        neighbour = index + direction
        while 0 <= neighbour < len(counts) and counts[neighbour] == count + neighbour - index:
            if labels[neighbour]:
                return True
            neighbour += direction
    return False
