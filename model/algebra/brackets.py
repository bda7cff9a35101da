"""Brackets that are layout rather than arithmetic: those around a whole system, and those that print as nothing."""

from dataclasses import replace

from .markup import is_latex
from .notes import Notes
from .tokens import CLOSER_OF, CLOSERS, OPENERS, Token

_POWER_SIGNS = ("^", "exponent")
_TAKE_AN_ARGUMENT = ("^", "frac", "root")
_FACTORS = frozenset({"number", "name", *OPENERS})
_WORD_OPENER = "〖"


def drop_enclosing_brackets(tokens: list[Token]) -> list[Token]:
    """Turn the brackets around whole equations into separators, as in `{x + y = 9; x - y = 1}`.

    A brace needs no partner if there are several equations.
    """
    equals = [index for index, token in enumerate(tokens) if token.kind == "="]
    resolved = list(tokens)
    for opener, closer in _bracket_pairs(tokens):
        if opener is not None and closer is not None:
            is_layout = any(opener < index < closer for index in equals)
        else:
            is_layout = len(equals) > 1 and tokens[closer or opener or 0].kind in ("{", "}")
        if not is_layout:
            continue
        if opener and tokens[opener - 1].kind not in ("separator", ")", *OPENERS):  # a ")" ends a label
            continue
        if closer and tokens[closer + 1].kind not in ("separator", "end", *CLOSERS):
            continue
        for index in (opener, closer):
            if index is not None:
                resolved[index] = replace(tokens[index], kind="separator")
    return resolved


def open_invisible_groups(tokens: list[Token], notes: Notes) -> list[Token]:
    """Read Word's `〖3x〗^2` and LaTeX's `{3x}^2` as they are printed: 3x², in which only the x is squared."""
    if "{" not in notes.typed and _WORD_OPENER not in notes.typed:
        return tokens
    dropped: set[int] = set()
    for opener, closer in _bracket_pairs(tokens):
        if opener is None or closer is None or tokens[closer + 1].kind not in _POWER_SIGNS:
            continue
        previous = tokens[opener - 1]
        outermost = _outermost_kinds(tokens[opener + 1 : closer])
        if len(outermost) < 2 or previous.kind in _TAKE_AN_ARGUMENT or not _is_invisible(tokens[opener], notes.typed):
            continue
        start = tokens[opener].start
        end = tokens[closer].end
        needs_its_brackets = previous.kind in ("/", "÷", "number", "}", "]") or not _FACTORS.issuperset(outermost)
        if needs_its_brackets:
            notes.add(start, end, reading="the base of the power", instead_of="it is printed, with no brackets")
        else:
            notes.add(start, end, reading="it is printed, with only its end raised", instead_of="the base of the power")
            dropped.update((opener, closer))
    return [token for index, token in enumerate(tokens) if index not in dropped]


def _is_invisible(opener: Token, typed: str) -> bool:
    if opener.kind == "{":
        return is_latex(typed) and not typed.endswith("\\", 0, opener.start)
    return typed[opener.start] == _WORD_OPENER


def _outermost_kinds(tokens: list[Token]) -> list[str]:
    """Return the kinds of the tokens that are in no bracket, with an opener for each bracket."""
    kinds = []
    depth = 0
    for token in tokens:
        if depth == 0:
            kinds.append(token.kind)
        if token.kind in OPENERS:
            depth += 1
        elif token.kind in CLOSERS:
            depth -= 1
    return kinds


def _bracket_pairs(tokens: list[Token]) -> list[tuple[int | None, int | None]]:
    """Return the indices of each opener and its closer. A bracket with no partner has None beside it."""
    pairs: list[tuple[int | None, int | None]] = []
    unclosed: list[int] = []
    for index, token in enumerate(tokens):
        if token.kind in OPENERS:
            unclosed.append(index)
        elif token.kind in CLOSERS:
            is_matched = bool(unclosed) and CLOSER_OF[tokens[unclosed[-1]].kind] == token.kind
            pairs.append((unclosed.pop() if is_matched else None, index))
    for index in unclosed:
        pairs.append((index, None))
    return pairs
