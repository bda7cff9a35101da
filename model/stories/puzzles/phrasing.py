"""An expression in a textbook's words, such as "5 less than twice the sum of the number and 3", where that is clear.

Three rules keep a phrase to one reading:
- "5 more than" never ends a longer phrase, since "twice 5 more than x" has two.
- "5 times" never follows a power, a reciprocal or a quotient's "and", as in "the square of 5 times x".
  Such a place is called tight.
- Only the last member of a list may hold an "and" of its own.
"""

from collections.abc import Mapping
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, decimal_text, walk
from ...algebra.shapes import flattened
from ...text.english import listed
from ...text.number_words import in_words
from .operands import is_plain, numeral, numeral_value, product_of, split, sum_of

_ONE = Number(Fraction(1))
_HUNDREDTH = Fraction(1, 100)
_POWER_NAMES = {"2": "square", "3": "cube", "1/2": "square root", "0.5": "square root"}
_TIGHT_MULTIPLIERS = ("twice", "half of")  # they can't be taken for a number, so they are clear even in a tight place
_LARGEST_MULTIPLIER_IN_WORDS = 10

# A longer phrase is hard to hold in mind.
_MAX_WORDS = 22
_MAX_NODES = 16


class Phraser:
    """Puts expressions into words. Each method returns None when it has no phrase with just one reading."""

    def __init__(self, names: Mapping[Unknown, str]) -> None:
        self.names = names

    def phrase(self, node: Expression) -> str | None:
        """Return a phrase for a place that the sentence itself marks off, such as its subject."""
        if len(list(walk(node))) > _MAX_NODES:
            return None
        phrase = self._comparison(node) or self._ending(node)
        if phrase and len(phrase.split()) <= _MAX_WORDS:
            return phrase
        return None

    def _comparison(self, node: Expression) -> str | None:
        """Return a phrase such as "5 more than the number", for a sum of one number and one other term."""
        if not isinstance(node, Sum):
            return None
        terms = list(flattened(node))
        if len(terms) != 2:
            return None
        (base_sign, base), (sign, number) = terms
        if isinstance(base, Number):
            (sign, number), (base_sign, base) = terms
        if not isinstance(number, Number) or isinstance(base, Number) or base_sign == "-":
            return None
        if number.form.denominator or number.form.is_percent:  # "1/2 more than 8" may mean 12
            return None
        direction = "more" if sign == "+" else "less"
        return self._prefixed(f"{numeral(number)} {direction} than", base)

    def _ending(self, node: Expression, is_tight: bool = False) -> str | None:
        """Return a phrase that can end a longer one. A tight one does not start with a multiplier."""
        digits = numeral(node)
        if digits:
            return digits
        if isinstance(node, Unknown):
            return self.names[node]
        if isinstance(node, Power):
            return self._power(node)
        if isinstance(node, Sum):
            return self._sum(node, is_tight)
        if isinstance(node, Product):
            return self._product(node, is_tight)
        return None

    def _prefixed(self, prefix: str, node: Expression, is_tight: bool = False) -> str | None:
        ending = self._ending(node, is_tight)
        if not ending:
            return None
        return f"{prefix} {ending}"

    def _power(self, node: Power) -> str | None:
        exponent = numeral(node.exponent)
        if exponent is None or exponent not in _POWER_NAMES:
            return None
        return self._prefixed(f"the {_POWER_NAMES[exponent]} of", node.base, is_tight=True)

    def _sum(self, node: Sum, is_tight: bool) -> str | None:
        added, subtracted = split(node)
        if not added:
            return self._prefixed("the opposite of", sum_of(subtracted), is_tight=is_tight)
        if subtracted:
            return self._list("difference", [sum_of(added), sum_of(subtracted)])
        return self._list("sum", sorted(added, key=self._rank_in_list))

    def _product(self, node: Product, is_tight: bool) -> str | None:
        factors, divisors = split(node)
        factors = [factor for factor in factors if not is_plain(factor, 1)]
        if not factors:
            factors = [_ONE]
        if len(factors) == 1 and not divisors:
            return self._ending(factors[0], is_tight)
        if len(factors) == 2 and _are_alike(factors[0], factors[1]) and not divisors:
            return self._prefixed("the square of", factors[0], is_tight=True)

        coefficients, multiplied = _split_coefficients(factors)
        if multiplied:
            multiplier = _multiplier(coefficients, divisors)
            if multiplier and (not is_tight or multiplier in _TIGHT_MULTIPLIERS):
                return self._prefixed(multiplier, product_of(multiplied), is_tight=is_tight)

        if len(factors) == 1 and is_plain(factors[0], 1):
            return self._prefixed("the reciprocal of", product_of(divisors), is_tight=True)
        if divisors:
            return self._list("quotient", [product_of(factors), product_of(divisors)])
        return self._list("product", sorted(factors, key=self._rank_in_list))

    def _rank_in_list(self, node: Expression) -> tuple[bool, bool]:
        """Rank a member with an "and" last, and a bare unknown first: "the sum of twice x and y" could be misread."""
        phrase = self.phrase(node)
        has_and = phrase is not None and " and " in phrase
        return has_and, not isinstance(node, Unknown)

    def _list(self, operation: str, nodes: list[Expression]) -> str | None:
        """Return a phrase such as "the sum of the number, 3 and 4"."""
        members = []
        for node in nodes[:-1]:
            member = self.phrase(node)
            if not member or " and " in member:
                return None
            members.append(member)
        last_member = self._ending(nodes[-1], is_tight=operation == "quotient")
        if not last_member:
            return None
        members.append(last_member)
        return f"the {operation} of {listed(members)}"


