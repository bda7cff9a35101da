"""A composed story in the making: its sentences so far, and what they demand of the numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from ...algebra import EquationError
from ...algebra.arithmetic import evaluate
from ...algebra.canonical import Leaf, replace_leaves
from ...algebra.expressions import Equation, Expression, Number, Product, Sum, System, Unknown, walk
from ..conditions import Conditions
from ..frames.choices import WORD, WORDING, Choices, Option
from ..frames.words import WordLists, fill_words
from ..story import Story
from ..task import Task

_SLOT_NAMES = "abcdfghkmnpqrs"
_SLOT_NAME = re.compile(r"\b[a-z]\b")  # a task's unknowns are v0, v1 and so on, so a lone letter is a slot


class Unfit(Exception):
    """The scene can't tell these equations."""


@dataclass(frozen=True)
class Scene:
    """The sentences, words and believable numbers that a story is composed from.

    `say` holds the sentences and phrases by key. `ranges` gives each kind of quantity its lowest and highest value,
    and then any of the marks `whole`, `money` and `signed`.
    """

    id: str
    family: str
    topic: str
    say: dict[str, str]
    ranges: dict[str, list[Any]]
    words: WordLists = field(default_factory=dict)
    weight: float = 1.0


class Term(NamedTuple):
    sign: str  # "+" or "-"
    node: Expression


