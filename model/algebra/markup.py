"""Blanking out the layout of LaTeX, of Word's linear format and of Dolphin's records, and currency signs.

Markup is replaced by as many spaces, so that an error's position still points into the input.
"""

import re

from .characters import CURRENCY_SIGNS, INVISIBLE_PLUS, SUPERSCRIPTS, VULGAR_FRACTIONS
from .tokens import LATEX_DIGIT_GAP, WORD_END, any_of

# Dolphin's `unkn: x,y`, up to the end of the line or the first `equ:`.
_LIST_OF_UNKNOWNS = re.compile(r"unkn:(?:(?!equ:)[^\n])*")

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]*\})*\}"  # {rl}, {r@{}l}
_LATEX_LAYOUT = re.compile(
    any_of(
        rf"\\begin\{{(?:array|tabular|align(?:ed)?at\*?)\}}\s*(?:\[[tcb]\])?\s*{_ARGUMENT}",  # \begin{alignedat}{2}
        r"\\begin\{(?:aligned|gathered)\}\[[tcb]\]",
        r"\\(?:begin|end)\{[a-z*]+\}",  # \begin{cases}, \end{align*}
        r"(?<=\\\\)\*?\[ *-?[0-9.]+ *(?:pt|ex|em|mm|cm|in)\]",  # the [4pt] of \\[4pt]
        rf"\\(?:tag\*?|label|[hv]space\*?|[hv]?phantom) *{_ARGUMENT}",
        r"\\tag *[0-9]+",
        r"\\left *(?:\\\{|\\lbrace)(?=.*\\right *\.)",  # the \left\{ before a system, which an invisible \right. closes
        r"\\(?:left|right) *\.",
        rf"\\(?:left|right|(?:display|text)style|[bB]igg?[lr]?|nonumber|notag){WORD_END}",  # the \left of \left(
        rf"(?<!\\)(?!{LATEX_DIGIT_GAP})\\[()\[\],;:! ]",  # \( and \[, which start mathematics, and spaces such as \,
        r"(?<!\\)\\(?=[{}%$_#])",  # the backslash of \{ or \%
    ),
    re.DOTALL,
)

# \text{cost}, of which `cost` is kept.
_TEXT_COMMAND = re.compile(r"(?P<opening>\\(?:text|(?:text|math)(?:rm|it|bf)|mbox) *\{)(?P<content>[^{}]*)\}")

# `$2x = 8$`. Dollars differ in having a digit before the first sign or after the last, or an operator just inside.
_BETWEEN_DOLLAR_SIGNS = re.compile(
    r"(?<![\\0-9])\$++(?! *[+*/=÷)]| +- | *[;,.] )"
    r"(?P<inside>(?:\\\$|[^$])++)"
    r"(?<![-+*/=÷(])(?<![-+*/=÷(] )\$++(?!\.?[0-9])"
)
_SIGN_OF_LATEX = re.compile(r"\\[A-Za-z(\[]|\^\{")
_BETWEEN_FORMULAS = re.compile(r"(?<=[^\s$])\$+\s+(?=\$)|\\[)\]]\s*(?=\\[(\[])")  # in `$x = 1$ $y = 2$`

# Word writes a system as {█(x+y=9@x-y=1)┤. The round brackets are dropped later, since they hold an '='.
_WORD_ARRAY = re.compile(r"█(?=\()|■(?=\(.*@)")
_WORD_LAYOUT = re.compile(r"\{(?=[^{}]*┤(?!\}))|[├┤]")

_SIGN_OF_ROWS = re.compile(r"\\begin|\\\\|[█■]\(")
_BESIDE_EQUALS = re.compile(r"&(?=\s*=)|(?<==)&")  # `x &= 3`, `x =& 3`
_BETWEEN_EQUALS_OF_A_ROW = re.compile(r"(?<==)(?:(?!\\\\|\\q?quad|\band\b|, )[^=;\n])+(?==)")
_BETWEEN_OPERANDS = re.compile(r"(?<=[\w)}])\s*&[&\s]*(?=-?[\w(\\])")

_IGNORED = re.compile(
    any_of(
        rf"[{CURRENCY_SIGNS}~]",  # $ also encloses LaTeX, and ~ is its space
        r"\.(?<=[0-9]\.)(?=[-+*/÷^%:=<>≤≥)\]}])",  # the point of `5.+x`
        rf"{INVISIBLE_PLUS}(?<=[0-9].)(?=[{VULGAR_FRACTIONS}{SUPERSCRIPTS}]|[0-9]+/[0-9]|\\[dt]?frac\W*[0-9]\W*[0-9])",
    )
)


def blank_out_markup(text: str) -> str:
    """Return a text of the same length, with spaces where the markup was."""
    has_rows = "&" in text and _SIGN_OF_ROWS.search(text) is not None
    text = _LIST_OF_UNKNOWNS.sub(spaces, text)
    if "\\" in text or "$" in text:
        text = _blank_out_latex(text)
    if not text.isascii():
        text = _blank_out_word_layout(text)
    if "&" in text:
        text = _BESIDE_EQUALS.sub(" ", text)
    if has_rows:
        text = _BETWEEN_EQUALS_OF_A_ROW.sub(_with_columns_parted, text)
        text = text.replace("&", " ")
    return _IGNORED.sub(spaces, text)


def spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def separator(match: re.Match[str]) -> str:
    """Return a semicolon as long as the match, so that what stands on its two sides is never joined."""
    return ";".ljust(len(match[0]))


def is_latex(text: str) -> bool:
    return _SIGN_OF_LATEX.search(text) is not None or _BETWEEN_DOLLAR_SIGNS.search(text) is not None


def without_latex_dollars(text: str) -> str:
    """Blank out the dollar signs that enclose LaTeX, and leave those that mean money."""
    return _BETWEEN_DOLLAR_SIGNS.sub(_inside_alone, text)


def _inside_alone(mathematics: re.Match[str]) -> str:
    opening_length = mathematics.start("inside") - mathematics.start()
    return (" " * opening_length + mathematics["inside"]).ljust(len(mathematics[0]))


def _blank_out_latex(text: str) -> str:
    if text.count("=") > 1:
        text = _BETWEEN_FORMULAS.sub(separator, text)
    text = _TEXT_COMMAND.sub(_content_alone, text)
    return _LATEX_LAYOUT.sub(spaces, text)


def _content_alone(command: re.Match[str]) -> str:
    return " " * len(command["opening"]) + command["content"] + " "


def _blank_out_word_layout(text: str) -> str:
    text, array_count = _WORD_ARRAY.subn(" ", text)
    if array_count > 0:
        text = text.replace("@", ";")
    return _WORD_LAYOUT.sub(" ", text)


def _with_columns_parted(between_equals: re.Match[str]) -> str:
    """Turn the & that ends an equation into a separator, as in `x &= 1 & y &= 2`. If it is unclear which, none is."""
    parted, count = _BETWEEN_OPERANDS.subn(separator, between_equals[0])
    return parted if count == 1 else between_equals[0]
