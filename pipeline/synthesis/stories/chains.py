"""One equation as a run of events: an amount grows, shrinks and is shared out."""

from typing import Any

from model.algebra.expressions import Expression, Product, Sum, Unknown
from model.stories.story import Story
from pipeline.synthesis.stories.telling import Telling, Unfit, split_product

Term = tuple[str, Expression]


def tell_chain(telling: Telling) -> Story:
    if len(telling.equations) != 1 or telling.task.number_kind == "roots":
        raise Unfit
    (equation,), (name,) = telling.equations, telling.task.unknowns
    # The side with more going on is told; the other is its outcome, or a second run of events.
    side, other = sorted((equation.left, equation.right), key=lambda it: (_is_plain(telling, it), telling.is_slot(it)))
    if _is_plain(telling, side):
        raise Unfit
    chain = _Chain(telling, Unknown(name), {"one": telling.words["who"]})
    chain.tell(side, is_whole_side=True)
    if telling.is_unknown(other) and not chain.roles:
        chain.ask("end", "amount")
    elif telling.is_unknown(other) and set(chain.roles) == {"start"}:
        telling.say("end_as_start", **chain.fields)
    elif _is_plain(telling, other) and not telling.is_unknown(other):
        is_timed = set(chain.roles) == {"time"}
        chain.fields["END"] = chain.amount(other)
        if not is_timed:
            telling.say("end", **chain.fields)
    else:
        first = telling.words["who"]
        chain.fields |= {"one": telling.words["pal"], "first": first}
        chain.tell(other, is_whole_side=True)
        if set(chain.roles) != {"time"}:
            telling.say("end_level", **chain.fields)
    return chain.finish()


def _is_plain(telling: Telling, node: Expression) -> bool:
    return isinstance(node, Unknown) or (
        isinstance(node, Sum) and len(node.terms) == 1 and telling.is_slot(node.terms[0][1])
    )


