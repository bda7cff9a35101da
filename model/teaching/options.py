"""Writing every option in the form of the right one, and telling which wrong values a pupil could believe."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..algebra.characters import CURRENCY_SIGNS
from ..algebra.expressions import Number
from ..algebra.solved import SolvedEquations
from ..algebra.values import Value
from ..problem import Problem
from ..stories.keys import value_text
from ..systems.editing.own_answer import typed_amounts
from ..systems.editing.remarks import split_key
from ..text.english import listed
from .asked import Asked, statements_of
from .notation import Notation, exact_text
from .plurals import MEASURES, in_the_plural, in_the_singular
from .questions import asks_for_an_extreme
from .trees import calculation_of, decimal_places, ends

_MAX_RATIO = 12  # which lets a misplaced decimal point through
_MAX_DENOMINATOR = 100
_ORDER_IN_A_LABEL = re.compile(r"\b(small|larg|old|young|long|short|great|less|fast|slow)(er|est)\b|\blength\b")
_SIGNED_UNITS = re.compile(r"|degrees?|points?|°[CF]?")
_SIGN_IN_A_VALUE = re.compile(r"pi|sqrt|\^|(?<=.)[-+]|/")  # but not a leading minus
_APPROXIMATION = re.compile(r" \(about [^()]*\)")


@dataclass(frozen=True)
class Options:
    problem: Problem
    equations: SolvedEquations
    asked: Asked
    notation: Notation

    @cached_property
    def right(self) -> tuple[Value, ...]:
        values = []
        for amount in self.problem.amounts:
            is_rational = re.fullmatch(r"-?[0-9]+(/[1-9][0-9]*)?", amount.value) is not None
            number = Fraction(amount.value if is_rational else amount.decimal)
            values.append(Value(amount.value, number, is_rational=is_rational or not amount.value))
        return tuple(values)

    @cached_property
    def _key(self) -> str:
        return _APPROXIMATION.sub("", split_key(self.problem.answer).values)

    @cached_property
    def _units(self) -> list[str]:
        """Each value's unit, in the plural. A number puzzle's is only in its answer."""
        units = [amount.unit for amount in self.problem.amounts]
        read = typed_amounts(self._key)
        if not any(units) and len(read) == len(units) == 1:
            units = [read[0].unit]
        if not any(units) and len(units) == 1 and not self.right[0].is_rational:
            units = [self._key.partition(f"{exact_text(self.right[0])} ")[2]]
        plurals = []
        for unit, value in zip(units, self.right, strict=True):
            plurals.append(in_the_plural(unit, self.problem.text) if 0 < abs(value.number) <= 1 else unit)
        return plurals

    @cached_property
    def _labels(self) -> list[str]:
        """What stands before each value in the answer, such as `length: `."""
        parts = re.split(r"; (?:or )?|, | or ", self._key) if len(self.right) > 1 else [self._key]
        if ": " in self._key and self._key.count("; ") == len(self.right) - 1:
            parts = self._key.split("; ")
        labels = [re.sub(r"(.*(?:: | = ))?.*", r"\1", part, count=1) for part in parts]
        return labels if len(labels) == len(self.right) else [""] * len(self.right)

    def text(self, values: tuple[Value, ...]) -> str:
        texts = []
        for label, unit, value in zip(self._labels, self._units, values, strict=True):
            texts.append(label + self._value_text(value, unit))
        case_size = len(values)
        if " or " in self._key and self.asked.kind == "every":
            case_size //= len(self.asked.solutions)
        between_labels = "; " if case_size == len(texts) else ", "
        between_cases = " or " if case_size == 1 else "; or "
        cases = []
        for start in range(0, len(texts), case_size):
            case = texts[start : start + case_size]
            cases.append(between_labels.join(case) if any(self._labels) else listed(case))
        prefix = split_key(self.problem.answer).prefix
        if prefix.endswith("= "):
            prefix = ""  # the 4/8 of `4/8 = 1/2` is the answer itself
        return prefix + between_cases.join(cases)

    def _value_text(self, value: Value, unit: str) -> str:
        if unit and unit in CURRENCY_SIGNS + "%" and value.is_rational:
            return _APPROXIMATION.sub("", value_text(value.number, unit=unit, typed=self.equations.typed))
        if not value.is_rational:
            return f"{unit}{exact_text(value)}" if unit in CURRENCY_SIGNS else f"{exact_text(value)} {unit}"
        digits = self.notation.text(self.notation.result(abs(value.number)))
        if self.asked.kind == "rounded" and self.asked.places and "/" not in digits:
            whole, _, decimals = digits.partition(".")
            digits = f"{whole}.{decimals.ljust(self.asked.places, '0')}"  # or 16 would stand out beside 20.4
        is_one_or_part_of_one = abs(value.number) == 1 or (abs(value.number) < 1 and "/" in digits)
        unit = in_the_singular(unit) if is_one_or_part_of_one else unit
        return f"{'-' if value.number < 0 else ''}{digits} {unit}".strip()

    def in_order(self, values: tuple[Value, ...]) -> tuple[Value, ...]:
        """Give values that only their size tells apart the order of the right ones."""
        if len(values) == 1 or not self._is_unordered:
            return values
        by_size = sorted(values, key=lambda value: value.number)
        ranks = sorted(range(len(values)), key=lambda index: self.right[index].number)
        return tuple(by_size[ranks.index(index)] for index in range(len(values)))

    @cached_property
    def _is_unordered(self) -> bool:
        if self.asked.kind == "every":
            return len(self.asked.solutions[0]) == 1
        is_about_ages = set(self._units) <= {"years", "years old"}  # a mother is not younger than her child
        if is_about_ages or any(_ORDER_IN_A_LABEL.search(label) for label in self._labels):
            return True
        return not any(self._labels) and len(set(self._units)) == 1

    def is_also_right(self, values: tuple[Value, ...]) -> bool:
        numbers = [value.number for value in values]
        if all(
            abs(number - right.number) < abs(number) / 10**12 or number == right.number
            for number, right in zip(numbers, self.right, strict=True)
        ):
            return True
        if self.problem.own_answer:
            return False
        if self.equations.bound and asks_for_an_extreme(self.problem.text):
            return False
        if self.equations.bound and self.asked.kind != "other":
            is_upper_bound = self.equations.bound in ("at most", "less than")
            return numbers[0] < self.right[0].number if is_upper_bound else numbers[0] > self.right[0].number
        if self.asked.kind == "every":
            return sorted(numbers) == sorted(value.number for value in self.right)
        for solution in self.equations.solutions if self.asked.names else []:
            if numbers == [self.asked.converted(solution[name].number) for name in self.asked.names]:
                return True
        return False

    def is_believable(self, values: tuple[Value, ...], is_strict: bool = True) -> bool:
        """Unless `is_strict`, size is no matter: that is for an answer, such as 1, that has few neighbours."""
        if self._is_unordered and len(set(values)) < len(set(self.right)):
            return False
        for value, right, unit in zip(values, self.right, self._units, strict=True):
            if not self._has_the_form(value, right, unit):
                return False
            if value.number * right.number <= 0 and right.number and not self._may_change_sign(unit) and is_strict:
                return False
            if value.number < 0 <= right.number and not self._may_change_sign(unit):
                return False
            if is_strict and not self._has_the_size(abs(value.number), abs(right.number), unit):
                return False
        return True

    def _has_the_form(self, value: Value, right: Value, unit: str) -> bool:
        if not (value.is_rational and right.is_rational):
            signs = set(_SIGN_IN_A_VALUE.findall(value.text))
            right_signs = set(_SIGN_IN_A_VALUE.findall(right.text))
            return not value.is_rational and not right.is_rational and signs <= right_signs
        if value.number.denominator == 1:
            return True
        is_money = bool(unit) and unit in CURRENCY_SIGNS
        if right.number.denominator == 1 and not self._has_parts(unit):
            return False
        if not is_money and (self.notation.in_fractions or not ends(right.number)):
            return value.number.denominator <= max(_MAX_DENOMINATOR, 2 * right.number.denominator)
        if not ends(right.number):
            return value.number.denominator == right.number.denominator
        places = max(decimal_places(right.number), 2 if is_money or abs(right.number) < 1 else 1)
        return ends(value.number) and decimal_places(value.number) <= places

    def _has_parts(self, unit: str) -> bool:
        """Tell whether a whole answer might not have been: it measures, and the problem's numbers are not all whole."""
        is_counted = unit not in CURRENCY_SIGNS and not any(word in MEASURES for word in unit.split())
        is_rounded = self.asked.kind in ("rounded", "down", "up", "remainder")
        if is_counted or is_rounded or self.problem.own_answer or "integer" in self.problem.text:
            return False
        is_money = bool(unit) and unit in CURRENCY_SIGNS
        if not is_money and calculation_of(statements_of(self.equations)[0]) is None:
            return False  # an equation's whole solution would stand out
        return any(isinstance(node, Number) and node.value.denominator != 1 for node in self.equations.system.nodes())

    def _may_change_sign(self, unit: str) -> bool:
        if any(value.number < 0 for value in self.right):
            return True
        if self.asked.kind == "every" and not unit and not re.search(r"positive|whole|natural", self.problem.text):
            return True  # bare roots may have either sign
        has_negatives = re.search(r"(?<![\w)])-[0-9$]|below zero|negative", self.problem.text) is not None
        is_a_size = re.search(r"How (many|much|far|long)|difference|distance", self.problem.text) is not None
        return has_negatives and not is_a_size and _SIGNED_UNITS.fullmatch(unit) is not None

    def _has_the_size(self, size: Fraction, right: Fraction, unit: str) -> bool:
        if re.search(r"\b(probability|What fraction|What part)\b", self.problem.text) and right <= 1 < size:
            return False
        if unit == "%" and right <= 100 < size:
            return False
        if not right:
            return size <= _MAX_RATIO
        return right / _MAX_RATIO <= size <= right * _MAX_RATIO
