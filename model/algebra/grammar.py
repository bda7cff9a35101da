r"""The grammar, by recursive descent. The input is never evaluated as code.

Each rule is a method of `_Parser`. [...] is optional, and {...} repeats.

system    = statement {separator statement}                                x + y = 4; x - y = 2
statement = ratio ["=" [ratio]]                                            2x = 8    7 * 8 =    48 / 6
ratio     = sum [":" sum]                                                  3 : 4
sum       = ["+" | "-"] product {("+" | "-") product}                      -x + 3
product   = signed {["*" | "/"] signed | "÷" divisor}                      2 * x / 3    2x(x + 1)
divisor   = signed {"/" signed}                                            the 1/2 of 6 ÷ 1/2
signed    = ("+" | "-") signed | power                                     the -3 of 2 * -3
power     = atom ["%"] [exponent] ["^" signed]                             15%    x²    2^-1
atom      = number | pi | name | fraction | frac | root | bracketed        2.5    x    2 1/2
frac      = "\frac" argument argument                                      \frac{x}{3}
argument  = bracketed | one digit or letter                                the 2 of \frac{x}2
root      = ("√" | "∛" | "\sqrt" ["[" ratio "]"]) (bracketed | signed)     √x    \sqrt[3]{x}
bracketed = "(" ratio ")" | "[" ratio "]" | "{" ratio "}"                  (x + 1)
"""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from .doubts import note_doubts
from .errors import EquationError
from .expressions import (
    PI,
    Equation,
    Expression,
    Number,
    Power,
    Product,
    Sum,
    System,
    Unknown,
    has_unknown,
    negation,
    quotient,
    walk,
)
from .forms import PLAIN, FractionPart, NumberForm
from .limits import MAX_NESTING
from .names import free_name, resolve_names
from .notes import Notes
from .tokens import CLOSER_OF, CLOSERS, IMPLICIT_FACTORS, OPENERS, Token

_PRICE = re.compile(r"[0-9,]*\.(?:[0-9]0|[49]9|95)")
_SIGNS = frozenset({"+", "-"})
_PRODUCT_OPERATORS = frozenset({"*", "/", "÷"})
_STATEMENT_ENDS = frozenset({"separator", "end"})


def read_system(tokens: list[Token], notes: Notes) -> System:
    resolved = resolve_names(tokens, notes)
    system = _Parser(resolved).system()
    note_doubts(resolved, notes)
    return system


def read_expression(tokens: list[Token]) -> Expression:
    parser = _Parser(tokens)
    expression = parser.sum()
    parser.expect_end()
    return expression


