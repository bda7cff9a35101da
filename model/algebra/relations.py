"""The signs of inequality, and what each says."""

from .errors import EquationError
from .tokens import Token

BOUND_OF_SIGN = {"≤": "at most", "≥": "at least", "<": "less than", ">": "more than"}
SIGN_OF_BOUND = {bound: sign for sign, bound in BOUND_OF_SIGN.items()}
MIRRORED = {"≤": "≥", "≥": "≤", "<": ">", ">": "<"}  # for when the sides change places

_SPELLINGS = {
    "≤": r"≤ ⩽ ≦ <= =< \le \leq \leqq \leqslant",
    "≥": r"≥ ⩾ ≧ >= \ge \geq \geqq \geqslant",
    "<": r"< \lt",
    ">": r"> \gt",
}


def sign_of_spelling(spelling: str, position: int) -> str:
    """Return one of ≤, ≥, < and > for any way of typing it."""
    spelling = spelling.replace(" ", "")
    for sign, spellings in _SPELLINGS.items():
        if spelling in spellings.split():
            return sign
    if spelling == "=>":
        raise EquationError("ambiguous", "'=>' may be an arrow, or mean at least; write >=", position)
    raise EquationError("inequality", f"'{spelling}' is not supported; the signs are <, >, <= and >=", position)


def relation_of(tokens: list[Token]) -> str:
    """Return the sign of the input's inequality, or = if it has none. An inequality must stand alone."""
    relations = [index for index, token in enumerate(tokens) if token.kind == "="]
    inequalities = [index for index in relations if tokens[index].text in BOUND_OF_SIGN]
    if not inequalities:
        return "="
    sign = tokens[inequalities[0]]
    if len(relations) > 1:
        first, second = relations[:2]
        if any(token.kind == "separator" for token in tokens[first:second]):
            message = "an inequality must stand alone, with no other inequality or equation"
        else:
            message = "a compound inequality is not supported; give one sign"
        raise EquationError("inequality", message, tokens[second].start)
    following = tokens[inequalities[0] + 1]
    if following.kind in ("separator", "end"):
        raise EquationError("syntax", f"a term is missing after '{sign.text}'", following.start)
    return sign.text