def _is_share(number: Expression) -> bool:
    """Tell whether the number takes "of": a percent, or a bare number between 0 and 1."""
    if isinstance(number, Number) and (number.form.currency or number.form.unit):
        return False
    return 0 < numeral_value(number) < 1 or (isinstance(number, Number) and number.form.is_percent)


def _are_alike(first: Expression, second: Expression) -> bool:
    if isinstance(first, Number) and isinstance(second, Number):
        return first == second and first.form.is_plain and second.form.is_plain
    return first == second


def _split_coefficients(factors: list[Expression]) -> tuple[list[Expression], list[Expression]]:
    """Return the numbers among the factors, and what they multiply. In 0.2*30, the share multiplies the 30."""
    numbers = []
    others = []
    for factor in factors:
        if numeral(factor):
            numbers.append(factor)
        else:
            others.append(factor)
    if len(numbers) == 2 and not others:
        first, second = numbers
        if _is_share(first):
            return [first], [second]
        if _is_share(second):
            return [second], [first]
    return numbers, others


def _multiplier(coefficients: list[Expression], divisors: list[Expression]) -> str | None:
    """Return the words that multiply by these numbers and divide by these divisors, such as "2/3 of"."""
    match coefficients, divisors:
        case [Number() as percent], [divisor] if is_plain(percent) and is_plain(divisor, 100):
            return f"{numeral(percent)}% of"
        case [Number() as percent, other], [] if is_plain(percent) and is_plain(other, _HUNDREDTH):
            return f"{numeral(percent)}% of"
        case [other, Number() as percent], [] if is_plain(percent) and is_plain(other, _HUNDREDTH):
            return f"{numeral(percent)}% of"
        case [number], []:
            return _single_multiplier(number)
        case [] | [Number()], [Number()]:
            fraction = product_of(coefficients or [_ONE], divisors)
            if numeral(fraction):
                return _single_multiplier(fraction)
    return None


def _single_multiplier(number: Expression) -> str:
    """Return the words that multiply by one number, such as "twice", "15% of" or "2.5 times"."""
    if isinstance(number, Number) and number.form.is_plain:
        value = number.value
        if 0 < value < 1:
            return f"{decimal_text(100 * value)}% of"
        if value == 2:
            return "twice"
        if value.denominator == 1 and 1 < value <= _LARGEST_MULTIPLIER_IN_WORDS:
            return f"{in_words(int(value))} times"
    digits = numeral(number)
    if digits == "1/2":
        return "half of"
    if _is_share(number):
        return f"{digits} of"
    return f"{digits} times"