class _Parser:
    """Reads tokens from left to right. `next` is the first that has not been taken."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.index = 0
        self.depth = 0
        self.names = {token.text for token in tokens if token.kind == "name"}
        self.input_has_unknowns = bool(self.names)

    @property
    def next(self) -> Token:
        return self.tokens[self.index]

    def take(self) -> Token:
        token = self.tokens[self.index]
        self.index += 1
        return token

    def system(self) -> System:
        equations = []
        while self.next.kind != "end":
            if self.next.kind == "separator":
                self.take()
            else:
                equations.append(self.statement())
                self.expect_end()
        if not equations:
            raise EquationError("empty", "the input is empty; give equations such as 2x + 3 = 11")
        return System(tuple(equations))

    def statement(self) -> Equation:
        left = self.ratio()
        if self.next.kind == "=":
            self.take()
            if self.next.kind in _STATEMENT_ENDS and not has_unknown(left):  # 7 * 8 =
                return self.equate_to_new_unknown(left)
            return Equation(left, self.ratio())
        if self.input_has_unknowns:
            self.expect_end()
            raise EquationError("syntax", "'=' is missing from this equation", self.next.start)
        return self.equate_to_new_unknown(left)  # 48 / 6

    def equate_to_new_unknown(self, arithmetic: Expression) -> Equation:
        name = free_name(self.names)
        self.names.add(name)
        return Equation(Unknown(name), arithmetic)

    def expect_end(self) -> None:
        """Refuse anything but the end of a statement, with the likeliest reason why it is there."""
        token = self.next
        if token.kind in _STATEMENT_ENDS:
            return
        if token.kind == "=":
            message = "a second '='; separate equations with ';'"
        elif token.kind in CLOSERS:
            message = f"the bracket '{token.text}' was never opened"
        else:
            message = f"an operator is missing before '{token.text}'"
        raise EquationError("syntax", message, token.start)

    def ratio(self) -> Expression:
        start = self.index
        first = self.sum()
        if self.next.kind != ":":
            return first
        colon = self.take()
        second = self.sum()
        _refuse_ambiguous_colon(self.tokens[start : self.index], colon)
        if self.next.kind == ":":
            raise EquationError("unsupported", "a ratio of three terms is not supported", self.next.start)
        return quotient(first, second, position=colon.start)

    def sum(self) -> Expression:
        first_sign = "+"
        if self.next.kind in _SIGNS:
            first_sign = self.take().kind
        first_term = self.product()
        terms = [(first_sign, first_term)]
        while self.next.kind in _SIGNS:
            sign = self.take().kind
            terms.append((sign, self.product()))
        if len(terms) == 1 and first_sign == "+":
            return first_term
        return Sum(tuple(terms))

    def product(self) -> Expression:
        positions = [self.next.start]
        first_factor = self.signed()
        factors = [("*", first_factor)]
        while self.next.kind in _PRODUCT_OPERATORS or self.is_at_implicit_factor():
            positions.append(self.next.start)
            operator = "*"
            if self.next.kind in _PRODUCT_OPERATORS:
                operator = self.take().kind
            if operator == "÷":
                factors.append(("/", self.divisor()))
            elif operator == "/":
                factors.append(("/", _marked(self.signed(), "after_slash")))
            else:
                factors.append(("*", self.signed()))
        if len(factors) == 1:
            return first_factor
        return Product(tuple(factors), tuple(positions))

    def is_at_implicit_factor(self) -> bool:
        """Tell whether a factor follows with no operator. A number does after a bracket or π, as in `(x + 1)2`."""
        if self.next.kind in ("number", "fraction"):
            previous = self.tokens[self.index - 1]
            is_command = self.next.text.startswith("\\") and previous.kind != "number"  # x\frac12
            return previous.kind in (*CLOSERS, "pi") or is_command
        return self.next.kind in IMPLICIT_FACTORS

    def divisor(self) -> Expression:
        node = self.signed()
        while self.next.kind == "/":
            slash = self.take()
            node = quotient(node, _marked(self.signed(), "after_slash"), position=slash.start)
        return node

    def signed(self) -> Expression:
        # Every cycle of the grammar passes through this rule, so the count bounds the recursion.
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise EquationError("limit", f"nesting is deeper than the limit of {MAX_NESTING} levels", self.next.start)
        if self.next.kind in _SIGNS:
            sign = self.take().kind
            node = self.signed()
            if sign == "-":
                node = negation(node)
        else:
            node = self.power()
        self.depth -= 1
        return node

    def power(self) -> Expression:
        node = self.atom()
        if self.next.kind == "%":
            node = _hundredths(node, percent_sign=self.take())
        if self.next.kind == "exponent":
            node = _raised(node, superscript=self.take())
        if self.next.kind == "^":
            caret = self.take()
            node = Power(node, self.signed(), position=caret.start)
        return node

    def atom(self) -> Expression:
        kind = self.next.kind
        if kind == "number":
            number = self.take()
            return Number(number.values[0], form=number.form, is_like_a_price=bool(_PRICE.fullmatch(number.text)))
        if kind == "pi":
            self.take()
            return PI
        if kind == "name":
            return Unknown(self.take().text)
        if kind == "fraction":
            return _fraction(self.take())
        if kind == "frac":
            return self.frac()
        if kind == "root":
            return self.root()
        return self.bracketed()

    def frac(self) -> Expression:
        command = self.take()
        numerator = self.argument()
        denominator = self.argument()
        return quotient(numerator, _marked(denominator, "after_slash"), position=command.start)

    def argument(self) -> Expression:
        if self.next.kind == "pi":
            return self.atom()
        if self.next.kind not in ("number", "fraction", "name"):
            return self.bracketed()
        if len(self.next.text) > 1:
            message = f"LaTeX takes only the first character of '{self.next.text}' into the fraction; add braces"
            raise EquationError("ambiguous", message, self.next.start)
        return self.atom()

    def root(self) -> Expression:
        """Read a root as a power: √x is x^(1/2)."""
        radical = self.take()
        degree: Expression = Number(Fraction(2))
        if radical.values:  # ∛ or ³√
            degree = Number(radical.values[0])
        elif radical.text == "\\sqrt" and self.next.kind == "[":
            degree = self.bracketed()
        base = self.bracketed() if self.next.kind in OPENERS else self.signed()
        exponent = quotient(Number(Fraction(1)), degree, position=radical.start)
        return Power(base, exponent, position=radical.start)

    def bracketed(self) -> Expression:
        if self.next.kind not in OPENERS:
            place = "at the end" if self.next.kind == "end" else f"before {self.next.text!r}"
            raise EquationError("syntax", f"a term is missing {place}", self.next.start)
        opener = self.take()
        inside = self.ratio()
        if self.next.kind == CLOSER_OF[opener.kind]:
            self.take()
            return inside
        if self.next.kind != "=" and self.next.kind not in CLOSERS:
            self.expect_end()  # in `(4 5)` the fault is a missing operator, not the bracket
        raise EquationError("syntax", f"unclosed bracket '{opener.text}'", opener.start)


def _refuse_ambiguous_colon(ratio: list[Token], colon: Token) -> None:
    """Refuse `20 - 12 : 4`, where some schools mean a division of 12, and others a ratio of the whole sides.

    `12 : 4 * 3` is as unclear. A sign at the start of either side, as in `-3 : -2`, is not.
    """
    depth = 0
    for previous, token in pairwise(ratio):
        if previous.kind in OPENERS:
            depth += 1
        elif previous.kind in CLOSERS:
            depth -= 1
        if depth != 0 or previous is colon:
            continue
        multiplies_after_colon = token.kind == "*" and token.start > colon.start
        if token.kind in _SIGNS or multiplies_after_colon:
            raise EquationError("ambiguous", "it is unclear what ':' divides; add brackets", colon.start)


def _hundredths(node: Expression, percent_sign: Token) -> Expression:
    """Return 0.15 for `15%`, and x/100 for `x%`."""
    form = percent_sign.form  # a cent sign has its currency
    if form == PLAIN:
        form = NumberForm(is_percent=True)
    if any(part == PI for part in walk(node)):
        raise EquationError("unsupported", f"π before '{percent_sign.text}' is not supported", percent_sign.start)
    if isinstance(node, Number):
        return Number(node.value / 100, form=form)
    if has_unknown(node):
        return quotient(node, Number(Fraction(100), part="after_slash"), position=percent_sign.start)
    return quotient(node, Number(Fraction(100), form=form, part="denominator"), position=percent_sign.start)


def _marked(node: Expression, part: FractionPart) -> Expression:
    return replace(node, part=part) if isinstance(node, Number) else node


def _raised(base: Expression, superscript: Token) -> Power:
    value = superscript.values[0]
    exponent: Expression = Number(abs(value))
    if value < 0:
        exponent = negation(exponent)
    return Power(base, exponent, position=superscript.start)


def _fraction(token: Token) -> Expression:
    """Return 3/4 for `¾`, and 2 + 3/4 for `2¾`."""
    numerator, denominator = token.values[-2:]
    bottom = Number(denominator, form=token.form, part="denominator")
    fraction = quotient(Number(numerator), bottom, position=token.start)
    if len(token.values) == 2:
        return fraction
    whole = Number(token.values[0], part="whole")
    return Sum((("+", whole), ("+", fraction)))
