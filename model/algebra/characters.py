"""The characters that equations are typed with, and the plain character that each look-alike stands for."""

import unicodedata

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
SUPERSCRIPT_MINUS = "⁻"
SUPERSCRIPT_LETTERS = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ"
RAISED_SLASH = "ᐟ"
RAISED = SUPERSCRIPTS + SUPERSCRIPT_MINUS + SUPERSCRIPT_LETTERS + RAISED_SLASH + "⁺⁽⁾"
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
SUBSCRIPT_LETTERS = "ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
VULGAR_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⒈⒉⒊⒋⒌⒍⒎⒏⒐⒑❶❷❸❹❺❻❼❽❾❿➀➁➂➃➄➅➆➇➈➉➊➋➌➍➎➏➐➑➒➓ⓐⓑⓒⓓⓔⓕⒶⒷⒸⒹⒺⒻ⒜⒝⒞⒟⒠⒡"
CURRENCY_SIGNS = "$€£¥₹₩₽₱"
FUNCTION_APPLICATION = "\u2061"  # invisible, between the f and the (x) of f(x)
INVISIBLE_PLUS = "\u2064"  # between the parts of a mixed number

# Unicode would fold these to ordinary characters: x² would become x2, 2ˣ a product, and ① a factor.
_NEVER_FOLDED = frozenset(RAISED + SUBSCRIPTS + SUBSCRIPT_LETTERS + VULGAR_FRACTIONS + CIRCLED)
_FOLDS_THAT_CHANGE_MEANING = ("<super>", "<sub>", "<circle>")
_NUMERALS_THAT_PASS_FOR_LETTERS = ("No", "Nl")  # to Python's \w: Ⅻ, ↉
_UNREADABLE = "\ufffd"  # no token holds it, so the lexer refuses what was typed in its place

_LOOKALIKES = {
    **dict.fromkeys("−–—‐‑‒―➖", "-"),
    **dict.fromkeys("×·⋅∙•∗✕✖⨯", "*"),
    **dict.fromkeys("∕⁄", "/"),
    **dict.fromkeys("\r\u2028\u2029\x85", "\n"),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\ufe0f", " "),  # these have no width
    **dict.fromkeys("\u200e\u200f\u202a\u202c\u202d\u2066\u2069", " "),  # these set the direction of writing
    **dict.fromkeys("⎧⎨⎩⎪⎫⎬⎭", " "),  # the pieces of a tall brace
    "\u2062": "*",  # invisible times
    "\u2063": ";",  # invisible separator
    "➕": "+",
    "➗": "÷",
    "∶": ":",
    "’": "'",
    "。": ".",
    "、": ",",
    "ˆ": "^",
    "º": "°",
    "〖": "(",  # Word's invisible brackets
    "〗": ")",
    "【": "[",
    "】": "]",
}


def replace_lookalikes(typed: str) -> str:
    """Return the text in plain characters, one for each typed one: `２×３ − ٤` becomes `2*3 - 4`."""
    if typed.isascii():
        return typed.replace("\r", "\n")
    return "".join(map(_plain_character, typed))


def lowered(raised: str) -> str:
    """Return a superscript in ordinary characters: `ˣ⁻¹` becomes `x-1`."""
    return replace_lookalikes(unicodedata.normalize("NFKC", raised)).replace(RAISED_SLASH, "/")


def _plain_character(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isascii() or character in _NEVER_FOLDED:
        return character
    if character.isdecimal():
        return str(int(character))
    if unicodedata.decomposition(character).startswith(_FOLDS_THAT_CHANGE_MEANING):
        return _UNREADABLE
    folded = unicodedata.normalize("NFKC", character)
    if len(folded) != 1:  # … would become three characters
        folded = character
    if unicodedata.category(folded) in _NUMERALS_THAT_PASS_FOR_LETTERS:
        return _UNREADABLE
    return _LOOKALIKES.get(folded, folded)
