"""The equations as their author sees them, with each fraction and mixed number as one quantity.

The parser's tree holds only decimals: 2 1/2 is a sum there, and 3/4 a quotient. `join_fractions` makes each a single
`Number` of the same value. Stories, variants and keys work from that tree, so that they never tear a number apart.
"""

from dataclasses import replace
from fractions import Fraction

from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown, decimal_text, has_unknown
from .forms import PLAIN, NumberForm
from .units import unit_text

_PERCENT_DENOMINATOR = 100  # 15/100 is how a percent is written, and beyond it a slash mostly divides
_LARGEST_LONE_IMPROPER = 3  # 7/4 is taken for a fraction, and 29/4 for a division
_LARGEST_FAMILIAR_DENOMINATOR = 12
_FRACTION_FOR_PI = (Fraction(22), Fraction(7))


def join_fractions(system: System) -> System:
    """Return the system with one `Number` for each fraction and mixed number."""
    slashes_divide = _is_about_work_rates(system)
    equations = []
    for equation in system.equations:
        is_a_division = _is_a_division_or_proportion(equation) or _finds_a_percent(equation)
        joiner = _Joiner(system, slashes_divide=slashes_divide or is_a_division)
        equations.append(Equation(joiner.join(equation.left), joiner.join(equation.right)))
    return System(tuple(equations))


def numbers_with_forms(system: System) -> list[Number]:
    """Return the numbers that were typed as anything but a bare decimal."""
    return [node for node in system.nodes() if isinstance(node, Number) and not node.form.is_plain]


class _Joiner:
    def __init__(self, system: System, slashes_divide: bool) -> None:
        self.slashes_divide = slashes_divide
        self.is_about_an_area = "A" in system.unknowns
        self.has_proper_fraction = any(top.value < bottom.value for top, bottom in _slashed_pairs(system))

    def join(self, node: Expression) -> Expression:
        match node:
            case Sum((("+", Number(part="whole") as whole), ("+", fraction))):
                rest = self.join(fraction)
                if isinstance(rest, Number):
                    return Number(whole.value + rest.value, form=replace(rest.form, is_mixed=True))
                return node
            case Sum(terms):
                return _without_loose_percents(Sum(tuple((sign, self.join(term)) for sign, term in terms)))
            case Product(factors):
                return self._join_factors(factors)
            case Power(base, exponent):
                return Power(self.join(base), exponent)
        return node

    def _join_factors(self, factors: tuple[tuple[str, Expression], ...]) -> Expression:
        joined: list[tuple[str, Expression]] = []
        for operator, factor in factors:
            factor = self.join(factor)
            quantity = None
            if joined and joined[-1][0] == "*" and operator == "/":
                quantity = self._quantity(joined[-1][1], factor)
            if quantity:
                joined[-1] = ("*", quantity)
            else:
                joined.append((operator, factor))
        if len(joined) == 1:
            return joined[0][1]
        return Product(tuple(joined))

    def _quantity(self, top: Expression, bottom: Expression) -> Number | None:
        """Return top/bottom as one number, if it was typed as a fraction, or as a fraction of a percent."""
        if not isinstance(top, Number) or not isinstance(bottom, Number):
            return None
        if bottom.form.is_percent and bottom.part == "denominator":  # the 100 that the % of 33 1/3% stands for
            return Number(top.value / bottom.value, form=replace(top.form, is_percent=True))
        if not _may_be_a_fraction(top, bottom):
            return None
        if bottom.part == "after_slash" and not self._slash_makes_a_fraction(top.value, bottom.value):
            return None
        form = replace(bottom.form, denominator=int(bottom.value), currency=top.form.currency or bottom.form.currency)
        return Number(top.value / bottom.value, form=form)

    def _slash_makes_a_fraction(self, top: Fraction, bottom: Fraction) -> bool:
        if self.slashes_divide or bottom >= _PERCENT_DENOMINATOR or top % bottom == 0:
            return False
        if self.is_about_an_area and top > bottom == 2:  # the triangle's A = 9 × 5/2
            return False
        if (top, bottom) == _FRACTION_FOR_PI:
            return True
        return self.has_proper_fraction or top <= _LARGEST_LONE_IMPROPER * bottom


def loose_percents(node: Sum) -> list[Number]:
    """Return the percents of a sum such as `80 - 25%`, which a reader might take for a share of the other term."""
    percents = []
    has_other_terms = False
    for _, term in node.terms:
        if isinstance(term, Number) and term.form.is_percent:
            percents.append(term)
        elif term != Number(Fraction(1)):  # 1 - 25% is the same either way
            has_other_terms = True
    return percents if has_other_terms else []


def _without_loose_percents(node: Sum) -> Sum:
    """Make loose percents plain decimals, so that no text says "25% less than 80" for 79.75."""
    loose = loose_percents(node)
    terms = []
    for sign, term in node.terms:
        if isinstance(term, Number) and term in loose and term.form.denominator is None:
            term = replace(term, form=PLAIN)
        terms.append((sign, term))
    return Sum(tuple(terms))


def _may_be_a_fraction(top: Number, bottom: Number) -> bool:
    if bottom.part not in ("denominator", "after_slash") or bottom.value == 0:
        return False
    if not top.form.is_plain or bottom.form.is_percent or bottom.form.currency:  # 12 km/3 and $20/3 divide
        return False
    return top.value.denominator == 1 and bottom.value.denominator == 1


def _slashed_pairs(system: System) -> list[tuple[Number, Number]]:
    pairs = []
    for node in system.nodes():
        if isinstance(node, Product):
            for (_, top), (_, bottom) in zip(node.factors, node.factors[1:], strict=False):
                if isinstance(top, Number) and isinstance(bottom, Number) and _may_be_a_fraction(top, bottom):
                    pairs.append((top, bottom))
    return pairs


