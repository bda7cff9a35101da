"""Any equations as a number puzzle: in a textbook's words where those are clear, and otherwise step by step."""

import re
from collections.abc import Sequence

from ...algebra import Solution, System
from ...algebra.expressions import Equation, Expression, Number, Product, Sum, Unknown, decimal_text, walk
from ...algebra.solving import Value
from ...text.english import listed
from ...text.number_words import ORDINALS, in_words
from .consecutive import Run, run_in
from .phrasing import Phraser, numeral, product, split, total
from .steps import Speller

_NAMED_NUMBER = re.compile(rf"\b({'|'.join(ORDINALS)}) number")
_DECIMAL = re.compile(r"[0-9]\.[0-9]")


def number_puzzle(system: System, solutions: list[Solution]) -> tuple[str, str]:
    """The text and its answer. It asks for every unknown, in every solution."""
    unknowns, several = system.unknowns, len(solutions) > 1
    if len(unknowns) > 1:
        sentences = _about_several(system, several)
    else:
        run = run_in(system, solutions) if solutions else None
        sentences = (run and _about_a_run(run, several)) or _calculation(system) or _about_one(system, several)
    text = " ".join(map(_opened, sentences))
    answers = [listed([_answer(solution[name], text) for name in unknowns]) for solution in solutions]
    return text, (" or " if len(unknowns) == 1 else "; or ").join(answers)


def _answer(value: Value, text: str) -> str:
    """A puzzle told in decimals is answered in them, where they are exact."""
    return decimal_text(value.number) if value.is_rational and _DECIMAL.search(text) else value.text


def _opened(sentence: str) -> str:
    sentence = re.sub(r"^[0-9]{1,2}(?= )", lambda digits: in_words(int(digits[0])), sentence)
    return sentence[0].upper() + sentence[1:]


class _Teller(Speller):
    def __init__(self, names: dict[Unknown, str]) -> None:
        super().__init__(str)
        self.phraser = Phraser(names.__getitem__)

    def simple(self, node: Expression) -> str | None:
        return self.phraser.phrase(node)

    def exponent(self, node: Expression) -> str:
        """A phrase gets a label, since "to the power 2 more than x" has two readings."""
        return super().exponent(node) if numeral(node) or isinstance(node, Unknown) else self.label(node)

    def sentences(self, equation: Equation) -> list[str]:
        return [f"{clause}."] if (clause := self.clause(equation)) else super().sentences(equation)

    def clause(self, equation: Equation) -> str | None:
        """The first wording with the fewest of "the difference of", which leaves an order to convention."""
        left, right = sorted((equation.left, equation.right), key=self._aversion_to_leading)
        subject, value = self.simple(left), self.simple(right)
        verb = "is equal to" if isinstance(right, Unknown) else "is"
        wordings = [subject and value and f"{subject} {verb} {value}"]
        for node, outcome in ((left, right), (right, left)):
            wordings += [self._operation(node, outcome)] * (isinstance(node, Sum) or not wordings[0])
        return min(filter(None, wordings), key=lambda it: it.count("difference"), default=None)

    def _aversion_to_leading(self, side: Expression) -> tuple[bool, bool, bool]:
        """A sentence starts badly with a digit, and best with an unknown."""
        return bool(numeral(side)), (self.simple(side) or "?")[0].isdigit(), not isinstance(side, Unknown)

    def _operation(self, node: Expression, outcome: Expression) -> str | None:
        if not isinstance(node, Sum | Product) or numeral(node):
            return None
        (ahead, behind), is_sum = split(node), isinstance(node, Sum)
        if not ahead or len(ahead) + len(behind) < 2:
            return None
        first, second = (ahead, behind) if behind else (ahead[:-1], ahead[-1:])
        one, other = (self.simple(total(it) if is_sum else product(it)) for it in (first, second))
        if not (one and other and (value := self.simple(outcome))):
            return None
        if is_sum and behind and isinstance(outcome, Number) and outcome.value:
            return f"{one} exceeds {other} by {value}"
        if is_sum:
            return f"when {other} is {'subtracted from' if behind else 'added to'} {one}, the result is {value}"
        return f"when {one} is {'divided' if behind else 'multiplied'} by {other}, the result is {value}"

    def about_all(self, equation: Equation, members: Sequence[Unknown], subject: str) -> str | None:
        """As in "the sum of three numbers is 49"."""
        for side, other in ((equation.left, equation.right), (equation.right, equation.left)):
            if isinstance(side, Sum | Product) and (value := self.simple(other)):
                ahead, behind = split(side)
                if not behind and len(ahead) == len(members) and set(ahead) == set(members):
                    return f"the {'sum' if isinstance(side, Sum) else 'product'} of {subject} is {value}."
        return None


