"""The kinds of token, and the pattern of each.

The patterns see the text after `characters` and `markup` have cleaned it. To accept a new spelling, add a line to its
kind in `PATTERNS`. Write groups as (?:...), since the lexer tells kinds apart by the number of the group that matched.
"""

from dataclasses import dataclass
from fractions import Fraction

from .characters import (
    CIRCLED,
    FUNCTION_APPLICATION,
    RAISED,
    SUBSCRIPT_LETTERS,
    SUBSCRIPTS,
    SUPERSCRIPT_MINUS,
    SUPERSCRIPTS,
    VULGAR_FRACTIONS,
)
from .forms import PLAIN, NumberForm


@dataclass(frozen=True)
class Token:
    """A token stands for the input from `start` up to `end`.

    `kind` is number, fraction, pi, name, blank, exponent, root, frac, separator, end, or an operator or a bracket.
    `values` holds one value for a number, an exponent or a higher root, and the two or three parts of a fraction.
    """

    kind: str
    start: int
    end: int
    text: str = ""
    values: tuple[Fraction, ...] = ()
    form: NumberForm = PLAIN  # a number's or a fraction's currency or unit


CLOSER_OF = {"(": ")", "[": "]", "{": "}"}
OPENERS = frozenset(CLOSER_OF)
CLOSERS = frozenset(CLOSER_OF.values())
IMPLICIT_FACTORS = frozenset({"name", "pi", "root", "frac", *OPENERS})  # these need no operator before them

# The kinds with which an operand can start, and end.
OPERAND_STARTS = frozenset({"number", "fraction", "pi", "name", "blank", "root", "frac", "(", "[", "{"})
OPERAND_ENDS = frozenset({"number", "fraction", "pi", "name", "blank", "exponent", "%", ")", "]", "}"})


def any_of(*patterns: str) -> str:
    """Return a pattern that tries the patterns in order."""
    return "(?:" + "|".join(patterns) + ")"


# A letter of any alphabet: x, É, θ. Python's \w would also take ², ˣ, ₂, ½ and ①.
LETTER = rf"[^\W\d_{RAISED}{SUBSCRIPTS}{SUBSCRIPT_LETTERS}{VULGAR_FRACTIONS}{CIRCLED}]"

# Follows a keyword, so that `cos` is found in `cos x` and `cos2`, but not in `cost`.
WORD_END = r"(?![A-Za-z_])"

_SEPARATOR_MARK = any_of(
    r"[;,\n&]",
    r"equ:",  # starts each of Dolphin's equations
    r"\\\\",  # LaTeX's line break
    rf"\\(?:cr|newline){WORD_END}",
    r"\\q?quad",  # \quad, \qquad
    rf"(?i:and){WORD_END}",
)
_FULL_STOP = rf"\.(?=\s|$|[)\]}}]\s*$|{_SEPARATOR_MARK})"  # in `a = 1. b = 2.` and `{a = 1.; b = 2.}`
_SEPARATOR = any_of(_SEPARATOR_MARK, _FULL_STOP)

_INEQUALITY = any_of(
    r"[<>]+(?: ?=)?|[≤≥≠⩽⩾≦≧≮≯≰≱]",
    r"!=|=/=|=[<>]",
    rf"\\(?:[lg]e(?:qq?|qslant)?|[lg]t|neq?){WORD_END}",  # \le, \geq, \lt, \neq
)

_PI = any_of(
    r"π(?![ά-ώ]{2})",  # but not a Greek word
    r"(?i:pi)\(\)",  # a spreadsheet's PI()
    rf"\\?(?i:pi){WORD_END}",  # pi, \pi
    rf"pi(?=[rRdD][hl]?{WORD_END})",  # pir^2
)

_FUNCTION_NAME = any_of(
    r"a?(?:rc)?(?:sin|cos|tan)",  # sin, asin, arcsin
    r"cot|sec|csc|log|ln|exp|abs|mod|gcd|lcm",
)
_FUNCTION = any_of(
    rf"\\?{_FUNCTION_NAME}{WORD_END}",  # sin, \log
    "!",  # 5!
    rf"{LETTER}+(?={FUNCTION_APPLICATION})",  # any name that an equation editor marks as a function
    r"(?:is)?_[a-z_]+(?=\()",  # Dolphin's _lcm(13 50) and is_prime(x)
    r"(?:round|floor|ceil|max|min)(?=\()",  # max(1), whereas `max` alone is an unknown
    r"[a-z]{3,}(?=\([^()]*, )",  # any word with several arguments: choose(5, 2)
)

_DEGREE_SIGN = any_of("°", r"\^ *\\circ", r"\^ *\{ *\\circ *\}", r"\\degree")
_DEGREES = any_of(rf"{_DEGREE_SIGN}(?: ?[FC]{WORD_END})?", "[℉℃]")  # °, °F

_FRACTION_SYMBOL = any_of(
    rf"[{VULGAR_FRACTIONS}]",  # ¾
    rf"[{SUPERSCRIPTS}]+/[{SUBSCRIPTS}]+",  # ³/₄
    r"\\[dt]?frac *[0-9] *[0-9]",  # \frac34
)
_NUMERIC_FRAC = r"\\[dt]?frac(?: *(?:\{ *[0-9]+ *\}|[0-9])){2}"  # \frac{3}{4}, \frac3{4}
_MIXED_NUMBER = (
    r"[0-9]+ +"  # the whole part of `2 1/2`
    r"(?!0[0-9]{2})"  # `100 000/4` is a hundred thousand over four
    r"[0-9]+ ?/ ?[0-9]+"  # the 1/2
    r"(?![0-9^]|\.[0-9])"  # not in `2 1/2^3` or `2 1/2.5`
)
# Only a fraction that must hold together is one token. A lone 3/4 is two numbers and an operator.
_FRACTION = any_of(
    rf"(?:[0-9]+ *)?{_FRACTION_SYMBOL}",  # ¾, 2¾, 2 \frac34
    rf"[0-9]+ *(?:{_NUMERIC_FRAC}|\{{ *{_NUMERIC_FRAC} *\}})",  # 2\frac{3}{4}, 2{\frac{3}{4}}
    _MIXED_NUMBER,
    r"(?<![/^])[0-9]+/[0-9]+(?= *%)",  # the 1/2 of `1/2%`, but not in `3/1/2%` or `3^1/2%`
)

