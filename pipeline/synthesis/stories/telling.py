"""A composed story in the making: its sentences so far, and what they demand of the numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from model.algebra import EquationError
from model.algebra.arithmetic import evaluate
from model.algebra.canonical import Leaf, replaced
from model.algebra.expressions import Equation, Expression, Number, Product, System, Unknown, walk
from model.stories.conditions import Conditions
from model.stories.story import Story
from model.stories.task import Task
from pipeline.synthesis.stories.choices import WORD, WORDING, Choices
from pipeline.synthesis.stories.frames import with_words

_SLOT_NAMES = "abcdfghkmnpqrs"


class Unfit(Exception):
    """The scene can't tell these equations."""


@dataclass(frozen=True)
class Scene:
    """`ranges` gives each kind of quantity its lowest and highest value, then `whole`, `money` or `signed`."""

    id: str
    family: str
    topic: str
    say: dict[str, str]
    ranges: dict[str, list[Any]]
    words: dict[str, list[Any]] = field(default_factory=dict)
    weight: float = 1.0


class Telling:
    """In `equations`, each number is an Unknown named after its slot."""

    def __init__(self, task: Task, scene: Scene, choices: Choices) -> None:
        if task.solution is None:
            raise Unfit
        self.task, self.scene, self.choices = task, scene, choices
        self.numbers: dict[str, Fraction] = dict(task.solution)
        self._free = list(_SLOT_NAMES)
        self.equations = replaced(task.system, self._slot).equations
        self.sentences: list[str] = []
        self.conditions = Conditions()
        self.words: dict[str, Any] = {}
        self._uses: Counter[str] = Counter()
        self._picked: dict[str, list[Any]] = {}
        for name in scene.words:
            self.words[name] = self.another(name)
        self._picked = {}

    def _slot(self, leaf: Leaf) -> Unknown:
        if isinstance(leaf, Unknown):
            return leaf
        if not self._free:
            raise Unfit
        self.numbers[self._free[0]] = leaf.value
        return Unknown(self._free.pop(0))

    def another(self, name: str) -> Any:
        """The next word from that list, unlike those already taken from it."""
        options, taken = self.scene.words[name], self._picked.setdefault(name, [])
        if len(taken) == len(options):
            raise Unfit
        others = [word for other, word in self.words.items() if other != name]
        taken.append(self.choices.pick(WORD, f"{name}{len(taken)}", options, [*taken, *others]))
        return taken[-1]

    def either(self, key: str, options: Sequence[Any]) -> Any:
        return self.choices.pick(WORDING, key, options)

    def phrase(self, key: str, **fields: Any) -> str:
        if not self.can(key):
            raise Unfit
        self._uses[key] += 1
        text = self.choices.worded(self.scene.say[key], f"{key}{self._uses[key]}")
        return with_words(with_words(text, self.words | fields), self.words | fields)

    def can(self, key: str) -> bool:
        return bool(self.scene.say.get(key))

    def say(self, key: str, **fields: Any) -> None:
        self.sentences.append(self.phrase(key, **fields))

    def is_slot(self, node: Expression | None) -> bool:
        return isinstance(node, Unknown) and node.name not in self.task.unknowns

    def is_unknown(self, node: Expression | None) -> bool:
        return isinstance(node, Unknown) and node.name in self.task.unknowns

    def unknowns_in(self, node: Expression) -> list[str]:
        return [it.name for it in walk(node) if isinstance(it, Unknown) and self.is_unknown(it)]

    def value(self, node: Expression) -> Fraction:
        try:
            return evaluate(node, self.numbers)
        except EquationError:
            raise Unfit from None

    def need(self, node: Expression, kind: str) -> None:
        """The expression's value must be a believable quantity of that kind, now and with any later numbers."""
        low, high, *marks = self.scene.ranges[kind]
        name, value, conditions = written(node), self.value(node), self.conditions
        if not low <= (abs(value) if "signed" in marks else value) <= high:
            raise Unfit
        if ("whole" in marks and value.denominator != 1) or ("money" in marks and 100 % value.denominator):
            raise Unfit
        if not isinstance(node, Unknown):
            conditions.derived[name] = name
        earlier = conditions.usual.get(name, [low, high])
        conditions.usual[name] = [max(low, earlier[0]), min(high, earlier[1])]
        for mark in marks:
            if name not in getattr(conditions, mark):
                getattr(conditions, mark).append(name)
        if kind == "part":
            conditions.require.append(f"{name} < 1")
        elif kind in ("count", "times"):
            conditions.require.append(f"{name} > 1")

    def mention(self, node: Expression, kind: str, form: str = "") -> str:
        if not isinstance(node, Unknown) or not self.is_slot(node):
            raise Unfit
        self.need(node, kind)
        return f"{{{node.name}{':' * bool(form)}{form}}}"

    def part(self, top: Expression | None, bottom: Expression | None) -> str:
        """A share of something, as a percent or a fraction."""
        if bottom is None:
            assert top is not None
            return self.mention(top, "part", "percent")
        if top is not None:
            self.need(Product((("*", top), ("/", bottom))), "part")
        return f"{self.mention(top, 'top') if top else 1}/{self.mention(bottom, 'times')}"

    def story(self, asks: list[str], units: dict[str, str], meanings: dict[str, str]) -> Story:
        """`meanings` is in the order in which the text brings up the unknowns."""
        pattern = re.sub(r"\b[a-z]\b", r"{\g<0>}", str(System(self.equations)))
        template, scene = " ".join(self.sentences), self.scene
        return Story(scene.id, scene.topic, template, pattern, self.numbers, asks, units, meanings, self.conditions)


def written(node: Expression) -> str:
    return str(System((Equation(node, Number(Fraction(0))),))).removesuffix(" = 0")


def split_product(node: Expression) -> tuple[list[Expression], list[Expression]]:
    """The factors above the line and those below it."""
    factors = node.factors if isinstance(node, Product) else (("*", node),)
    return [it for operator, it in factors if operator == "*"], [it for operator, it in factors if operator == "/"]
