"""The characters that equations are typed with, and the plain character that each look-alike stands for."""

import unicodedata

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
SUPERSCRIPT_MINUS = "⁻"
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
CURRENCY_SIGNS = "$€£¥₹₩₽₱"

# Unicode would fold these to ordinary digits, and x² would become x2.
_NEVER_FOLDED = SUPERSCRIPTS + SUPERSCRIPT_MINUS + SUBSCRIPTS

_LOOKALIKES = {
    **dict.fromkeys("−–—‐‑‒―➖", "-"),
    **dict.fromkeys("×·⋅∙•∗✕✖⨯", "*"),
    **dict.fromkeys("∕⁄", "/"),
    **dict.fromkeys("\r\u2028\u2029\x85", "\n"),
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", " "),  # these have no width
    "➕": "+",
    "➗": "÷",
    "∶": ":",
    "’": "'",
    "。": ".",
    "、": ",",
    "ˆ": "^",
}


def replace_lookalikes(typed: str) -> str:
    """Return the text in plain characters, one for each typed one: `２×３ − ٤` becomes `2*3 - 4`."""
    return "".join(map(_plain_character, typed))


def _plain_character(character: str) -> str:
    if character.isascii() or character in _NEVER_FOLDED:
        return _LOOKALIKES.get(character, character)
    if character.isdecimal():
        return str(int(character))
    folded = unicodedata.normalize("NFKC", character)
    if len(folded) != 1:  # ½ would become three characters
        return character
    return _LOOKALIKES.get(folded, folded)