class Telling:
    """One attempt to tell a task in a scene. A method raises Unfit when the scene can't do what it is asked.

    In `equations`, each number is a slot: an Unknown that is named by one letter. `numbers` holds the values of the
    slots and of the real unknowns, and `words` one entry from each of the scene's word lists.
    """

    def __init__(self, task: Task, scene: Scene, choices: Choices) -> None:
        if task.solution is None:
            raise Unfit
        self.task = task
        self.scene = scene
        self.choices = choices
        self.sentences: list[str] = []
        self.conditions = Conditions()
        self._phrase_uses: Counter[str] = Counter()

        self.numbers: dict[str, Fraction] = dict(task.solution)
        self._free_slot_names = list(_SLOT_NAMES)
        self.equations = replace_leaves(task.system, self._as_slot).equations

        self.words: dict[str, Any] = {}
        self._used_words: WordLists = {}
        for name in scene.words:
            self.words[name] = self.next_word(name)
        self._used_words = {}  # the sentences draw from each list afresh

    def _as_slot(self, leaf: Leaf) -> Unknown:
        if isinstance(leaf, Unknown):
            return leaf
        if not self._free_slot_names:
            raise Unfit
        name = self._free_slot_names.pop(0)
        self.numbers[name] = leaf.value
        return Unknown(name)

    def is_slot(self, node: Expression) -> bool:
        return isinstance(node, Unknown) and node.name not in self.task.unknowns

    def is_unknown(self, node: Expression) -> bool:
        """Return whether the node is one of the task's real unknowns, and so not a slot."""
        return isinstance(node, Unknown) and node.name in self.task.unknowns

    def unknowns_in(self, node: Expression) -> list[Expression]:
        """Return each occurrence of a real unknown in the expression."""
        return [part for part in walk(node) if self.is_unknown(part)]

    def value(self, node: Expression) -> Fraction:
        try:
            return evaluate(node, self.numbers)
        except EquationError:
            raise Unfit from None

    def next_word(self, list_name: str) -> Any:
        """Return an entry of that word list, unlike those already taken from it and the other lists' `words`."""
        options = self.scene.words[list_name]
        used = self._used_words.setdefault(list_name, [])
        if len(used) == len(options):
            raise Unfit
        taken = list(used)
        for other_list, other_word in self.words.items():
            if other_list != list_name:
                taken.append(other_word)
        word = self.choices.pick(kind=WORD, key=f"{list_name}{len(used)}", options=options, taken=taken)
        used.append(word)
        return word

    def choose(self, key: str, options: Sequence[Option]) -> Option:
        """Return one way of telling something, the same for each use of the key. A repeated option is likelier."""
        return self.choices.pick(kind=WORDING, key=key, options=options)

    def can_say(self, key: str) -> bool:
        return bool(self.scene.say.get(key))

    def phrase(self, key: str, **fields: Any) -> str:
        """Return the scene's text for that key, with its alternatives settled and its words and fields filled."""
        if not self.can_say(key):
            raise Unfit
        self._phrase_uses[key] += 1
        text = self.choices.settle_alternatives(self.scene.say[key], place=f"{key}{self._phrase_uses[key]}")
        return fill_words(text, self.words | fields)

    def say(self, key: str, **fields: Any) -> None:
        """Add the scene's sentence for that key to the story."""
        self.sentences.append(self.phrase(key, **fields))

    def require(self, node: Expression, quantity: str) -> None:
        """Demand that the expression's value is believable as that kind of quantity, now and with any later numbers."""
        low, high, *marks = self.scene.ranges[quantity]
        value = self.value(node)
        size = abs(value) if "signed" in marks else value
        if not low <= size <= high:
            raise Unfit
        if "whole" in marks and value.denominator != 1:
            raise Unfit
        if "money" in marks and 100 % value.denominator != 0:
            raise Unfit

        conditions = self.conditions
        name = _expression_text(node)
        if not isinstance(node, Unknown):
            conditions.derived[name] = name
        earlier_low, earlier_high = conditions.usual.get(name, [low, high])
        conditions.usual[name] = [max(low, earlier_low), min(high, earlier_high)]
        for mark in marks:
            marked_names = getattr(conditions, mark)
            if name not in marked_names:
                marked_names.append(name)
        if quantity == "part":
            conditions.require.append(f"{name} < 1")
        elif quantity in ("count", "times"):
            conditions.require.append(f"{name} > 1")

    def mention(self, node: Expression, quantity: str, form: str = "") -> str:
        """Return a slot's place in the text, such as "{a:money}", and `require` it to be that kind of quantity."""
        if not isinstance(node, Unknown) or not self.is_slot(node):
            raise Unfit
        self.require(node, quantity)
        if form:
            return "{" + node.name + ":" + form + "}"
        return "{" + node.name + "}"

    def mention_amount(self, node: Expression, quantity: str) -> str:
        """Return a slot's place in the text with the scene's unit, such as "{a} stamps"."""
        return self.phrase("amount", N=self.mention(node, quantity))

    def mention_share(self, top: Expression | None, bottom: Expression | None) -> str:
        """Return a share of something: a percent when there is no `bottom`, and otherwise a fraction."""
        if bottom is None:
            assert top is not None
            return self.mention(top, "part", form="percent")
        if top is None:
            return f"1/{self.mention(bottom, 'times')}"
        self.require(Product((("*", top), ("/", bottom))), "part")
        return f"{self.mention(top, 'top')}/{self.mention(bottom, 'times')}"

    def story(self, asks: list[str], units: dict[str, str], meanings: dict[str, str]) -> Story:
        """Return the finished story. `meanings` is in the order in which the text brings up the unknowns."""
        return Story(
            scenario=self.scene.id,
            topic=self.scene.topic,
            template=" ".join(self.sentences),
            pattern=_SLOT_NAME.sub(r"{\g<0>}", str(System(self.equations))),
            numbers=self.numbers,
            asks=asks,
            units=units,
            meanings=meanings,
            conditions=self.conditions,
        )


def _expression_text(node: Expression) -> str:
    equation = Equation(node, Number(Fraction(0)))  # only a whole system can be printed
    return str(System((equation,))).removesuffix(" = 0")


def terms_of(node: Expression) -> list[Term]:
    """Return the terms of a sum. Any other expression is one added term."""
    if isinstance(node, Sum):
        return [Term(sign, part) for sign, part in node.terms]
    return [Term("+", node)]


def split_product(node: Expression) -> tuple[list[Expression], list[Expression]]:
    """Return the factors and the divisors of a product. Any other expression is one factor."""
    if not isinstance(node, Product):
        return [node], []
    factors = []
    divisors = []
    for operator, part in node.factors:
        if operator == "*":
            factors.append(part)
        else:
            divisors.append(part)
    return factors, divisors


def are_leaves(nodes: Sequence[Expression]) -> bool:
    """Return whether each node is a single slot or unknown."""
    return all(isinstance(node, Unknown) for node in nodes)