def _calculation(system: System) -> list[str] | None:
    """For x = 3*(4 + 5)."""
    equation, teller = system.equations[0], _Teller({})
    unknown, side = sorted((equation.left, equation.right), key=lambda it: not isinstance(it, Unknown))
    is_known = not any(isinstance(it, Unknown) for it in walk(side))
    if len(system.equations) > 1 or not isinstance(unknown, Unknown) or not is_known or numeral(side):
        return None
    if phrase := teller.simple(side):
        return [f"what is {phrase}?"]
    steps = teller.steps(side)
    return [*teller.definitions, f"{steps}.", "what is the result?"]


def _about_one(system: System, several: bool) -> list[str]:
    teller = _Teller({Unknown(system.unknowns[0]): "the number"})
    sentences = [sentence for equation in system.equations for sentence in teller.sentences(equation)]
    first = next(at for at, sentence in enumerate(sentences) if "the number" in sentence)
    sentences[first] = sentences[first].replace("the number", "a number", 1)
    return [*sentences, "find all such numbers." if several else "what is the number?"]


def _about_several(system: System, several: bool) -> list[str]:
    unknowns = [*map(Unknown, system.unknowns)]
    names = [f"the {ordinal} number" for ordinal in ORDINALS]
    names += [f"the number in place {place + 1}" for place in range(len(names), len(unknowns))]
    teller, numbers = _Teller(dict(zip(unknowns, names, strict=False))), f"{in_words(len(unknowns))} numbers"
    openings = {it: found for it in system.equations if (found := teller.about_all(it, unknowns, numbers))}
    opening = dict([*openings.items()][:1])
    rest = []
    for equation in (it for it in system.equations if it not in opening):
        again = teller.about_all(equation, unknowns, "the numbers")
        rest += [again] if again else teller.sentences(equation)
    asked = "the numbers" if opening else f"the {numbers}"
    question = f"find every possibility for {asked}." if several else f"what are {asked}?"
    return [*opening.values(), *map(_shortened, rest), question]


def _shortened(sentence: str) -> str:
    """After "the first number", "the second" is enough."""
    end = found.end() if (found := _NAMED_NUMBER.search(sentence)) else 0
    return sentence[:end] + _NAMED_NUMBER.sub(r"\1", sentence[end:])


def _about_a_run(run: Run, several: bool) -> list[str] | None:
    ranks = (
        ["smaller", "larger"] if len(run.members) == 2 else ["smallest", *ORDINALS[1 : len(run.members) - 1], "largest"]
    )
    names = {member: f"the {rank}" for member, rank in zip(run.members, ranks, strict=True)}
    teller, subject = _Teller(names), f"{in_words(len(names))} consecutive {run.parity} integers".replace("  ", " ")
    clause = teller.clause(run.equation)
    statement = teller.about_all(run.equation, run.members, subject) or (
        clause and f"there are {subject} such that {clause}."
    )
    every = "every possible value of " * several
    if run.scale == 1 and 0 in run.offsets:
        question = f"find {every}{names[Unknown('0')]} integer."
    else:
        offset = f" {'-' if run.offsets[0] < 0 else '+'} {abs(run.offsets[0])}" * bool(run.offsets[0])
        question = f"if the {ranks[0]} is {'2' * (run.scale == 2)}k{offset}, find {every}k."
    return [statement, question] if statement else None
