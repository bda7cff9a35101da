"""Words after numbers that are not among the units: the rows of `3 rows`, the p of `65p`, and `sq ft`."""

import re
from dataclasses import replace
from fractions import Fraction

from .forms import NumberForm
from .measures import attach_units
from .notes import Notes
from .tokens import OPERAND_ENDS, OPERAND_STARTS, Token
from .units import CURRENCY_WORDS, SPEEDS, UNIT_OF_SPELLING

NUMBER_KINDS = ("number", "fraction")
_POWER_OF_WORD = {"sq": 2, "square": 2, "cu": 3, "cubic": 3}
_GROUPS = re.compile(
    r"(row|column|group|set|box|bag|pack|packet|basket|crate|carton|tray|plate|jar|shelf|shelve|table|team|class|bus"
    r"|van|car|page|pile|stack|friend|student|kid|child|children|people)(e?s)?"
)
_IRREGULAR_PLURALS = ("children", "people", "women", "fish", "sheep", "geese", "mice", "teeth")
# These change a number's value, so they can't be left out.
_AMOUNT_WORDS = re.compile(
    r"(one|two|three|four|five|six|seven|eight|nine|ten|hundred|thousand|[a-z]+illion|lakh|crore|dozen|pair|score"
    r"|half|halve|third|quarter|(four|fif|six|seven|eigh|nin|ten|twelf|hundred|thousand)th|whole|dime|nickel|penny"
    r"|pennie|less)s?"
)


def read_square_units(tokens: list[Token]) -> list[Token]:
    """Turn `112 sq ft` into `112 ft²`."""
    read: list[Token] = []
    for token in tokens:
        unit = UNIT_OF_SPELLING.get(token.text)
        if unit and unit.dimension == "length" and len(read) > 1 and read[-1].text in _POWER_OF_WORD:
            word = read.pop()
            power = Token("exponent", token.end, token.end, values=(Fraction(_POWER_OF_WORD[word.text]),))
            read += [replace(token, start=word.start), power]
        else:
            read.append(token)
    return read


def read_pence(tokens: list[Token], notes: Notes) -> list[Token]:
    """Read the 65p of `4 × 65p = ?` as £0.65. A blank or a £ must show that this is no algebra in p."""
    others = [token for token in tokens if token.kind in ("name", "blank") and token.text != "p"]
    if len(others) != 1 or not (others[0].kind == "blank" or "£" in notes.typed):
        return tokens
    for index, token in enumerate(tokens):
        previous = tokens[index - 1]
        is_whole = previous.kind == "number" and previous.text.isdigit() and previous.form.is_plain
        if token.text == "p" and not (is_whole or previous.kind == "blank"):
            return tokens
    if any(token.form.currency not in ("", "£") for token in tokens) or _adds_a_bare_number(tokens):
        return tokens

    read: list[Token] = []
    for token in tokens:
        if token.text != "p":
            read.append(token)
        elif read[-1].kind == "blank":
            notes.add(read[-1].start, token.end, reading="an amount in pounds", instead_of="one in pence")
        else:
            pence = read.pop()
            notes.add(pence.start, token.end, reading="pence", instead_of="a multiple of an unknown")
            read.append(replace(pence, end=token.end, values=(pence.values[0] / 100,), form=NumberForm(currency="£")))
    return read


def _adds_a_bare_number(tokens: list[Token]) -> bool:
    """Tell whether a number with no p or £ is a term, as in `3p + 5 = ?`."""
    beside_a_term = ("+", "-", "=", "(", ")", "end")
    for index, token in enumerate(tokens):
        is_bare = token.kind in NUMBER_KINDS and not token.form.currency
        if is_bare and tokens[index - 1].kind in beside_a_term and tokens[index + 1].kind in beside_a_term:
            return True
    return False


def drop_counted_things(tokens: list[Token], notes: Notes) -> tuple[list[Token], str]:
    """Turn `3 rows × 7 chairs = ? chairs` into `3 × 7 = ?`. Return the word that the answer counts too."""
    kept = []
    labels = []
    asked = ""
    for index, token in enumerate(tokens):
        previous = tokens[index - 1]
        is_after_unknown = may_carry_a_unit(tokens, index - 1)
        is_after_an_amount = previous.kind in NUMBER_KINDS or is_after_unknown
        if is_after_an_amount and _is_a_thing(token) and _ends_a_factor(tokens, tokens[index + 1]):
            labels.append(token)
            asked = token.text if is_after_unknown else asked
        else:
            kept.append(token)
    measured = attach_units(kept) if asked and len(labels) == 1 else kept  # 20 m ÷ 4 m = ? pieces
    unknowns = [token for token in measured if is_unknown(measured, token)]
    if not labels or len(unknowns) != 1 or not (asked or unknowns[0].kind == "blank"):
        return tokens, ""

    things = {label.text for label in labels}
    if not any(token.kind in ("+", "-") for token in tokens):
        things = {thing for thing in things if not _GROUPS.fullmatch(thing)}
    if len({thing.removesuffix("s").removesuffix("e") for thing in things}) > 1:
        return tokens, ""
    for label in labels:
        notes.add(label.start, label.end, reading="what is counted", instead_of="an unknown")
    return kept, asked or min(things, default="")


def _is_a_thing(token: Token) -> bool:
    word = token.text
    if token.kind != "name" or len(word) < 4 or not (word.isalpha() and word.islower()):
        return False
    if not word.endswith("s") and word not in _IRREGULAR_PLURALS:  # the `over` of `x over -3`
        return False
    return not (word in UNIT_OF_SPELLING or word in SPEEDS or word in CURRENCY_WORDS or _AMOUNT_WORDS.fullmatch(word))


def _ends_a_factor(tokens: list[Token], following: Token) -> bool:
    return following.kind not in OPERAND_STARTS or is_times_sign(tokens, following)


def may_carry_a_unit(tokens: list[Token], index: int) -> bool:
    """Tell whether the token is a blank or a letter, other than the times sign of `3 x hours`."""
    token = tokens[index]
    previous = tokens[index - 1]
    if token.text in ("x", "X") and previous.kind in OPERAND_ENDS and previous.end < token.start:
        return False
    return token.kind == "blank" or (token.kind == "name" and len(token.text) == 1)


def is_unknown(tokens: list[Token], token: Token) -> bool:
    return token.kind in ("name", "blank") and not is_times_sign(tokens, token)


def is_times_sign(tokens: list[Token], token: Token) -> bool:
    """Tell whether the token is the x of `5 x 3` or `5 x ?`."""
    if token.text not in ("x", "X"):
        return False
    index = tokens.index(token)
    return index > 0 and tokens[index + 1].kind in (*NUMBER_KINDS, "blank")
