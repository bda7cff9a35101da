"""The grammar, by recursive descent. The input is never evaluated as code.

system    = statement {separator statement}
statement = ratio ["=" [ratio]]
ratio     = sum [":" sum]
sum       = ["+" | "-"] product {("+" | "-") product}
product   = signed {["*" | "/"] signed | "÷" signed {"/" signed}}
signed    = ("+" | "-") signed | atom {"%" | superscript} ["^" signed]
"""

from fractions import Fraction
from itertools import pairwise

from .errors import EquationError
from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown, quotient, walk
from .lexer import Token, tokenize
from .limits import MAX_NESTING, MAX_UNKNOWNS
from .names import free_name, resolve_names

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_IMPLICIT_FACTORS = frozenset({"name", "root", "frac", *_CLOSERS})


def parse(text: str) -> System:
    """Read one or more equations. A bare sum such as `48 / 6` becomes `x = 48/6`."""
    system = _Parser(resolve_names(tokenize(text))).system()
    if (count := len(system.unknowns)) > MAX_UNKNOWNS:
        raise EquationError("limit", f"the equations have {count} unknowns; the limit is {MAX_UNKNOWNS}")
    return system


def parse_expression(text: str) -> Expression:
    """Read one expression, taking every name as it is written."""
    parser = _Parser(tokenize(text))
    expression = parser.sum()
    parser.expect_end()
    return expression


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.index = 0
        self.depth = 0
        self.names = {token.text for token in tokens if token.kind == "name"}
        self.has_unknowns = bool(self.names)

    @property
    def next(self) -> Token:
        return self.tokens[self.index]

    def take(self, *kinds: str) -> Token | None:
        if self.next.kind not in kinds:
            return None
        self.index += 1
        return self.tokens[self.index - 1]

    def system(self) -> System:
        equations = []
        while self.next.kind != "end":
            if not self.take("separator"):
                equations.append(self.statement())
                self.expect_end()
        if not equations:
            raise EquationError("empty", "the input is empty; give equations such as 2x + 3 = 11")
        return System(tuple(equations))

    def statement(self) -> Equation:
        left = self.ratio()
        is_arithmetic = not any(isinstance(node, Unknown) for node in walk(left))
        if self.take("="):
            if not (is_arithmetic and self.next.kind in ("separator", "end")):
                return Equation(left, self.ratio())
        elif not is_arithmetic or self.has_unknowns:
            self.expect_end()
            raise EquationError("syntax", "'=' is missing from this equation", self.next.start)
        name = free_name(self.names)
        self.names.add(name)
        return Equation(Unknown(name), left)

    def expect_end(self) -> None:
        token = self.next
        if token.kind in ("separator", "end"):
            return
        if token.kind == "=":
            problem = "a second '='; separate equations with ';'"
        elif token.kind in _CLOSERS.values():
            problem = f"the bracket '{token.text}' was never opened"
        else:
            problem = f"an operator is missing before '{token.text}'"
        raise EquationError("syntax", problem, token.start)

    def ratio(self) -> Expression:
        start, first = self.index, self.sum()
        if colon := self.take(":"):
            first = quotient(first, self.sum(), colon.start)
            self.refuse_loose_colon(start, colon)
        if self.next.kind == ":":
            raise EquationError("unsupported", "a ratio of three terms is not supported", self.next.start)
        return first

    def refuse_loose_colon(self, start: int, colon: Token) -> None:
        """In `20 - 12 : 4` some schools mean a division of 12, and others a ratio of the whole sides."""
        depth = 0
        for before, token in pairwise(self.tokens[start : self.index]):
            depth += (before.kind in _CLOSERS) - (before.kind in _CLOSERS.values())
            loose = ("+", "-", "*") if token.start > colon.start else ("+", "-")
            if not depth and token.kind in loose and before is not colon:
                raise EquationError("ambiguous", "it is unclear what ':' divides; add brackets", colon.start)

    def sum(self) -> Expression:
        sign = self.take("+", "-")
        terms = [(sign.kind if sign else "+", self.product())]
        while sign := self.take("+", "-"):
            terms.append((sign.kind, self.product()))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else Sum(tuple(terms))

    def product(self) -> Expression:
        positions = [self.next.start]
        factors = [("*", self.signed())]
        while (operator := self.take("*", "/", "÷")) or self.continues_product():
            positions.append((operator or self.next).start)
            kind, factor = operator.kind if operator else "*", self.signed()
            while kind == "÷" and (slash := self.take("/")):  # 6 ÷ 1/2 divides by a half
                factor = quotient(factor, self.signed(), slash.start)
            factors.append((kind.replace("÷", "/"), factor))
        return factors[0][1] if len(factors) == 1 else Product(tuple(factors), tuple(positions))

    def continues_product(self) -> bool:
        after_bracket = self.tokens[self.index - 1].kind in _CLOSERS.values()
        return self.next.kind in _IMPLICIT_FACTORS or (after_bracket and self.next.kind in ("number", "fraction"))

    def signed(self) -> Expression:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise EquationError("limit", f"nesting is deeper than the limit of {MAX_NESTING} levels", self.next.start)
        if sign := self.take("+", "-"):
            node = Sum((("-", self.signed()),)) if sign.kind == "-" else self.signed()
        else:
            node = self.suffixed(self.atom())
            if caret := self.take("^"):
                node = Power(node, self.signed(), caret.start)
        self.depth -= 1
        return node

    def suffixed(self, node: Expression) -> Expression:
        if percent := self.take("%"):
            if isinstance(node, Number):
                node = Number(node.value / 100)
            else:
                node = quotient(node, Number(Fraction(100)), percent.start)
        if superscript := self.take("exponent"):
            size = Number(abs(superscript.values[0]))
            node = Power(node, Sum((("-", size),)) if superscript.values[0] < 0 else size, superscript.start)
        return node

    def atom(self) -> Expression:
        if token := self.take("number"):
            return Number(token.values[0])
        if token := self.take("name"):
            return Unknown(token.text)
        if token := self.take("fraction"):
            *whole, top, bottom = map(Number, token.values)
            fraction = quotient(top, bottom, token.start)
            return Sum((("+", whole[0]), ("+", fraction))) if whole else fraction
        if token := self.take("frac"):
            return quotient(self.bracketed(), self.bracketed(), token.start)
        if token := self.take("root"):
            degree: Expression = Number(Fraction(3 if token.text == "∛" else 2))
            if token.text == "\\sqrt" and self.next.kind == "[":
                degree = self.bracketed()
            base = self.bracketed() if self.next.kind in _CLOSERS else self.signed()
            return Power(base, quotient(Number(Fraction(1)), degree, token.start), token.start)
        return self.bracketed()

    def bracketed(self) -> Expression:
        opener = self.take(*_CLOSERS)
        if opener is None:
            place = "at the end" if self.next.kind == "end" else f"before {self.next.text!r}"
            raise EquationError("syntax", f"a term is missing {place}", self.next.start)
        inside = self.ratio()
        if self.take(_CLOSERS[opener.kind]):
            return inside
        if self.next.kind not in ("separator", "end", "=", *_CLOSERS.values()):
            self.expect_end()
        raise EquationError("syntax", f"unclosed bracket '{opener.text}'", opener.start)