def _is_a_division_or_proportion(equation: Equation) -> bool:
    """Tell whether the equation is like `x = 3/4` or `3/4 = x/20`, where 3 and 4 are quantities of their own."""
    for side in (equation.left, equation.right):
        is_quotient = isinstance(side, Product) and [operator for operator, _ in side.factors] == ["*", "/"]
        if not (is_quotient or isinstance(side, Unknown)):
            return False
        if isinstance(side, Product) and any(isinstance(factor, Product) for _, factor in side.factors):
            return False  # 6 ÷ 1/3
        if isinstance(side, Product) and any(_adds_fractions(factor) for _, factor in side.factors):
            return False  # (3/4 - 1/2) ÷ 2
    return True


def _finds_a_percent(equation: Equation) -> bool:
    """Tell whether the equation is like `p = 18/45 × 100`, a part over a whole. `3/4 × 100` is a fraction of 100."""
    for side, other in ((equation.left, equation.right), (equation.right, equation.left)):
        match side, other:
            case Unknown(), Product((("*", Number()), ("/", Number(whole)), ("*", Number(scale, form)))):
                return scale == 1 if form.is_percent else scale == 100 and whole > _LARGEST_FAMILIAR_DENOMINATOR
    return False


def _adds_fractions(node: Expression) -> bool:
    if not isinstance(node, Sum) or _is_mixed(node) or has_unknown(node):
        return False
    return any(isinstance(term, Product) and term.factors[-1][0] == "/" for _, term in node.terms)


def _is_about_work_rates(system: System) -> bool:
    """Tell whether the system is like `1/3 + 1/6 = 1/t` or `(1/3 + 1/6)t = 1`, where 3 and 6 are times."""
    pairs = _slashed_pairs(system)
    if not pairs or any(top.value != 1 for top, _ in pairs):
        return False
    for node in system.nodes():
        if isinstance(node, Product):
            for operator, factor in node.factors:
                if operator == "/" and (has_unknown(factor) or isinstance(factor, Sum)) and not _is_mixed(factor):
                    return True
    is_one_whole_job = any(Number(Fraction(1)) in (equation.left, equation.right) for equation in system.equations)
    return is_one_whole_job and len(pairs) > 1


def _is_mixed(node: Expression) -> bool:
    return isinstance(node, Sum) and isinstance(node.terms[0][1], Number) and node.terms[0][1].part == "whole"


def digits_of(value: Fraction, form: NumberForm) -> str:
    """Write a value that is not negative as a decimal, a fraction or a mixed number, without any sign or unit."""
    if form.denominator is None:
        return decimal_text(value)
    denominator = form.denominator
    if (value * denominator).denominator != 1:
        denominator = value.denominator
    numerator = int(value * denominator)
    if not form.is_mixed or numerator < denominator:
        return f"{numerator}/{denominator}"
    whole, numerator = divmod(numerator, denominator)
    return f"{whole} {numerator}/{denominator}" if numerator else str(whole)


def number_text(value: Fraction, form: NumberForm) -> str:
    """Write a value that is not negative in its form: `2 1/2`, `30%`, `£4.50`, `2.5 kg`."""
    if form.is_pi:
        return "π"
    if form.is_percent:
        return digits_of(value * 100, form) + "%"
    text = digits_of(value, form)
    if form.currency and len(text.partition(".")[2]) == 1:
        text += "0"
    is_one_or_part_of_one = value == 1 or (value < 1 and form.denominator is not None)
    return f"{form.currency}{text}{form.degrees} {unit_text(form.unit, plural=not is_one_or_part_of_one)}".strip()


def typed_text(system: System) -> str:
    """Print a system from `join_fractions` with its numbers in their forms. It parses back to the same."""
    return "; ".join(f"{_text(equation.left)} = {_text(equation.right)}" for equation in system.equations)


def _text(node: Expression) -> str:
    match node:
        case Number(value):
            return number_text(value, node.form)
        case Unknown(name):
            return name
        case Sum(terms):
            text = ""
            for sign, term in terms:
                text += f" {sign} " if text else sign.strip("+")
                text += _bracketed(term) if isinstance(term, Sum) else _text(term)
            return text
        case Product(factors):
            return _product_text(factors)
        case Power(base, Product((("*", Number(1)), ("/", Number(2 | 3 as degree, part=None))))):
            return f"{'√' if degree == 2 else '∛'}{_operand_of_power(base)}"
        case Power(base, exponent):
            return f"{_operand_of_power(base)}^{_operand_of_power(exponent)}"


def _product_text(factors: tuple[tuple[str, Expression], ...]) -> str:
    # A slash beside a fraction, or between numbers that were typed with ÷, would be read as a fraction's.
    slash_is_clear = True
    for operator, factor in factors:
        if isinstance(factor, Number):
            was_divided_by = operator == "/" and factor.part is None
            if factor.form.denominator or factor.form.unit or was_divided_by:
                slash_is_clear = False
    text = ""
    for operator, factor in factors:
        if text:
            text += " ÷ " if operator == "/" and not slash_is_clear else operator
        text += _bracketed(factor) if isinstance(factor, Sum | Product) else _text(factor)
    return text


def _operand_of_power(node: Expression) -> str:
    if isinstance(node, Unknown) or (isinstance(node, Number) and (node.form.is_plain or node.form.is_pi)):
        return _text(node)
    return _bracketed(node)


def _bracketed(node: Expression) -> str:
    return f"({_text(node)})"