ELLIPSIS = r"(?:\.{3,}|[…⋯]+|\\[lc]?dots)"
_REPEATED_DIGITS = any_of(
    r"[0-9] ?[\u0304\u0305\u0307]",  # with a combining line or dot above
    r"\\(?:overline|bar|dot) *(?:\{ *[0-9]+ *\}|[0-9])",
)
_REPEATING_DECIMAL = r"[0-9]*+(?:[.,]|\{,\})" + any_of(
    rf"(?:[0-9]*?{_REPEATED_DIGITS})++",  # 0.1\overline{6}
    rf"[0-9]{{1,60}} ?{ELLIPSIS}",  # 0.333...
    r"(?<=[0-9]\.)\([0-9]+\)",  # 0.(3)
    r"(?<=[0-9],)\([0-9]+\)(?! *[\w(])",  # 0,(3), but not the label of `x+y=10,(2) x-y=2`
)

LATEX_DIGIT_GAP = r"(?:(?<=[0-9])\\[,;: ]|(?<=[0-9],)\\!)(?=[0-9]{3}(?![0-9]))"  # in 1\,200 and 1,\!200

_SPACED_THOUSANDS = (
    r"(?<!\^)"  # `x^2 100` is not x^2100
    r"[1-9][0-9]{0,2}(?:(?:[ ']|\\[,;: ]|,\\!)[0-9]{3})+(?![0-9])"  # 12 500, 1'250'000, 1\,200
    r"(?:[.,][0-9]+)?"  # with any decimals: 12 500,75
)
# Which points and commas mark decimals is decided later, in `numerals`.
_NUMBER = any_of(
    _SPACED_THOUSANDS,
    r"[0-9]+(?:(?:[.,]|\{,\})[0-9]+)*",  # 12, 2.5, 0,5, 1,250.75, LaTeX's 1{,}000
    r"\.[0-9]+",  # .5
)

_BLANK = any_of(
    r"\?+",
    r"__+|(?<![^\W\d_]|[)\]}])_(?![({0-9])",  # but not a subscript, as in x_{n+1}
    r"[□☐◻⬜▢■]",
    r"\[ *\]",  # [ ]
    r"\( *\)",  # ( )
    r"\\(?:square|Box)",
)

_NAME_SUFFIX = any_of(
    r"_\{ *[A-Za-z0-9]+ *\}",  # x_{12}
    r"_\([A-Za-z0-9]+\)",  # Word's x_(12)
    rf"(?:_(?:{LETTER}|[0-9])+)+",  # x_1, cost_of_pens
    r"[0-9]+(?:\.[0-9]+)?",  # x1; and the x1.2 of `2.5x1.2`, which `times_sign` takes apart
    rf"[{SUBSCRIPTS}{SUBSCRIPT_LETTERS}]+",  # x₁, aₙ
)

# The first kind that matches wins, so keywords come before names, and fractions before numbers.
PATTERNS = {
    "space": r"[^\S\n]+",  # any white space but a new line
    "separator": _SEPARATOR,
    "inequality": _INEQUALITY,  # becomes an "=" whose text is the sign
    "function": _FUNCTION,  # recognised only to be refused with a clear message
    "degree": _DEGREES,  # becomes the form of a number
    "|": r"\|",  # of an absolute value
    "pi": _PI,
    "repeating": _REPEATING_DECIMAL,  # becomes a fraction
    "fraction": _FRACTION,
    "number": _NUMBER,
    "root": any_of("[√∛∜]", rf"(?<![\w)\]}}])[{SUPERSCRIPTS}]+√", rf"\\?sqrt{WORD_END}"),  # √, ∛, ³√, sqrt, \sqrt
    "exponent": rf"{SUPERSCRIPT_MINUS}?[{SUPERSCRIPTS}]++(?![{RAISED}])",  # ², ⁻¹
    "raised": rf"[{RAISED}]+",  # ˣ⁺¹, which becomes the tokens of ^(x+1)
    "frac": r"\\[dt]?frac",  # \frac, \dfrac, \tfrac; the parser reads the two arguments
    "blank": _BLANK,
    "^": any_of(r"\*\*", r"\^"),
    "*": any_of(r"\*", r"\\(?:cdot|times|ast)", rf"(?i:times|of|multiplied by){WORD_END}"),
    "/": "/",
    "÷": any_of("÷", r"\\div", rf"(?i:divided by){WORD_END}"),
    "+": any_of(r"\+", rf"(?i:plus){WORD_END}"),
    "-": any_of("-", rf"(?i:minus){WORD_END}"),
    "=": any_of("==?", rf"(?i:equals){WORD_END}"),
    "%": any_of("%", rf"(?i:percent){WORD_END}"),
    "mark": r"[()\[\]{}:¢]",  # each of these becomes a kind of its own
    "name": rf"[A-Za-z]+(?=π)|{LETTER}+{_NAME_SUFFIX}?",  # the r of 2rπ; x, adults, x1
}
