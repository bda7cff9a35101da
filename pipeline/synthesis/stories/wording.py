"""Short expressions as noun phrases, such as "5 more than twice the price of a pen"."""

from collections.abc import Callable

from model.algebra.expressions import Expression, Number, Power, Product, Sum, Unknown
from model.text.english import listed
from pipeline.synthesis.stories.telling import Telling, Unfit, split_product


class Wording:
    """A phrase that could be read in two ways is refused: "the sum of ..." may stand only at the end."""

    def __init__(self, telling: Telling, name: Callable[[Unknown], str]) -> None:
        self.telling, self.name = telling, name
        self.is_bare = telling.can("bare")  # numbers without a unit may also be multiplied together

    def phrase(self, node: Expression) -> str:
        telling = self.telling
        if not isinstance(node, Sum):
            return self._term(node, is_last=True)
        terms = sorted(node.terms, key=lambda term: (term[0] == "-", telling.is_slot(term[1])))
        (first_sign, first), (sign, last) = terms[0], terms[-1]
        if first_sign == "-":
            if len(terms) > 1 or not telling.is_slot(first):
                raise Unfit
            telling.need(node, "amount")
            return "-" + self._term(first, is_last=True)
        if len(terms) == 2 and telling.is_slot(last):
            is_open = any(isinstance(it, Sum) for it in split_product(first)[0])
            key = {"+": "more_than", "-": "less_than"}[sign]
            if split_product(first)[1] and not is_open:
                key += "_after"  # "6 more than x divided by 4" could be (x + 6)/4
            elif not is_open:
                key = telling.either(key, (key, key, f"{key}_after"))
            return telling.phrase(key, N=self._term(last, is_last=False), P=self._term(first, key.endswith("than")))
        parts = [self._term(part, is_last=at == len(terms) - 1) for at, (_, part) in enumerate(terms)]
        if sign == "+" and not any(" and " in part for part in parts):
            return f"the sum of {listed(parts)}"
        signs = ["", *({"+": " plus ", "-": " minus "}[it] for it, _ in terms[1:])]
        return "".join(word + part for word, part in zip(signs, parts, strict=True))

    def _term(self, node: Expression, is_last: bool) -> str:
        telling = self.telling
        if isinstance(node, Unknown):
            return (
                self.name(node)
                if telling.is_unknown(node)
                else telling.phrase("amount", N=telling.mention(node, "change"))
            )
        if isinstance(node, Power) and self.is_bare and isinstance(node.base, Unknown) and node.exponent == Number(2):  # type: ignore[arg-type]
            return f"{self._term(node.base, is_last=False)} squared"
        if isinstance(node, Sum) and is_last and len(node.terms) == 2 and node.terms[0][0] == "+":
            (_, first), (sign, second) = node.terms
            if isinstance(first, Unknown) and isinstance(second, Unknown):
                key = "sum" if sign == "+" else "difference"
                return telling.phrase(key, P=self._term(first, is_last=False), Q=self._term(second, is_last=False))
        if isinstance(node, Product):
            return self._product(node, is_last)
        raise Unfit

    def _product(self, node: Product, is_last: bool) -> str:
        telling = self.telling
        above, below = split_product(node)
        above.sort(key=telling.is_slot, reverse=True)
        *scale, body = above
        if len(scale) > 1 or len(below) > 1:
            raise Unfit
        if all(map(telling.is_slot, scale + below)) and not telling.is_slot(body):
            if below and (scale or (telling.value(below[0]) < 11 and telling.either("fraction", (True, False)))):
                return f"{telling.part(scale[0] if scale else None, below[0])} of {self._term(body, is_last)}"
            if below and isinstance(body, Unknown):
                return f"{self._term(body, is_last=False)} divided by {telling.mention(below[0], 'factor')}"
            if scale and telling.value(scale[0]) < 1:
                return f"{telling.part(scale[0], None)} of {self._term(body, is_last)}"
            if scale:
                return f"{telling.mention(scale[0], 'factor', 'times')} {self._term(body, is_last)}"
        elif (
            self.is_bare
            and is_last
            and len(above + below) == 2
            and all(isinstance(it, Unknown) for it in above + below)
        ):
            first, second = (self._term(it, is_last=False) for it in above + below)
            return f"{first} divided by {second}" if below else f"the product of {first} and {second}"
        raise Unfit
