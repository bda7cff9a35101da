"""The ways to ask for one quantity of an episode, given others. See episodes.py."""

import random
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from model.algebra import EquationError
from model.algebra.arithmetic import evaluate
from model.algebra.expressions import Equation, Expression, Number, Product, Sum, System, Unknown, walk
from model.systems.plus.english.normal_form import undone

_TRIES = 40
# By how many numbers the formula has. A formula of one number would only repeat a fact.
_WEIGHTS = {2: 1.0, 3: 0.5, 4: 0.12, 5: 0.03}
_TOKEN = re.compile(r"[a-z_0-9]+|\S")
_NAME = re.compile(r"[a-z][a-z_0-9]*")

Quantities = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Plan:
    target: str
    formula: str  # such as "{start} - {gone}"
    needed: tuple[str, ...]
    spare: tuple[str, ...]  # may be stated as well, without changing the formula
    unanswerable: tuple[str, ...]  # have a question, which the needed facts do not answer
    weight: float


def plans_of(quantities: Quantities) -> list[Plan]:
    """Return a plan for each different formula that random choices of facts lead to."""
    relations = []
    for name, quantity in quantities.items():
        formulas = quantity.get("is", [])
        for formula in [formulas] if isinstance(formulas, str) else formulas:
            relations.append((name, _parse_sum(_TOKEN.findall(formula))))

    rng = random.Random(0)
    plans = {}
    for target in quantities:
        if "ask" not in quantities[target]:
            continue
        for _ in range(_TRIES):
            plan = _draw_plan(target, quantities, relations=relations, rng=rng)
            if plan is not None:
                plans[target, frozenset(plan.needed)] = plan
    return list(plans.values())


def _draw_plan(
    target: str, quantities: Quantities, relations: list[tuple[str, Expression]], rng: random.Random
) -> Plan | None:
    candidates = [name for name, quantity in quantities.items() if "say" in quantity and name != target]
    rng.shuffle(candidates)
    if "#" in quantities[target]["ask"]:
        candidates.insert(0, "asked")

    stated = []
    known: dict[str, Expression] = {}
    for name in candidates:
        if name not in known:
            stated.append(name)
            known[name] = Unknown(name)
            _derive(known, relations)
    if target not in known:
        return None

    formula = known[target]
    leaves = [node for node in walk(formula) if isinstance(node, Unknown | Number)]
    needed = [name for name in stated if Unknown(name) in leaves]
    if len(leaves) not in _WEIGHTS or not _needs_each(formula, needed):
        return None
    printed = str(System((Equation(formula, formula),))).partition(" = ")[0]
    answerable: dict[str, Expression] = {name: Unknown(name) for name in needed}
    _derive(answerable, relations)
    questions = [name for name, quantity in quantities.items() if "#" not in quantity.get("ask", "#")]
    return Plan(
        target=target,
        formula=_NAME.sub(r"{\g<0>}", printed),
        needed=tuple(needed),
        spare=tuple(name for name in stated if name not in needed),
        unanswerable=tuple(name for name in questions if name not in answerable),
        weight=_WEIGHTS[len(leaves)],
    )


def _derive(known: dict[str, Expression], relations: list[tuple[str, Expression]]) -> None:
    """Add to `known` a formula for each quantity that is the only one missing from a relation, until none is."""
    has_grown = True
    while has_grown:
        has_grown = False
        for name, formula in relations:
            missing = [node for node in [Unknown(name), *walk(formula)] if isinstance(node, Unknown)]
            missing = [node for node in missing if node.name not in known]
            if len(missing) == 1:
                known[missing[0].name] = _substituted(_solved_for(missing[0], Unknown(name), formula), known)
                has_grown = True


def _solved_for(wanted: Unknown, result: Expression, formula: Expression) -> Expression:
    if wanted == result:
        return formula
    while isinstance(formula, Sum | Product):
        parts = formula.terms if isinstance(formula, Sum) else formula.factors
        holder = next(part for _, part in parts if wanted in walk(part))
        result = undone(formula, holder, result=result)
        formula = holder
    return result


def _substituted(node: Expression, known: dict[str, Expression]) -> Expression:
    if isinstance(node, Unknown):
        return known[node.name]
    if isinstance(node, Sum | Product):
        parts = node.terms if isinstance(node, Sum) else node.factors
        return type(node)(tuple((operator, _substituted(part, known)) for operator, part in parts))
    return node


def _needs_each(formula: Expression, names: list[str]) -> bool:
    """Tell whether no quantity cancels out, as `a` does in `a + b - a`."""
    values = {name: Fraction(7**index + 100, 3) for index, name in enumerate(names)}
    try:
        result = evaluate(formula, values)
        return all(evaluate(formula, values | {name: values[name] + 1}) != result for name in names)
    except EquationError:
        return False


def _parse_sum(tokens: list[str]) -> Expression:
    """Read a formula, and use up its tokens. The parser of equations would split a name such as `start2`."""
    terms = [("+", _parse_product(tokens))]
    while tokens and tokens[0] in "+-":
        terms.append((tokens.pop(0), _parse_product(tokens)))
    return Sum(tuple(terms)) if len(terms) > 1 else terms[0][1]


def _parse_product(tokens: list[str]) -> Expression:
    factors = [("*", _parse_operand(tokens))]
    while tokens and tokens[0] in "*/":
        factors.append((tokens.pop(0), _parse_operand(tokens)))
    return Product(tuple(factors)) if len(factors) > 1 else factors[0][1]


def _parse_operand(tokens: list[str]) -> Expression:
    token = tokens.pop(0)
    if token == "(":
        inner = _parse_sum(tokens)
        tokens.pop(0)
        return inner
    return Number(Fraction(token)) if token.isdigit() else Unknown(token)
