"""Writing mathematics as a pupil does, such as `3x²` and `56 ÷ 8`, in a form that the parser reads back."""

import re
from dataclasses import dataclass
from fractions import Fraction

from ..algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, has_unknown
from ..algebra.forms import NumberForm
from ..algebra.parts import Part
from ..algebra.typed_numbers import number_text
from ..algebra.values import Value
from ..stories.keys import with_separators
from ..systems.editing.remarks import split_key
from .trees import Statement, as_number, ends, is_fraction, is_pi, ratio_of, root_index

DEFAULT_GRADE = 7
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_ROOT_SIGNS = {2: "√", 3: "∛"}
_FIRST_GRADE_OF_ALGEBRA = 6


@dataclass(frozen=True)
class Notation:
    """How one problem's mathematics is written."""

    grade: int
    in_fractions: bool = False  # whether a result such as 4.5 is written 9/2
    is_mixed: bool = False  # and then whether it ends as 4 1/2
    has_equal_fractions: bool = False  # as in 2/3 = n/12, whose slashes even young pupils keep

    @property
    def is_young(self) -> bool:
        """Young pupils write every × and ÷, and undo an operation where older ones act on both sides."""
        return self.grade < _FIRST_GRADE_OF_ALGEBRA

    def number(self, value: Fraction) -> Number:
        """Return the value as a decimal or as a fraction in lowest terms."""
        if value.denominator == 1 or (ends(value) and not self.in_fractions):
            return Number(value)
        return Number(value, NumberForm(denominator=value.denominator))

    def result(self, value: Fraction) -> Number:
        """Return the value in the form of a last line, which may be a mixed number."""
        number = self.number(value)
        if is_fraction(number):
            return Number(value, NumberForm(denominator=value.denominator, is_mixed=self.is_mixed))
        return number

    def value(self, value: Value) -> str:
        return self.text(self.result(value.number)) if value.is_rational else exact_text(value)

    def line(self, *statements: Statement) -> str:
        texts = []
        for statement in statements:
            texts.append(f"{self.text(statement.left)} {statement.relation} {self.text(statement.right)}")
        return "; ".join(texts)

    def text(self, node: Expression) -> str:
        match node:
            case Number(value):
                return ("-" if value < 0 else "") + with_separators(number_text(abs(value), node.form))
            case Unknown(name):
                return name
            case Sum(terms):
                return self._sum(terms)
            case Product(factors):
                return self._product(factors)
            case Power():
                return self._power(node)

    def _sum(self, terms: tuple[Part, ...]) -> str:
        text = ""
        for sign, term in terms:
            text += f" {sign} " if text else sign.strip("+")
            term_text = self.text(term)
            needs_brackets = isinstance(term, Sum) or (text and term_text.startswith("-"))
            text += f"({term_text})" if needs_brackets else term_text
        return text

    def _product(self, factors: tuple[Part, ...]) -> str:
        text = ""
        for index, (operator, factor) in enumerate(factors):
            factor_text = self.text(factor)
            if isinstance(factor, Sum | Product) or (text and factor_text.startswith("-")):
                factor_text = f"({factor_text})"
            if index == 0:
                text = factor_text
            elif operator == "/":
                text += ("/" if self._takes_a_slash(factors, index) else " ÷ ") + factor_text
            elif not self._needs_no_sign(factors, index):
                text += f" × {factor_text}"
            elif is_fraction(factors[index - 1][1]):
                text = f"({text}){factor_text}"
            else:
                text += factor_text
        return text

    def _takes_a_slash(self, factors: tuple[Part, ...], index: int) -> bool:
        for _, factor in factors:
            if isinstance(factor, Number) and (factor.form.denominator or factor.form.unit):
                return False
        divisor = factors[index][1]
        if self.is_young:
            return self.has_equal_fractions
        was_typed_so = isinstance(divisor, Sum) or (isinstance(divisor, Number) and divisor.part is not None)
        return was_typed_so or any(has_unknown(factor) or is_pi(factor) for _, factor in factors)

    def _needs_no_sign(self, factors: tuple[Part, ...], index: int) -> bool:
        operator_before, before = factors[index - 1]
        factor = factors[index][1]
        if self.is_young or operator_before == "/" or (is_fraction(before) and index > 1):
            return False
        if isinstance(before, Number) and (before.form.is_percent or before.form.unit):
            return False
        base = factor.base if isinstance(factor, Power) else factor
        if isinstance(base, Sum | Product):
            return has_unknown(base) and not isinstance(before, Power)
        is_one_letter = isinstance(base, Unknown) and len(base.name) == 1
        if is_pi(base) or root_index(factor):
            return as_number(before) is not None and all(has_unknown(later) for _, later in factors[index + 1 :])
        return is_one_letter and isinstance(before, Number)

    def _power(self, node: Power) -> str:
        base = self.text(node.base)
        if not (isinstance(node.base, Unknown) or re.fullmatch(r"[0-9.,]+|π", base)):
            base = f"({base})"
        index = root_index(node)
        if index:
            return _ROOT_SIGNS[index] + base
        exponent = self.text(node.exponent)
        if re.fullmatch(r"-?[0-9]+", exponent):
            return base + exponent.translate(_SUPERSCRIPTS)
        return f"{base}^{exponent}" if isinstance(node.exponent, Unknown) else f"{base}^({exponent})"


def notation_for(key: str, statements: list[Statement], grade: int) -> Notation:
    """Work in fractions where the answer has one, or the equations have them and no decimals."""
    answer = split_key(key).values
    numbers = [node for statement in statements for node in statement.nodes() if isinstance(node, Number)]
    fractions = [number for number in numbers if is_fraction(number) and not number.form.is_percent]
    has_decimals = any(number.value.denominator != 1 and not is_fraction(number) for number in numbers)
    if re.search(r"[0-9]/[0-9]", answer):
        in_fractions = True
    else:
        in_fractions = bool(fractions) and not has_decimals and not re.search(r"[0-9]\.[0-9]", answer)
    is_mixed = bool(fractions) and all(number.form.is_mixed or abs(number.value) < 1 for number in fractions)
    for whole, top, bottom in re.findall(r"([0-9] )?([0-9]{1,99})/([0-9]{1,99})", answer):
        if whole or int(top) > int(bottom):
            is_mixed = bool(whole)
    has_equal_fractions = grade < _FIRST_GRADE_OF_ALGEBRA and all(map(_is_of_equal_fractions, statements))
    return Notation(
        grade=grade,
        in_fractions=in_fractions or has_equal_fractions,
        is_mixed=is_mixed,
        has_equal_fractions=has_equal_fractions,
    )


def _is_of_equal_fractions(statement: Statement) -> bool:
    has_a_slash = any(isinstance(node, Number) and node.part is not None for node in statement.nodes())
    return has_a_slash and ratio_of(statement.left) is not None and ratio_of(statement.right) is not None


def exact_text(value: Value) -> str:
    """Write the solver's `10*sqrt(2)` as 10√2, and its `25*pi` as 25π."""
    text = re.sub(r"sqrt\(([0-9]+)\)", r"√\1", value.text)
    text = re.sub(r"([0-9]+)\^\(1/3\)", r"∛\1", text)
    text = text.replace("sqrt", "√").replace("pi", "π")
    return re.sub(r"(?<=[0-9])\*(?=[√∛π])", "", text).replace("*", " × ")