class _Chain:
    """`roles` are the parts that the unknown has played. Only a start or a time can come up twice."""

    def __init__(self, telling: Telling, unknown: Unknown, fields: dict[str, Any]) -> None:
        self.telling, self.unknown, self.fields = telling, unknown, fields
        self.roles: list[str] = []
        self.asked: dict[str, Any] = {}

    def ask(self, role: str, kind: str, **fields: Any) -> None:
        if self.roles and (role != self.roles[0] or role not in ("start", "time")):
            raise Unfit
        self.telling.need(self.unknown, kind)
        self.roles.append(role)
        self.asked = self.asked or self.fields | fields

    def finish(self) -> Story:
        telling, role, name = self.telling, self.roles[0], self.unknown.name
        if role == "time" and "END" not in self.fields:
            role = "time_level"
        telling.say(f"ask_{role}", **(self.fields if role.startswith("time") else self.asked))
        unit_key = f"unit_{self.roles[0]}"
        unit = telling.phrase(unit_key if telling.can(unit_key) else "unit", **self.asked)
        return telling.story([name], {name: unit}, {name: f"the answer to: {telling.sentences[-1]}"})

    def amount(self, node: Expression, kind: str = "amount") -> str:
        if isinstance(node, Sum):
            self.telling.need(node, kind)
            return self.telling.phrase("amount", N="-" + self.telling.mention(node.terms[0][1], "change"))
        return self.telling.phrase("amount", N=self.telling.mention(node, kind))

    def say(self, key: str, **fields: Any) -> None:
        self.telling.say(key, **self.fields, **fields)

    def tell(self, node: Expression, is_whole_side: bool = False) -> None:
        telling = self.telling
        if telling.is_unknown(node):
            is_again = bool(self.roles)
            self.ask("start", "amount")
            self.say("start_same" if is_again else "start_some")
        elif _is_plain(telling, node):
            self.say("start", AMOUNT=self.amount(node))
        elif isinstance(node, Sum):
            self._sum(node, is_whole_side)
        elif isinstance(node, Product):
            self._product(node, is_whole_side)
        else:
            raise Unfit
        telling.need(node, "amount")

    def _is_event(self, term: Expression) -> bool:
        above, below = split_product(term)
        return all(isinstance(it, Unknown) for it in above + below) and len(above) <= 2 and not below

    def _sum(self, node: Sum, is_whole_side: bool) -> None:
        telling, terms = self.telling, list(node.terms)

        def fitness_as_start(term: Term) -> tuple[bool, ...]:
            sign, part = term
            is_bare = telling.is_unknown(part)
            repeats = len(telling.unknowns_in(node)) > 1
            prefers_unknown = repeats or "start" in self.roles or telling.either("unknown starts", (True, True, False))
            return (
                sign == "+",
                is_bare and repeats,
                not self._is_event(part),
                isinstance(part, Unknown),
                is_bare == prefers_unknown,
            )

        start = max(terms, key=fitness_as_start)
        terms.remove(start)
        if start[0] == "-" and not telling.is_slot(start[1]):
            raise Unfit
        self.tell(start[1] if start[0] == "+" else Sum((start,)), is_whole_side and self._is_timed(start[1], node))
        told = [start]
        timed = [term for term in (start, *terms) if is_whole_side and self._is_timed(term[1], node)]
        if start in timed and any(term not in timed for term in terms):
            raise Unfit  # a single event after "each week" would have no clear place in time
        terms.sort(key=lambda term: term in timed)
        for sign, part in terms:
            self._event(sign, part, telling.is_unknown(start[1]), is_whole_side and self._is_timed(part, node))
            told.append((sign, part))
            telling.need(Sum(tuple(told)), "amount")

    def _is_timed(self, term: Expression, side: Expression) -> bool:
        """Whether the unknown can be the number of weeks: it must be so wherever it occurs."""
        telling = self.telling
        occurrences = sum(len(telling.unknowns_in(it)) for eq in telling.equations for it in (eq.left, eq.right))
        is_rate = isinstance(term, Product) and self._is_event(term) and len(telling.unknowns_in(term)) == 1
        if not is_rate or "start" in self.roles or not telling.can("ask_time"):
            return False
        is_whole = telling.value(self.unknown).denominator == 1
        is_last = not isinstance(side, Sum) or all(
            isinstance(it, Unknown) or telling.unknowns_in(it) for _, it in side.terms
        )
        return occurrences > 1 or (is_whole and is_last and telling.either("timed", (True, False, False)))

    def _event(self, sign: str, part: Expression, follows_unknown: bool, is_timed: bool) -> None:
        telling, way = self.telling, "gain" if sign == "+" else "loss"
        above, below = split_product(part)
        slots = [it for it in above if not telling.is_unknown(it)]
        if follows_unknown and len(above) - len(slots) == 1 and len(slots) <= 1 and len(below) <= 1:
            self.ask("start", "amount")
            telling.need(part, "change")
            if below or (slots and telling.value(slots[0]) < 1):
                share = telling.part(slots[0] if slots else None, below[0] if below else None) + " of"
            elif slots:
                share = telling.mention(slots[0], "times", "times")
            else:
                raise Unfit
            self.say("change_part", verb=telling.another(way), PART=share)
        elif not self._is_event(part):
            raise Unfit
        elif is_timed:
            self.ask("time", "count")
            self.say("change_timed", verb=telling.another(way), AMOUNT=self.amount(slots[0], "rate"))
        elif len(above) == 2:
            self._lots("change_lots", above, verb=telling.another(f"{way}_lots"))
        elif slots:
            self.say("change", verb=telling.another(way), AMOUNT=self.amount(part, "change"))
        else:
            verb = telling.another(way)
            self.ask("change", "change", verb=verb)
            self.say("change_some", verb=verb)

    def _lots(self, key: str, factors: list[Expression], **fields: Any) -> None:
        """A count of equal amounts."""
        telling = self.telling
        count, rate = sorted(factors, key=lambda it: (telling.value(it).denominator != 1, telling.value(it)))
        if any(map(telling.is_unknown, factors)) and telling.value(rate).denominator == 1:
            count, rate = telling.either("counted", [(count, rate), (rate, count)])
        if telling.is_unknown(count):
            self.ask("count", "count", **fields)
        if telling.is_unknown(rate):
            self.ask("rate", "rate", **fields)
            self.say(f"{key}_some", COUNT=telling.mention(count, "count"), **fields)
        else:
            many = "some" if telling.is_unknown(count) else telling.mention(count, "count")
            self.say(key, COUNT=many, AMOUNT=self.amount(rate, "rate"), **fields)

    def _product(self, node: Product, is_timed: bool) -> None:
        telling = self.telling
        above, below = split_product(node)
        above.sort(key=lambda it: (isinstance(it, Unknown), not telling.is_unknown(it), -telling.value(it)))
        is_plain = all(isinstance(it, Unknown) for it in above)
        is_share = len(above) == 2 and (
            telling.value(above[1]) < 1
            or (len(below) == 1 and is_plain and telling.value(above[1]) < telling.value(below[0]))
        )
        if is_timed and self._is_timed(node, node):
            self.ask("time", "count")
            self.say("start_timed", verb=telling.another("gain"), AMOUNT=self.amount(above[1], "rate"))
            return
        repeats = (
            len([name for eq in telling.equations for it in (eq.left, eq.right) for name in telling.unknowns_in(it)])
            > 1
        )
        has_lots = is_plain and len(above) > 1 and not is_share and not repeats and telling.can("start_lots")
        if has_lots:
            self._lots("start_lots", above[:2], verb=telling.another("gain_lots"))
        else:
            self.tell(above[0])
        told = [("*", it) for it in above[: 1 + has_lots]]
        for factor in above[1 + has_lots :]:
            told.append(("*", factor))
            if is_share:
                bottom = below.pop(0) if telling.value(factor) >= 1 else None
                told += [("/", bottom)] if bottom else []
                self.say("keep_part", PART=telling.part(factor, bottom))
            else:
                self.say("times", TIMES=telling.mention(factor, "times", "times"))
            telling.need(Product(tuple(told)), "amount")
        for divisor in below:
            told.append(("/", divisor))
            telling.need(Product(tuple(told)), "amount")
            if telling.is_unknown(divisor):
                self.ask("shares", "count")
            self.say("share", COUNT="several" if telling.is_unknown(divisor) else telling.mention(divisor, "count"))
