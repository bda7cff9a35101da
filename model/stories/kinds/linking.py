"""Telling a system as linked amounts: each unknown belongs to a person or a thing, and each equation is a sentence."""

from collections.abc import Iterator
from dataclasses import replace

from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Equation, Expression, Power, Product, Sum, Unknown
from ...algebra.parts import Part, parts_of, terms_of
from ..situations.quantities import Quantity
from .composer import Composer
from .drafts import Draft, cheapest
from .filling import Values, member_for
from .grammar import Setting
from .naming import NamedEquations
from .rearranging import without_subtraction
from .trees import joined, names_in, without_brackets

_MAX_SUBJECTS = 5
_COST_OF_A_NEW_SUBJECT = 7
_COST_OF_MOVING = 1


def linked_drafts(setting: Setting, named: NamedEquations) -> list[Draft]:
    """A system that ends like `t = 3*x + 2*y`, with a new unknown, is told with that as its question if it can be."""
    *earlier, last = named.equations
    for side in (last.left, last.right):
        if earlier and isinstance(side, Unknown) and side.name in named.unknowns:
            uses = sum(names_in(equation).count(side.name) for equation in named.equations)
            drafts = _Linker(setting, named, result=side.name).drafts() if uses == 1 else []
            if drafts:
                return drafts
    return _Linker(setting, named).drafts()


class _Linker:
    """Where an equation is too much for a sentence, a part of it such as `(x + 3)` gets a subject of its own."""

    def __init__(self, setting: Setting, named: NamedEquations, result: str = "") -> None:
        self.setting = setting
        self.named = named
        self.unknowns = dict(named.unknowns)  # grows by the parts that get a subject
        self.composer = Composer(setting, Values(givens=named.givens, unknowns=self.unknowns, result=result))
        self.subject_of: dict[str, str] = {}  # by the part's numbers and unknowns
        self.definitions: dict[str, Expression] = {}
        for equation in named.equations:  # after `y = 3*x`, any other `3*x` is y
            if isinstance(equation.left, Unknown) and equation.left.name in named.unknowns.keys() - {result}:
                self.subject_of[self._spelled(equation.right)] = equation.left.name

    def drafts(self) -> list[Draft]:
        stories = [Draft()]
        for equation in self.named.equations:
            stories = cheapest(self._continued(stories, equation))
        finished = []
        for story in stories:
            sized = self._with_subjects(story)
            if sized:
                finished.append(sized)
        return finished

    def _continued(self, stories: list[Draft], equation: Equation) -> Iterator[Draft]:
        """Yield the stories with a sentence for the equation, after one for each new subject that it needs."""
        for reading in self._readings(equation):
            sentences = self._sentences(reading)
            for story in stories if sentences else []:
                for prepared in self._with_definitions(story, reading):
                    for sentence in sentences:
                        longer = prepared.joined_with(sentence, text=f"{prepared.text} {sentence.text}")
                        if longer:
                            yield longer

    def _with_definitions(self, story: Draft, equation: Equation) -> list[Draft]:
        stories = [story]
        for name in dict.fromkeys(names_in(equation)):
            if name in self.definitions and name not in story.claims:
                claim = {name: "defined"}
                stories = [replace(one, claims={**one.claims, **claim}) for one in stories]
                stories = [replace(one, cost=one.cost + _COST_OF_A_NEW_SUBJECT) for one in stories]
                stories = cheapest(self._continued(stories, Equation(Unknown(name), self.definitions[name])))
        return stories

    def _sentences(self, equation: Equation) -> list[Draft]:
        sentences = self.composer.drafts(equation)
        moved = without_subtraction(equation, zeros=self.named.zeros)
        if moved and moved != equation:
            others = [replace(one, cost=one.cost + _COST_OF_MOVING) for one in self.composer.drafts(moved)]
            sentences = cheapest(sentences + others)
        return sentences

    def _readings(self, equation: Equation) -> list[Equation]:
        bare = Equation(without_brackets(equation.left), without_brackets(equation.right))
        readings = [bare]
        is_definition = isinstance(equation.left, Unknown) and equation.left.name in self.definitions
        for source in (equation, Equation(self._bracketed(equation.left), self._bracketed(equation.right))):
            for also_multiples in (False, True):
                if not (is_definition and (also_multiples or source is not equation)):
                    left = self._with_subjects_for_parts(source.left, also_multiples)
                    right = self._with_subjects_for_parts(source.right, also_multiples)
                    readings.append(Equation(left, right))
        return list(dict.fromkeys(readings))

    def _bracketed(self, side: Expression) -> Expression:
        """Read `x + x + 1 + x + 2` as `x + (x + 1) + (x + 2)`."""
        terms: list[Part] = []
        is_open = False
        for sign, term in terms_of(side):
            if is_open and not self._has_unknown(term):
                terms[-1] = ("+", Sum((terms[-1], (sign, term))))
            else:
                terms.append((sign, term))
            is_open = sign == "+" and self._has_unknown(term) and not isinstance(term, Sum)
        return joined(Sum, terms) if len(terms) > 1 else side

    def _with_subjects_for_parts(self, side: Expression, also_multiples: bool) -> Expression:
        """Replace each bracket that holds an unknown, and if asked each term such as `2*x`, by a new unknown."""
        if isinstance(side, Power) and isinstance(side.base, Sum | Product) and self._has_unknown(side.base):
            return Power(self._subject_for(side.base), side.exponent)
        if not isinstance(side, Sum | Product):
            return side
        factors = parts_of(side)
        if [role for role, _ in factors] == ["*", "*", "*"] and self._has_unknown(factors[2][1]):  # 3*2*x is 3*(2*x)
            return Product((factors[0], ("*", self._subject_for(Product(factors[1:])))))
        parts: list[tuple[str, Expression]] = []
        for role, part in parts_of(side):
            is_multiple = also_multiples and isinstance(side, Sum) and isinstance(part, Product)
            if self._has_unknown(part) and (isinstance(part, Sum) or is_multiple):
                parts.append((role, self._subject_for(part)))
            else:
                parts.append((role, self._with_subjects_for_parts(part, also_multiples=False)))
        return type(side)(tuple(parts))

    def _subject_for(self, part: Expression) -> Unknown:
        key = self._spelled(part)
        if key not in self.subject_of:
            name = f"w{len(self.definitions) + 1}"
            numbers = {leaf: self.composer.values.of(leaf).value for leaf in names_in(part)}
            self.subject_of[key] = name
            self.definitions[name] = part
            self.unknowns[name] = Quantity(evaluate(part, numbers))
        return Unknown(self.subject_of[key])

    def _spelled(self, node: Expression) -> str:
        if isinstance(node, Unknown):
            return str(self.named.givens.get(node.name, node.name))
        if isinstance(node, Power):
            return f"{self._spelled(node.base)}^{self._spelled(node.exponent)}"
        return "(" + " ".join(role + self._spelled(part) for role, part in parts_of(node)) + ")"

    def _has_unknown(self, node: Expression) -> bool:
        return not self.unknowns.keys().isdisjoint(names_in(node))

    def _with_subjects(self, story: Draft) -> Draft | None:
        """Add each subject's own amount, which must be believable too."""
        subjects = tuple(dict.fromkeys(story.subjects))
        if not int(self.setting.linked.get("fewest", 2)) <= len(subjects) <= _MAX_SUBJECTS:
            return None
        sized: Draft | None = replace(story, subjects=subjects)
        for name in subjects:
            sizes = self.setting.linked["size"].replace(" x", f" {member_for(name)}")
            sized = sized and self.composer.filler.with_quantity(sized, name, sizes, quantity=self.unknowns[name])
        return sized
