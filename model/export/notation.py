"""Typed mathematics as the pieces that a page prints.

Nothing is evaluated. What can't be stacked without doubt keeps a division sign, and so its meaning.
"""

import re

from .pieces import Bracket, Piece, Power, Root, Stack, has_stack, on_one_line, with_mixed_numbers

MINUS = "\N{MINUS SIGN}"
SUPERSCRIPT = "⁻?[⁰¹²³⁴-⁹]+"
_FROM_SUPERSCRIPT = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠", "+/-": "±", "**": "^", "*": " × ", "-": MINUS}
_PI = re.compile(r"(?:(?<=[0-9])\*)?(?:(?<![^\W\d])pi\b|π)")
_NUMBER = re.compile(r"[$£€¥₹]?(?:[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?|\.[0-9]+)%?")
_NAME = re.compile(r"[^\W\d]\w*|[?□]")
_PLAIN_FRACTION = re.compile(rf" ?{MINUS}?(?:[0-9,]+ )?[0-9,]+/[0-9,]+ ?")
_TOKEN = re.compile(f"{_NUMBER.pattern}|{_NAME.pattern}|.")
_UNSTACKED = " ÷ "  # a slash that stays on the line; its spaces tell it from a typed ÷
_MAX_BRACKETS = 40
_MAX_PART_LENGTH = 50  # a longer part of a fraction, power or root might not fit on a line


def typeset_math(text: str) -> list[Piece]:
    """Returns the pieces of an equation or expression in the typed notation, such as `(x + 3)/4 = 2^3`."""
    text = _PI.sub("π", text)
    text = re.sub(SUPERSCRIPT, lambda match: f"^({match[0].translate(_FROM_SUPERSCRIPT)})", text)
    for typed, printed in _SIGNS.items():
        text = text.replace(typed, printed)
    text = " ".join(text.split())
    if text.count("(") > _MAX_BRACKETS:
        return [text]

    open_groups: list[list[Piece]] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            open_groups.append([])
        elif token == ")" and len(open_groups) > 1:
            content = _arranged(open_groups.pop())
            open_groups[-1].append(Bracket(content))
        else:
            open_groups[-1].append(token)
    if len(open_groups) > 1:
        return [text]
    return _finished(_arranged(open_groups[0]))


def _arranged(tokens: list[Piece]) -> list[Piece]:
    """Builds the roots, the powers and then the fractions of one level of brackets."""
    return _with_stacks(_with_whole_divisors(_with_powers(_with_roots(tokens))))


def _with_roots(tokens: list[Piece]) -> list[Piece]:
    pieces: list[Piece] = []
    for token in tokens:
        if pieces and pieces[-1] in ("sqrt", "√") and _is_operand(token):
            pieces[-1] = Root(_without_brackets([token]))
        else:
            pieces.append(token)
    return pieces


def _with_powers(tokens: list[Piece]) -> list[Piece]:
    pieces: list[Piece] = []
    rest = tokens[::-1]
    while rest:
        token = rest.pop()
        exponent = _take_operand(rest) if token == "^" and pieces and _is_operand(pieces[-1]) else []
        if not exponent:
            pieces.append(token)
            continue
        text = on_one_line(_without_brackets(exponent))
        while rest[-1:] == ["^"]:  # a tower is read from the top, so all of it is the exponent
            text = on_one_line([*exponent, rest.pop(), *_take_operand(rest)])
            exponent = [text]
        pieces[-1] = Power(base=_finished([pieces[-1]]), exponent=text)
    return pieces


def _with_whole_divisors(tokens: list[Piece]) -> list[Piece]:
    """Keeps a divisor such as that of `6 ÷ x/2/y` as it was typed, since a slash binds more tightly than a ÷."""
    pieces: list[Piece] = []
    rest = tokens[::-1]
    while rest:
        pieces.append(rest.pop())
        if pieces[-1] != "÷":
            continue
        divisor: list[Piece] = []
        while rest and (_is_operand(rest[-1]) or rest[-1] in (" ", "/") or _is_a_sign(rest[-1], after=divisor)):
            divisor.append(rest.pop())
        text = on_one_line(divisor)
        pieces += [text] if "/" in divisor and not _PLAIN_FRACTION.fullmatch(text) else divisor
    return pieces


