"""Blanking out the labels that their own words or signs give away: `Q1:`, `...(i)`, `eq. 1`, `(2 marks)`, ①.

A bare `(2)` could be mathematics, and is left to `labels`.
"""

import re

from .characters import CIRCLED
from .markup import separator
from .notes import Notes
from .tokens import any_of

_NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,2})?[a-z]?"  # 2, 1.3, 4b
_NUMBER_OR_LETTER = any_of(_NUMBER, r"[ivxIVX]{1,4}", r"[A-Za-z*]")
_BRACKETED = rf"[(\[] *{_NUMBER_OR_LETTER} *[)\]]"

_EQUATION = r"(?i:eq(?:n|uation)?)\.? *"
_NAMED = any_of(
    rf"{_EQUATION}(?:{_BRACKETED}|{_NUMBER}|(?<= )[ivIV]{{1,3}})",  # eq. 1, Equation (ii)
    rf"[(\[] *{_EQUATION}{_NUMBER_OR_LETTER} *[)\]]",  # (eq 1)
)
_SCORE = r"[0-9]{1,2} *(?i:marks?|points?|pts?)\.?"
_BRACKETED_SCORE = rf"[(\[] *{_SCORE} *[)\]]"

_LINE = r"---|___"
_LATEX_LEADER = r"\\q?quad|\\[lc]?dots|\\eqno|\\(?:long)?rightarrow"
_REST_OF_LEADER = rf"(?:[-_ .…⋯→⟶>]|{_LATEX_LEADER})*+"
_LEADER = rf"(?:\.\.|[…⋯→⟶#]|--?>|{_LINE}|{_LATEX_LEADER}){_REST_OF_LEADER}"

_AFTER_OPERAND = r"(?<=[^\W_]|[)\]}%?□])"
_STARTS_EQUATION = r"(?:^|(?<=[;,\n{])|(?<=\\\\)|(?<=\band)) *+"
_ENDS_EQUATION = r"(?= *(?:[;,\n}]|\.(?![0-9])|\\\\|\\q?quad|and\b|\)? *$))"

_CAPTION = re.compile(
    any_of(
        _AFTER_OPERAND
        + any_of(
            rf" *+{_LEADER}(?:{_NAMED}|{_BRACKETED})(?:{_ENDS_EQUATION}|(?= +\w))",  # ...(i)
            rf" *+(?:{_LINE}){_REST_OF_LEADER}{_NUMBER}{_ENDS_EQUATION}",  # ---1
            rf" ++(?:--? *)?{_NAMED}(?<![a-z][0-9]){_ENDS_EQUATION}",  # `eq. 1`, whereas `eq1` may be an unknown
            rf"(?<=[0-9]) ++(?:{_SCORE}|{_NAMED}){_ENDS_EQUATION}",
        ),
        _STARTS_EQUATION
        + any_of(
            rf"(?:(?i:q|question|problem|exercise|ex|no)\.? *|# *){_NUMBER} *(?:[.:]\s|\.?\))",  # Q1: and Problem 2.
            rf"#{_NUMBER}(?= )",
            rf"{_NAMED} *(?:[.:]\s|\))",
        ),
    )
)
# Each of these has a number that might have been meant as one.
_LIKELY_CAPTION = re.compile(
    any_of(
        rf"(?:{_AFTER_OPERAND} *+(?:{_LEADER}|--? *))?[{CIRCLED}](?! *[+*/^=÷])",
        rf"(?:{_AFTER_OPERAND}|(?<=[=_.])) *+{_BRACKETED_SCORE}{_ENDS_EQUATION}",
        _STARTS_EQUATION
        + any_of(
            rf"{_BRACKETED_SCORE}(?! *[-+*/^=÷] )",
            rf"(?:(?i:question|problem|exercise) *{_NUMBER}|{_NAMED}(?<![a-z][0-9]))(?= +[\w(;])",  # Problem 3 x = 2
            r"[0-9]{1,2}\t(?=[\w(][^\t\n]*(?:\n|$))",  # the number and tab of a word processor's list
        ),
    )
)
# Searching for this first spares most inputs the slower patterns above.
_SIGN_OF_A_CAPTION = re.compile(r"[^ -~\n]|[#\\>]|\.\.|---|___|(?i:q(?!u:)|pro|ex|no|mark|point|pt)")
_ENDS_WITH_DECIMALS = re.compile(r"[0-9][.,][0-9]+$")


def blank_out_captions(text: str, notes: Notes) -> str:
    """Return a text of the same length, with a separator where each caption was."""
    if not _SIGN_OF_A_CAPTION.search(text):
        return text

    def blank(caption: re.Match[str]) -> str:
        # The dots of `0.333...(1)` may continue the number, or lead to the label.
        has_doubtful_dots = caption[0].startswith(("..", "…")) and _ENDS_WITH_DECIMALS.search(text, 0, caption.start())
        if caption.re is _LIKELY_CAPTION or has_doubtful_dots:
            notes.add(caption.start(), caption.end(), reading="a label", instead_of="part of the equation")
        return separator(caption)

    return _CAPTION.sub(blank, _LIKELY_CAPTION.sub(blank, text))
