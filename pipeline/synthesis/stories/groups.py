"""Equations as facts about a few kinds of thing: totals, comparisons, ratios and weighted sums, in any combination."""

from dataclasses import dataclass
from typing import Any

from model.algebra.canonical import Leaf
from model.algebra.expressions import Equation, Expression, Product, Sum, Unknown, decimal_text
from model.stories.puzzles.steps import Speller
from model.stories.story import Story
from model.text.english import listed
from model.text.number_words import in_words
from pipeline.synthesis.stories.telling import Telling, Unfit, split_product
from pipeline.synthesis.stories.wording import Wording

_MOST_KINDS = 4


@dataclass(frozen=True)
class _Item:
    """`weight` times `amount`, which holds an unknown."""

    weight: Expression | None
    amount: Expression


def tell_groups(telling: Telling) -> Story:
    groups = _Groups(telling)
    for equation in telling.equations[:: telling.either("order", (1, -1))]:
        groups.state(equation)
    return groups.finish()


class _Groups:
    """Each unknown is the amount of one kind. So is a bracket or a multiple, where the story needs it to be."""

    def __init__(self, telling: Telling) -> None:
        self.telling, self.wording = telling, Wording(telling, lambda unknown: self.named(unknown))
        self.kinds: dict[Expression, Any] = {}
        self.is_bare = telling.can("bare")
        self.is_single = self.is_bare and len(telling.task.unknowns) == 1
        self.speller = Speller(self._leaf)
        if telling.task.number_kind == "roots" and not self.is_bare:
            raise Unfit

    def kind(self, amount: Expression) -> Any:
        if amount not in self.kinds:
            if len(self.kinds) == _MOST_KINDS:
                raise Unfit
            self.telling.need(amount, "positive" if self.telling.task.number_kind == "roots" else "amount")
            self.kinds[amount] = (
                self.telling.scene.words["kind"][len(self.kinds)] if self.is_bare else self.telling.another("kind")
            )
        return self.kinds[amount]

    def named(self, amount: Expression) -> str:
        return self.telling.phrase("bare" if self.is_single else "name", A=self.kind(amount))

    def _leaf(self, leaf: Leaf) -> str:
        if not isinstance(leaf, Unknown):
            return decimal_text(leaf.value)
        return self.named(leaf) if self.telling.is_unknown(leaf) else self.telling.mention(leaf, "change")

    def state(self, equation: Equation) -> None:
        telling = self.telling
        left, right = sorted(
            (equation.left, equation.right), key=lambda it: (not telling.is_unknown(it), telling.is_slot(it))
        )
        if self.is_bare:
            return self._puzzle(left, right)
        if telling.is_unknown(left) and telling.unknowns_in(left)[0] not in telling.unknowns_in(right):
            return self._compare(left, right)
        ratio = [part for side in (left, right) for parts in split_product(side) for part in parts]
        if all([*map(len, split_product(side))] == [1, 1] for side in (left, right)):
            unknowns, slots = sorted((ratio[:2], ratio[2:]), key=lambda pair: telling.is_slot(pair[0]))
            if all(map(telling.is_unknown, unknowns)):
                first, second = (telling.mention(slot, "top") for slot in slots)
                return telling.say("ratio", A=self.kind(unknowns[0]), B=self.kind(unknowns[1]), N=first, M=second)
        return self._sum(left, right)

    def _puzzle(self, left: Expression, right: Expression) -> None:
        if not self.telling.unknowns_in(left):
            left, right = right, left
        try:
            self.telling.say("is", P=self.wording.phrase(left), Q=self.wording.phrase(right))
        except Unfit:
            self.telling.sentences += self.speller.sentences(Equation(left, right))

    def _compare(self, amount: Expression, formula: Expression) -> None:
        """Say what a kind's amount is, in terms of the others'."""
        telling, kind = self.telling, self.kind(amount)
        terms = sorted(formula.terms, key=lambda it: telling.is_slot(it[1])) if isinstance(formula, Sum) else []
        above, below = split_product(formula)
        if telling.is_slot(formula):
            telling.say("known", A=kind, N=telling.mention(formula, "amount"))
        elif telling.is_unknown(formula):
            telling.say("same", A=kind, B=self.kind(formula))
        elif (
            len(terms) == 2 and terms[0][0] == "+" and telling.is_unknown(terms[0][1]) and telling.is_slot(terms[1][1])
        ):
            key = "more" if terms[1][0] == "+" else "less"
            telling.say(key, A=kind, B=self.kind(terms[0][1]), N=telling.mention(terms[1][1], "change"))
        elif not below and len(above) == 2 and telling.is_unknown(above[1]) and telling.value(above[0]) > 1:
            telling.say("times", A=kind, B=self.kind(above[1]), TIMES=telling.mention(above[0], "factor", "times"))
        elif telling.unknowns_in(formula):
            telling.say("is", P=self.named(amount), Q=self.wording.phrase(formula))
        else:
            raise Unfit

    def _sum(self, left: Expression, right: Expression) -> None:
        telling = self.telling
        items: dict[bool, list[_Item]] = {True: [], False: []}
        constants: list[tuple[bool, Expression]] = []
        for side, is_left in ((left, True), (right, False)):
            for sign, term in side.terms if isinstance(side, Sum) else (("+", side),):
                if telling.is_slot(term):
                    constants.append(((sign == "+") != is_left, term))
                else:
                    items[(sign == "+") == is_left].append(self._item(term))
        ours, theirs = items[True], items[False]
        if not ours or (theirs and len(constants) == 1 and not constants[0][0]):
            ours, theirs, constants = theirs, ours, [(not adds, slot) for adds, slot in constants]
        if len(ours) + len(theirs) < 2 or len(constants) > 1 + (not theirs) or not (constants or theirs):
            raise Unfit
        if telling.is_slot(right):
            constants.sort(key=lambda it: it[1] != right)
        if constants and not constants[0][0]:
            raise Unfit
        everything, extra = ours + theirs, constants[1:]
        is_split = len(telling.task.unknowns) == 1 and any(it.weight is None for it in everything)
        if (
            telling.can("item")
            and (not is_split or all(map(telling.is_unknown, (it.amount for it in everything))))
            and (any(it.weight for it in everything) or not theirs)
        ):
            self._bundle(ours, theirs, constants)
        elif is_split or not any(it.weight for it in everything):
            self._total(ours, theirs, constants[:1], extra)
        elif telling.can("each"):
            self._weighted(ours, theirs, constants)
        else:
            raise Unfit

    def _item(self, term: Expression) -> _Item:
        telling = self.telling
        above, below = split_product(term)
        if not telling.unknowns_in(term):
            raise Unfit
        if len(above) == 2 and not below and telling.is_slot(above[0]):
            return _Item(above[0], above[1])
        if len(above) == 2 and not below and telling.is_slot(above[1]):
            return _Item(above[1], above[0])
        return _Item(None, term)

    def _introduce(self, amounts: list[Expression]) -> list[Any]:
        """The kinds with those amounts. One that isn't an unknown is first explained in terms of those that are."""
        telling = self.telling
        for amount in amounts:
            if amount in self.kinds or telling.is_unknown(amount):
                self.kind(amount)
                continue
            signs = [sign for sign, _ in amount.terms] if isinstance(amount, Sum) else []
            if isinstance(amount, Sum) and signs == ["+", "-"] and telling.is_slot(amount.terms[0][1]):
                (_, whole), (_, rest) = amount.terms
                if not telling.is_unknown(rest):
                    raise Unfit
                self._say_total([self.kind(rest), self.kind(amount)], telling.mention(whole, "total"))
            else:
                self._compare(amount, amount)
        return [self.kinds[amount] for amount in amounts]

    def _listed(self, key: str, kinds: list[Any]) -> str:
        return listed([self.telling.phrase(key, A=kind) for kind in kinds])

    def _say_total(self, kinds: list[Any], total: str) -> None:
        self.telling.say("total", LIST=self._listed("member", kinds), N=total)

    def _total(
        self,
        ours: list[_Item],
        theirs: list[_Item],
        constants: list[tuple[bool, Expression]],
        extra: list[tuple[bool, Expression]],
    ) -> None:
        telling = self.telling
        amounts = [
            [Product((("*", it.weight), ("*", it.amount))) if it.weight else it.amount for it in side]
            for side in (ours, theirs)
        ]
        if len({*amounts[0], *amounts[1]}) < len(ours + theirs) or (extra and extra[0][0]):
            raise Unfit
        amounts[0].sort(key=lambda it: not telling.is_unknown(it))
        kinds, others = self._introduce(amounts[0] + [slot for _, slot in extra]), self._introduce(amounts[1])
        if not others:
            self._say_total(kinds, telling.mention(constants[0][1], "total"))
        elif constants and len(kinds) == len(others) == 1:
            telling.say("more", A=kinds[0], B=others[0], N=telling.mention(constants[0][1], "change"))
        else:
            first, second = (
                self.named(it[0]) if len(it) == 1 else f"the sum of {listed([*map(self.named, it)])}" for it in amounts
            )
            if constants:
                second = telling.phrase(
                    "more_than", N=telling.phrase("amount", N=telling.mention(constants[0][1], "change")), P=second
                )
            telling.say("is", P=first, Q=second)

    def _bundle(self, ours: list[_Item], theirs: list[_Item], constants: list[tuple[bool, Expression]]) -> None:
        """The weights count things, and the unknowns measure one of each."""
        telling = self.telling

        def bundle(items: list[_Item]) -> str:
            if len({item.amount for item in items}) < len(items):
                raise Unfit
            kinds = self._introduce([item.amount for item in items])
            return listed(
                [
                    telling.phrase("item", A=kind, N=telling.mention(item.weight, "count"))
                    if item.weight
                    else telling.phrase("member", A=kind)
                    for item, kind in zip(items, kinds, strict=True)
                ]
            )

        self._conclude("bundle", bundle(ours), bundle(theirs) if theirs else "", constants, {})

    def _weighted(self, ours: list[_Item], theirs: list[_Item], constants: list[tuple[bool, Expression]]) -> None:
        """The unknowns count things, and the weights measure one of each."""
        telling, items = self.telling, ours + theirs
        if len({item.amount for item in items}) < len(items):
            raise Unfit
        kinds, measure = self._introduce([item.amount for item in items]), telling.another("measure")
        low, high, *_ = telling.scene.ranges[measure["range"]]
        if not low <= 1 <= high and not all(item.weight for item in items):
            raise Unfit
        form = measure.get("form", "")
        weights = [telling.mention(item.weight, measure["range"], form) if item.weight else "1" for item in items]
        each = [
            telling.phrase("each", A=kind, N=weight, measure=measure)
            for kind, weight in zip(kinds, weights, strict=True)
        ]
        telling.say("measures", LIST=listed(each), measure=measure)
        first, second = (self._listed("all_of", it) if it else "" for it in (kinds[: len(ours)], kinds[len(ours) :]))
        self._conclude("weighted", first, second, constants, {"measure": measure})

    def _conclude(
        self, key: str, ours: str, theirs: str, constants: list[tuple[bool, Expression]], fields: dict[str, Any]
    ) -> None:
        telling = self.telling
        kind = fields["measure"]["range"] + "_total" if fields else "total"
        numbers = {name: telling.mention(slot, kind) for name, (_, slot) in zip("NM", constants, strict=False)}
        if theirs:
            key += "_more" if constants else "_same"
        elif len(constants) == 2:
            key += "_reduced" if constants[1][0] else "_raised"
        telling.say(key, LIST=ours, OTHERS=theirs, **numbers, **fields)

    def finish(self) -> Story:
        telling = self.telling
        unknowns = {
            it.name: kind for it, kind in self.kinds.items() if isinstance(it, Unknown) and telling.is_unknown(it)
        }
        names = list(unknowns)
        if len(self.kinds) < 2 and not self.is_bare:
            raise Unfit
        opening = "opening_positive" if telling.task.number_kind == "roots" else "opening"
        count = in_words(len(self.kinds))
        if telling.can(opening):
            fields = {"LIST": self._listed("plural", list(self.kinds.values())), "COUNT": count}
            telling.sentences.insert(0, telling.phrase(opening + "_one" * self.is_single, **fields))
        asks = (
            names
            if len(names) == 2 and telling.either("asks both", (True, False))
            else [telling.either("asked", names)]
        )
        if self.is_single:
            telling.say("ask_one")
        else:
            telling.say("ask" if len(asks) == 1 else "ask_both", A=unknowns[asks[0]], B=unknowns[asks[-1]])
        units = {name: telling.phrase("unit", A=kind) if telling.can("unit") else "" for name, kind in unknowns.items()}
        return telling.story(asks, units, {name: self.named(Unknown(name)) for name in names})
