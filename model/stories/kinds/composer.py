"""Telling a node as a kind of quantity, by every rule of a setting that fits it and its parts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Equation, Expression
from .drafts import Draft, cheapest
from .filling import RuleFiller, Values, member_for
from .grammar import EQUATION, Kind, Rule, Setting, word_of
from .patterns import Binding, PatternMatcher, is_part
from .trees import names_in

_MAX_BINDINGS = 24  # of one pattern
_MAX_NODES = 400  # that are told as some kind, in one setting
_LIMIT_WORDS = {
    ("upper", False): "at most",
    ("upper", True): "less than",
    ("lower", False): "at least",
    ("lower", True): "more than",
}


class Composer:
    """`bound` says how an inequality's solution bounds its unknown."""

    def __init__(self, setting: Setting, values: Values, bound: str = "") -> None:
        self.setting = setting
        self.values = values
        self.bound = bound
        self.matcher = PatternMatcher(values.givens)
        self.filler = RuleFiller(setting, values)
        self.told: dict[tuple[str, Expression | Equation], list[Draft]] = {}

    def drafts(self, node: Expression | Equation, kind_name: str = EQUATION) -> list[Draft]:
        """Return the shortest drafts that tell the node as a quantity of that kind."""
        key = (kind_name, node)
        if key not in self.told:
            self.told[key] = []
            if len(self.told) <= _MAX_NODES:
                self.told[key] = self._compose(node, self.setting.kinds[kind_name])
        return self.told[key]

    def _compose(self, node: Expression | Equation, kind: Kind) -> list[Draft]:
        sized: Draft | None = Draft()
        if kind.size and not isinstance(node, Equation):
            sized = self.filler.with_step(Draft(), sizes=kind.size, value=self._value(node))
        if sized is None:
            return []
        drafts = []
        for rule in kind.rules:
            if isinstance(node, Equation) and bool(rule.limit) != bool(self.bound):
                continue
            may_recur = kind.is_phrase or bool(self.setting.linked) or not rule.has_words
            start = sized if may_recur else replace(sized, claims={f"own {rule.id}": ""})
            for pattern in rule.patterns:
                for binding in islice(self.matcher.match(pattern, node, {}), _MAX_BINDINGS):
                    drafts += self._apply(rule, binding=binding, start=start)
        return cheapest(drafts)

    def _apply(self, rule: Rule, binding: Binding, start: Draft) -> list[Draft]:
        own = self.filler.fill(rule, binding)
        own = own and start.joined_with(own, text=own.text)
        if own is None or len(set(own.subjects)) < len(own.subjects):
            return []
        if rule.limit:
            if self._limit(binding) != rule.limit:
                return []
            own = own.worded({"limit": _LIMIT_WORDS[rule.limit, self.bound.endswith("than")]})

        drafts = [own]
        for slot, node in binding.items():
            if drafts and is_part(slot) and word_of(slot) in self.setting.kinds:
                drafts = cheapest(self._with_part(drafts, rule=rule, slot=slot, node=node))
        return drafts

    def _with_part(self, drafts: list[Draft], rule: Rule, slot: str, node: Expression) -> Iterator[Draft]:
        for part in self.drafts(node, word_of(slot)):
            part = part.worded(rule.words.get(slot, {}))
            if slot in rule.others:
                part = part.about_the_other_person()
            for draft in drafts:
                if not rule.may_repeat and not set(draft.subjects).isdisjoint(part.subjects):
                    continue
                text = draft.text.replace(f"<{slot}>", part.text)
                if part.subjects:  # {Change} names whom that part is about
                    text = re.sub(rf"(?<=\{{){slot}\b", member_for(part.subjects[0]), text)
                joined = draft.joined_with(part, text=text)
                if joined:
                    yield joined

    def _value(self, node: Expression, shift: int = 0) -> Fraction:
        """Return the node's value, with the unknowns greater by `shift`."""
        numbers = {}
        for name in names_in(node):
            numbers[name] = self.values.of(name).value + (shift if name in self.values.unknowns else 0)
        return evaluate(node, numbers)

    def _limit(self, binding: Binding) -> str:
        """Return which limit the pattern's right side puts on its left, going by how the unknown is bounded."""
        before = self._value(binding["Left"]) - self._value(binding["Right"])
        after = self._value(binding["Left"], shift=1) - self._value(binding["Right"], shift=1)
        unknown_has_a_ceiling = self.bound in ("at most", "less than")
        return "upper" if (after > before) == unknown_has_a_ceiling else "lower"
