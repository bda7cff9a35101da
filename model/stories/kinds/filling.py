"""Putting a node's own numbers into a rule's words, if each suits the kind and the sizes that the rule gives it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count, pairwise

from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Unknown
from ...algebra.parts import parts_of
from ..situations.quantities import Quantity, suits_its_form, suits_its_kind
from ..situations.situation import QuantitySpec
from ..situations.themes import parse_range
from .drafts import Draft, Question
from .grammar import Rule, Setting, word_of
from .patterns import Binding, is_part
from .sizes import ANY_THING, things_of_size

SUBJECT = "x"  # in a pattern, x, x2 and so on match only unknowns

_NAME_IN_A_FIELD = re.compile(r"(?<=[{:])\w+")
_NAME_IN_SIZES = re.compile(r"(?<= )[a-z]\w*")
_AGREEING_NOUN = re.compile(r"\{(?P<noun>[\w.]+)#(?P<slot>\w+)\}")  # {item#gap} is plural unless the gap is 1
_FINEST_NUMBER = 10**4
_LARGEST_QUANTITY = 10**9
_COST_OF_AN_ODD_MEASURE = 2


@dataclass(frozen=True)
class Values:
    """The numbers of the equations that are being told."""

    givens: Mapping[str, Quantity]
    unknowns: Mapping[str, Quantity]
    may_be_rounded: Fraction | None = None  # an answer that needs no further step
    result: str = ""  # in a linked story, an unknown that is only worked out from the others, and has no subject

    def of(self, name: str) -> Quantity:
        return self.givens.get(name) or self.unknowns[name]


class RuleFiller:
    def __init__(self, setting: Setting, values: Values) -> None:
        self.setting = setting
        self.values = values
        self.serial_numbers = count(1)

    def fill(self, rule: Rule, binding: Binding) -> Draft | None:
        """Return the rule's own share of a draft. Its text still has a placeholder for each part."""
        leaves = {slot: node.name for slot, node in binding.items() if isinstance(node, Unknown) and not is_part(slot)}
        hidden = [slot for slot, name in leaves.items() if name in self.values.unknowns]
        if not self._may_hide(rule, leaves=leaves, hidden=hidden):
            return None
        numbers = {slot: self.values.of(name).value for slot, name in leaves.items()}
        if any(numbers[small] >= numbers[large] for small, large in pairwise(rule.increasing)):
            return None
        if any(numbers[slot] != len(parts_of(binding[part])) for slot, part in rule.counts.items()):
            return None

        members = {member: f"{member}_{next(self.serial_numbers)}" for member in self.setting.fresh}
        names = members | leaves
        cast = {new: self.setting.fresh[member] for member, new in members.items()}
        subjects = []
        for slot in hidden:
            if self.setting.linked and leaves[slot] != self.values.result:
                names[slot] = member_for(leaves[slot])
                cast[names[slot]] = self.setting.linked["role"]
                subjects.append(leaves[slot])

        draft: Draft | None = Draft(cast=cast, subjects=tuple(subjects))
        for slot, name in leaves.items():
            if draft and name not in subjects:
                sizes = _renamed(_NAME_IN_SIZES, self.setting.sizes_of(slot), names)
                draft = self.with_quantity(draft, name=name, sizes=sizes, quantity=self.values.of(name))
        for word, formula in rule.derived.items():
            if draft:
                sizes = _renamed(_NAME_IN_SIZES, self.setting.sizes_of(word), names)
                draft = self.with_step(draft, sizes=sizes, value=evaluate(formula, numbers))
        if draft is None:
            return None
        asked = next((slot for slot in hidden if leaves[slot] not in subjects), None)
        return self._with_words(draft, rule=rule, asked=asked, names=names, numbers=numbers)

    def _may_hide(self, rule: Rule, leaves: Mapping[str, str], hidden: list[str]) -> bool:
        subjects = [slot for slot in leaves if word_of(slot) == SUBJECT]
        results = [slot for slot in hidden if leaves[slot] == self.values.result]
        if results:
            return results[0] in rule.asks and hidden == results
        if self.setting.linked or subjects:
            return hidden == subjects
        return not hidden or (len(hidden) == 1 and hidden[0] in rule.asks)

    def _with_words(
        self, draft: Draft, rule: Rule, asked: str | None, names: Mapping[str, str], numbers: Mapping[str, Fraction]
    ) -> Draft:
        def filled(template: str) -> str:
            template = _AGREEING_NOUN.sub(lambda noun: _agreeing(noun, numbers), template)
            return _renamed(_NAME_IN_A_FIELD, template, names)

        text = rule.text
        question = None
        if asked and self.setting.linked:  # the sentence itself is the question
            text = rule.asks[asked]
            question = Question("", is_shared=False)
        elif asked:
            text = rule.without.get(asked) or self._vague(text, slot=asked)
            question = Question(filled(rule.asks[asked]), is_shared=word_of(asked) == SUBJECT)
        claims = {}
        for claim in rule.claims:
            key, _, value = filled(claim).partition("=")
            claims[key] = value
        openings = (filled(rule.opening),) if rule.opening else ()
        cost = draft.cost + rule.cost + len([word for word in text.split() if not word.startswith("<")])
        return replace(
            draft, text=filled(text), cost=cost, rules=(rule.id,), question=question, claims=claims, openings=openings
        )

    def _vague(self, text: str, slot: str) -> str:
        """Say "some boxes" or "some money" where the text has the unknown."""
        spec = QuantitySpec.parse(self.setting.sizes_of(slot))
        text = text.replace(f"{{{slot}:bare}}", "some").replace(f"#{slot}}}", "+}")
        if spec.kind == "measure":  # "3 pounds of clay" is "some clay"
            return text.replace(f"{{{slot}}} of ", "some ")
        if spec.kind == "money":
            return text.replace(f"{{{slot}}}", "some money")
        plural = spec.unit.partition("/")[2] or f"{{{spec.unit}+}}"
        return text.replace(f"{{{slot}}}", f"some {plural}")

    def with_step(self, draft: Draft, sizes: str, value: Fraction) -> Draft | None:
        """Add a quantity that the text never states."""
        return self.with_quantity(draft, name=f"v{next(self.serial_numbers)}", sizes=sizes, quantity=Quantity(value))

    def with_quantity(self, draft: Draft, name: str, sizes: str, quantity: Quantity) -> Draft | None:
        """Add the quantity to the draft, or return None if it is not of that kind or no thing has its size."""
        spec = QuantitySpec.parse(sizes)
        value = quantity.value
        if abs(value) > _LARGEST_QUANTITY:
            return None
        if name in self.values.givens:
            is_too_fine = _FINEST_NUMBER % value.denominator and not quantity.form.denominator
            is_awkward = spec.kind == "multiple" and quantity.form.denominator and not quantity.form.is_mixed
            if is_too_fine or is_awkward or not suits_its_form(spec.kind, quantity):
                return None
        is_rounded_money = spec.kind == "money" and value == self.values.may_be_rounded
        if not suits_its_kind(spec.kind, value) and not is_rounded_money:
            return None
        if name in self.values.unknowns and spec.kind == "part":
            sizes = sizes.replace("part", "percent", 1)

        things = draft.things
        member, _, field = spec.sizes.partition(".")
        if ".." in spec.sizes:
            low, high = parse_range(spec.sizes)
            if not low <= float(value) <= high:
                return None
        elif field == "count" and value == 1 and name not in self.values.givens:
            sizes = sizes.replace(".count", "")  # a theme's counts start at 2, but one thing can be left
        elif field and not quantity.form.unit:
            role = str(draft.cast.get(member) or self.setting.cast[member])
            things = {**things, member: things.get(member, ANY_THING) & things_of_size(role, field, value)}
            if not things[member]:
                return None
        quantities = {**draft.quantities, name: (sizes, quantity)}
        return replace(draft, quantities=quantities, things=things, cost=draft.cost + _oddity(spec.kind, quantity))


def _oddity(kind: str, quantity: Quantity) -> float:
    """Return a cost for a number such as 19.95, which looks more like a price than like a weight."""
    is_hundredths = quantity.form.is_plain and quantity.value.denominator in (20, 25, 50, 100)
    return _COST_OF_AN_ODD_MEASURE if kind == "measure" and is_hundredths else 0


def member_for(unknown: str) -> str:
    """Return the member of a linked story's cast whose amount or price the unknown is."""
    return f"of_{unknown}"


def _agreeing(noun: re.Match[str], numbers: Mapping[str, Fraction]) -> str:
    ending = "" if numbers[noun["slot"]] == 1 else "+"
    return f"{{{noun['noun']}{ending}}}"


def _renamed(place: re.Pattern[str], template: str, names: Mapping[str, str]) -> str:
    return place.sub(lambda name: names.get(name[0], name[0]), template)
