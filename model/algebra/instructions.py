"""Blanking out instructions such as `Solve for x:`.

Only known words are dropped. Any other might change the question, as `twice` does in `Find twice x if 2x = 8`.
"""

import re

from .markup import separator
from .tokens import any_of


def _words(*phrases: str) -> str:
    """Return a pattern for any of the phrases, in any case. Blanked markup may have widened their spaces."""
    return "(?i:" + "|".join(phrases).replace(" ", " +") + r")\b"


_SOLVE = _words("solve")
_FIND = _words("find", "determine", "calculate", "compute", "evaluate", "simplify", "work out", "what is", "what are")
_FILLER = _words(
    "the|this|these|each|following|below|of|for|by|using",
    "values?|unknowns?|variables?|equations?|inequality|system|pair",
    "simultaneous(?:ly)?|linear|quadratic|algebraically|substitution|elimination|factoring|method",
)
_FILLERS = rf"(?: +{_FILLER})*"
_CONDITION = _words("if", "when", "where", "given(?: that)?", "such that")

_NAME = r"[A-Za-z]+(?:_?[0-9])?\b"
_NAMES = rf" +{_NAME}(?:(?: *,| *,? +and) +{_NAME})*"  # `x`, or `x, y and z`
_END_OF_CLAUSE = r" *(?:[.?,](?!\S)|[;\n]|$)"
_BEFORE_MATHEMATICS = r"(?= +(?![-+*/=^÷] |[+*/=^÷:])\S)"  # in `find + 2 = 5`, the word is an unknown

_AFTER_NAMES = any_of(
    r" *:",
    _END_OF_CLAUSE,
    rf" +(?:{_CONDITION}|{_words('in', 'from')}){_FILLERS}(?: *:)?",  # Find x in the equation
)

_INSTRUCTION = re.compile(
    r"\b(?=[A-Za-z]{2})"
    + any_of(
        rf"(?:{_words('then', 'hence', 'please')} +)?"
        + any_of(
            rf"(?:{_FIND}{_FILLERS}|{_SOLVE}{_FILLERS} +(?i:for)){_NAMES}{_AFTER_NAMES}",  # Find the value of x if
            rf"{_SOLVE} +{_NAME}: (?!.*:)",  # `Solve x: 2x = 8`, whereas `Solve x:3 = 4` holds a ratio
            rf"(?:{_FIND}|{_SOLVE}){_FILLERS}(?: *:|{_END_OF_CLAUSE})",  # Solve the system:
            rf"{_SOLVE}{_FILLERS}(?:{_BEFORE_MATHEMATICS}|(?= ))",  # Solve 2x = 8
            rf"{_FIND}{_FILLERS}{_BEFORE_MATHEMATICS}(?![^=]*= *[^\s?_])",  # What is 15% of 80?
        ),
        rf"for{_NAMES} *\.?\s*$",  # the end of `Solve 2x = 8 for x.`
        rf"(?:{_CONDITION}|{_words('let', 'suppose(?: that)?')}){_BEFORE_MATHEMATICS}",
        _words("show (?:all )?your work(?:ing)?", "check your (?:answer|solution)s?"),
    )
)


def blank_out_instructions(text: str) -> str:
    """Return a text of the same length, with a separator where each instruction was."""
    return _INSTRUCTION.sub(separator, text)