def _is_a_sign(token: Piece, after: list[Piece]) -> bool:
    return token == MINUS and on_one_line(after).strip()[-1:] in ("", "/")


def _with_stacks(tokens: list[Piece]) -> list[Piece]:
    pieces: list[Piece] = []
    rest = tokens[::-1]
    while rest:
        token = rest.pop()
        if token != "/":
            pieces.append(token)
            continue
        numerator: list[Piece] = []
        while pieces and _is_operand(pieces[-1]):
            numerator.insert(0, pieces.pop())
        denominator = _take_operand(rest)
        if _is_a_unit_or_a_percent(numerator, denominator, before=pieces):
            pieces += [*numerator, "/", *denominator]
        elif _can_stack(numerator, denominator, before=pieces, after=rest[:-4:-1]):
            pieces.append(Stack(_without_brackets(numerator), _without_brackets(denominator)))
        else:
            pieces += [*numerator, _UNSTACKED, *denominator]
    return pieces


def _is_a_unit_or_a_percent(numerator: list[Piece], denominator: list[Piece], before: list[Piece]) -> bool:
    """Tells whether the slash is that of `60 km/h` or of `1/2%`."""
    top, bottom = on_one_line(numerator), on_one_line(denominator)
    if bottom.endswith("%"):
        return True
    follows_a_number = len(before) > 1 and before[-1] == " " and _is_number(before[-2])
    if top[:1].isalpha() and follows_a_number:
        return True
    return top.isalpha() and bottom.isalpha() and len(top + bottom) > 2


def _can_stack(numerator: list[Piece], denominator: list[Piece], before: list[Piece], after: list[Piece]) -> bool:
    if not numerator or not denominator or has_stack(numerator + denominator):
        return False
    if len(on_one_line(numerator)) > _MAX_PART_LENGTH:
        return False
    if len(after) == 3 and after[0] == " " and _is_number(after[1]) and after[2] == "/":
        return False  # it divides by a mixed number
    signs = [piece for piece in before[-4:] if piece not in (" ", MINUS)]
    return signs[-1:] not in ([_UNSTACKED], ["/"], ["^"])


def _take_operand(reversed_tokens: list[Piece]) -> list[Piece]:
    """Removes and returns the next operand, with its minus sign. Returns nothing if no operand is next."""
    length = 2 if reversed_tokens[-1:] == [MINUS] else 1
    if len(reversed_tokens) < length or not _is_operand(reversed_tokens[-length]):
        return []
    return [reversed_tokens.pop() for _ in range(length)]


def _is_operand(piece: Piece) -> bool:
    if len(on_one_line([piece])) > _MAX_PART_LENGTH:
        return False
    return not isinstance(piece, str) or _is_number(piece) or bool(_NAME.fullmatch(piece))


def _is_number(piece: Piece) -> bool:
    return isinstance(piece, str) and bool(_NUMBER.fullmatch(piece))


def _without_brackets(pieces: list[Piece]) -> list[Piece]:
    if len(pieces) == 1 and isinstance(pieces[0], Bracket):
        return _finished(pieces[0].content)
    return _finished(pieces)


def _finished(pieces: list[Piece]) -> list[Piece]:
    """Turns brackets that need not grow back into text, and joins neighbouring texts."""
    finished: list[Piece] = []
    for piece in pieces:
        parts = [piece]
        if isinstance(piece, Bracket):
            content = _finished(piece.content)
            must_grow = has_stack(content) and _is_operand(piece)
            parts = [Bracket(content)] if must_grow else ["(", *content, ")"]
        for part in parts:
            if isinstance(part, str) and finished and isinstance(finished[-1], str):
                finished[-1] = (finished[-1] + part).replace("  ", " ")
            else:
                finished.append(part)
    return with_mixed_numbers(finished)
