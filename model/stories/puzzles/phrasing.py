"""An expression in a textbook's words, such as "5 less than twice the sum of the number and 3", where that is clear.

Three rules keep a phrase to one reading:
- "5 more than" never ends a longer phrase, since "twice 5 more than x" has two.
- "5 times" never follows a power, a reciprocal or a quotient's "and", as in "the square of 5 times x".
- Only the last member of a list may hold an "and" of its own.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, decimal_text, walk
from ...algebra.shapes import flattened
from ...text.english import listed
from ...text.number_words import in_words

_ONE, _HUNDREDTH = Number(Fraction(1)), Number(Fraction(1, 100))
_POWERS = {"2": "square", "3": "cube", "1/2": "square root", "0.5": "square root"}
_MOST_WORDS, _MOST_NODES = 22, 16  # a longer phrase is hard to hold in mind


def numeral(node: Expression) -> str | None:
    """A number, its negative, or a fraction of whole numbers."""
    match node:
        case Number(value):
            return decimal_text(value)
        case Sum((("-", Number(value)),)):
            return f"-{decimal_text(value)}"
        case Product((("*", Number(top)), ("/", Number(bottom)))) if top.denominator == bottom.denominator == 1:
            return f"{decimal_text(top)}/{decimal_text(bottom)}" if bottom else None
    return None


def split(node: Sum | Product) -> tuple[list[Expression], list[Expression]]:
    """The terms that are added and those subtracted, or the factors and the divisors. A fraction stays whole."""
    parts: list[tuple[str, Expression]] = []
    for sign, part in flattened(node):
        fraction = Product((*parts[-1:], (sign, part)))
        if isinstance(node, Product) and numeral(fraction) and _value(fraction) < 1:
            parts[-1] = ("*", fraction)
        else:
            parts.append((sign, part))
    return [it for sign, it in parts if sign in "+*"], [it for sign, it in parts if sign in "-/"]


def total(terms: Sequence[Expression]) -> Expression:
    return terms[0] if len(terms) == 1 else Sum(tuple(("+", term) for term in terms))


def product(factors: Sequence[Expression], divisors: Sequence[Expression] = ()) -> Expression:
    parts = (*(("*", it) for it in factors), *(("/", it) for it in divisors))
    return factors[0] if len(parts) == 1 else Product(parts)


class Phraser:
    def __init__(self, name: Callable[[Unknown], str]) -> None:
        self.name = name

    def phrase(self, node: Expression) -> str | None:
        """For a place that the sentence itself marks off."""
        if sum(1 for _ in walk(node)) > _MOST_NODES:
            return None
        found = self._comparison(node) or self._closed(node)
        return found if found and len(found.split()) <= _MOST_WORDS else None

    def _comparison(self, node: Expression) -> str | None:
        parts = list(flattened(node)) if isinstance(node, Sum) else []
        numbers = [at for at, (_, term) in enumerate(parts) if isinstance(term, Number)]
        if len(parts) != 2 or len(numbers) != 1:
            return None
        (sign, number), (other_sign, other) = parts[numbers[0]], parts[1 - numbers[0]]
        if other_sign == "-" or not (base := self._closed(other)):
            return None
        return f"{numeral(number)} {'more' if sign == '+' else 'less'} than {base}"

    def _closed(self, node: Expression, is_tight: bool = False) -> str | None:
        """For the end of a longer phrase. A tight one does not start with a multiplier."""
        if found := numeral(node):
            return found
        match node:
            case Unknown():
                return self.name(node)
            case Power(base, exponent) if power := _POWERS.get(numeral(exponent) or ""):
                return self._after(f"the {power} of", base, is_tight=True)
            case Sum():
                added, subtracted = split(node)
                if not added:
                    return self._after("the opposite of", total(subtracted), is_tight)
                if subtracted:
                    return self._list("difference", [total(added), total(subtracted)])
                return self._list("sum", added, any_order=True)
            case Product():
                return self._product(*split(node), is_tight)
        return None

    def _product(self, factors: list[Expression], divisors: list[Expression], is_tight: bool) -> str | None:
        factors = [it for it in factors if it != _ONE] or [_ONE]
        if len(factors) == 1 and not divisors:
            return self._closed(factors[0], is_tight)
        if len(factors) == 2 and factors[0] == factors[1] and not divisors:
            return self._after("the square of", factors[0], is_tight=True)
        numbers, rest = ([it for it in factors if bool(numeral(it)) == is_number] for is_number in (True, False))
        if not rest and len(numbers) == 2 and any(0 < _value(it) < 1 for it in numbers):
            *numbers, larger = sorted(numbers, key=lambda it: not 0 < _value(it) < 1)
            rest = [larger]
        if rest and (scale := _scale(numbers, divisors)) and (not is_tight or scale in ("twice", "half of")):
            return self._after(scale, product(rest), is_tight)
        if factors == [_ONE]:
            return self._after("the reciprocal of", product(divisors), is_tight=True)
        if divisors:
            return self._list("quotient", [product(factors), product(divisors)])
        return self._list("product", factors, any_order=True)

    def _after(self, words: str, node: Expression, is_tight: bool = False) -> str | None:
        return f"{words} {rest}" if (rest := self._closed(node, is_tight)) else None

    def _list(self, kind: str, nodes: list[Expression], any_order: bool = False) -> str | None:
        if any_order:
            # "The sum of twice x and y" could be misread, so a bare unknown goes first.
            nodes = sorted(nodes, key=lambda it: (" and " in (self.phrase(it) or ""), not isinstance(it, Unknown)))
        members = [*map(self.phrase, nodes[:-1]), self._closed(nodes[-1], is_tight=kind == "quotient")]
        known = [it for it in members if it]
        if len(known) < len(members) or any(" and " in it for it in known[:-1]):
            return None
        return f"the {kind} of {listed(known)}"


def _value(number: Expression) -> Fraction:
    return Fraction(numeral(number) or "")


def _scale(numbers: list[Expression], divisors: list[Expression]) -> str | None:
    """The words that multiply by these numbers and divide by these divisors."""
    match numbers, divisors:
        case ([Number() as percent], [Number(100)]) | ([Number() as percent, Number(_HUNDREDTH.value)], []):
            return f"{numeral(percent)}% of"
        case [Number(_HUNDREDTH.value), Number() as percent], []:
            return f"{numeral(percent)}% of"
        case [Number(value)], [] if 0 < value < 1:
            return f"{decimal_text(100 * value)}% of"
        case [Number(value)], [] if value.denominator == 1 and 1 < value <= 10:
            return "twice" if value == 2 else f"{in_words(int(value))} times"
        case [number], []:
            return (
                "half of"
                if numeral(number) == "1/2"
                else f"{numeral(number)} {'of' if 0 < _value(number) < 1 else 'times'}"
            )
        case ([] | [Number()], [Number()]) if numeral(fraction := product(numbers or [_ONE], divisors)):
            return _scale([fraction], [])
    return None
