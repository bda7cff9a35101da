"""Solving equations in several unknowns, by substitution or by elimination."""

from fractions import Fraction

from ...algebra import Solution
from ...algebra.expressions import Expression, Sum, Unknown
from ...algebra.inequalities import is_linear
from ...text.english import listed
from ...text.number_words import ORDINALS
from ..trees import Statement, isolated, substituted
from .one_unknown import solve_for_one
from .rearranging import cleared_of_fractions, cross_multiplied, percents_as_decimals
from .terms import Term, coefficient_of, collected, expanded, scaled, written
from .working import NotCoveredError, Working

_MAX_UNKNOWNS = 4


def solve_all(statements: list[Statement], solutions: list[Solution], working: Working) -> None:
    """Write the steps to the `solutions`, which the solver found."""
    names = _names(statements)
    if len(names) != len(statements) or len(names) > _MAX_UNKNOWNS:
        raise NotCoveredError
    if len(names) == 1:
        values = sorted({solution[names[0]] for solution in solutions}, key=lambda value: value.number)
        solve_for_one(statements[0], values, working)
        return

    if not any(isolated(statement) for statement in statements):
        statements = _prepared(statements, working)
    sources = [statement for statement in statements if isolated(statement)]
    if sources:
        source = min(sources, key=lambda statement: len(statement.names()))
        name, rest = _substitute(source, statements, working)
    else:
        source, name, rest = _eliminate(statements, working)
    solve_all(rest, solutions, working)
    _put_back(source, name, solutions, working)


def _names(statements: list[Statement]) -> list[str]:
    names = []
    for statement in statements:
        names += statement.names()
    return list(dict.fromkeys(names))


def _prepared(statements: list[Statement], working: Working) -> list[Statement]:
    """Return the equations in standard form, or with one solved for an unknown where that is the shorter way."""
    statements = list(statements)
    for rule in (percents_as_decimals, cross_multiplied, cleared_of_fractions):
        for index, statement in enumerate(statements):
            rewrite = rule(statement, working.notation)
            if rewrite:
                words, rewritten = rewrite
                statements[index] = rewritten
                working.write(f"In {_place(index)}: {words[0].lower()}{words[1:]}", rewritten)

    is_all_linear = all(_has_linear_sides(statement) for statement in statements)
    if is_all_linear and any(_has_parentheses(statement) for statement in statements):
        statements = _in_standard_form(statements, working)

    linear = [index for index, statement in enumerate(statements) if _has_linear_sides(statement)]
    if not is_all_linear or not _cancels_at_once([_terms(statement) for statement in statements]):
        for index in sorted(linear, key=lambda index: len(statements[index].nodes())):
            solved = _solved_for_an_unknown(statements[index], working, at_any_cost=not is_all_linear)
            if solved:
                working.write(f"Solve {working.notation.line(statements[index])} for {solved.names()[0]}.", solved)
                statements[index] = solved
                return statements
    if not is_all_linear:
        raise NotCoveredError
    return _in_standard_form(statements, working)


def _has_linear_sides(statement: Statement) -> bool:
    return is_linear(statement.left) and is_linear(statement.right)


def _has_parentheses(statement: Statement) -> bool:
    sides = (statement.left, statement.right)
    return any(isinstance(node, Sum) and node not in sides for node in statement.nodes())


def _in_standard_form(statements: list[Statement], working: Working) -> list[Statement]:
    standard = [_equation(_terms(statement), working) for statement in statements]
    if standard != statements:
        working.write("Simplify, with the unknowns on the left and the numbers on the right.", *standard)
    return standard


def _place(index: int) -> str:
    return f"the {ORDINALS[index]} equation"


def _terms(statement: Statement) -> list[Term]:
    """Return the terms of the left side less the right."""
    return collected(expanded(statement.left) + scaled(expanded(statement.right), Fraction(-1)))


def _equation(terms: list[Term], working: Working) -> Statement:
    unknowns = [term for term in terms if term.names]
    return Statement(written(unknowns, working.notation), working.notation.number(-coefficient_of(terms)))


def _cancels_at_once(equations: list[list[Term]]) -> bool:
    if len(equations) != 2:
        return False
    first, second = equations
    return any(term.names and abs(term.coefficient) == abs(coefficient_of(second, *term.names)) for term in first)


def _solved_for_an_unknown(statement: Statement, working: Working, at_any_cost: bool) -> Statement | None:
    terms = _terms(statement)
    candidates = [term for term in reversed(terms) if term.names and (at_any_cost or abs(term.coefficient) == 1)]
    if not candidates:
        return None
    chosen = min(candidates, key=lambda term: (abs(term.coefficient) != 1, term.coefficient < 0))
    others = scaled([term for term in terms if term != chosen], -1 / chosen.coefficient)
    others.sort(key=lambda term: term.coefficient < 0)
    return Statement(Unknown(chosen.names[0]), written(others, working.notation))


def _substitute(source: Statement, statements: list[Statement], working: Working) -> tuple[str, list[Statement]]:
    name_and_formula = isolated(source)
    assert name_and_formula is not None  # it was chosen for that
    name, formula = name_and_formula
    others = [statement for statement in statements if statement is not source]
    rest = [substituted(statement, {name: formula}) for statement in others]
    changed = [new for old, new in zip(others, rest, strict=True) if name in old.names()]
    if changed:
        where = "the other equation" if len(others) == 1 else "the other equations"
        working.write(f"Substitute {working.notation.text(formula)} for {name} in {where}.", *changed)
    return name, rest


def _eliminate(statements: list[Statement], working: Working) -> tuple[Statement, str, list[Statement]]:
    """Cancel one unknown between one equation and each of the others. Return that equation, its name and the rest."""
    equations = [_terms(statement) for statement in statements]

    def effort(name: str) -> Fraction:
        coefficients = [coefficient_of(terms, name) for terms in equations if coefficient_of(terms, name)]
        total = Fraction(0)
        for other in coefficients:
            total += sum(_multipliers(coefficients[0], other))
        return total

    name = min(reversed(_names(statements)), key=effort)
    source = next(index for index, terms in enumerate(equations) if coefficient_of(terms, name))
    rest = []
    for index, terms in enumerate(equations):
        if index == source:
            continue
        if not coefficient_of(terms, name):
            rest.append(statements[index])
            continue
        multipliers = _multipliers(coefficient_of(equations[source], name), coefficient_of(terms, name))
        pair = [scaled(equations[source], multipliers[0]), scaled(terms, multipliers[1])]
        scalings = []
        for place, multiplier in zip((source, index), multipliers, strict=True):
            if multiplier != 1:
                scalings.append(f"{_place(place)} by {multiplier}")
        if scalings:
            working.write(f"Multiply {listed(scalings)}.", *(_equation(multiple, working) for multiple in pair))
        rest.append(_cancel(pair, places=(source, index), name=name, working=working))
    return statements[source], name, rest


def _multipliers(first: Fraction, second: Fraction) -> tuple[Fraction, Fraction]:
    """Return the least whole numbers that give the two coefficients one size."""
    ratio = abs(second / first)
    return Fraction(ratio.numerator), Fraction(ratio.denominator)


def _cancel(pair: list[list[Term]], places: tuple[int, int], name: str, working: Working) -> Statement:
    first, second = (_place(place) for place in places)
    terms = collected(pair[0] + pair[1])
    words = f"Add {first} and {second}"
    if coefficient_of(terms, name):
        terms = collected(pair[0] + scaled(pair[1], Fraction(-1)))
        words = f"Subtract {second} from {first}"
        if terms and terms[0].coefficient < 0:
            terms = scaled(terms, Fraction(-1))
            words = f"Subtract {first} from {second}"
    statement = _equation(terms, working)
    working.write(f"{words}, so that {name} cancels.", statement)
    return statement


def _put_back(source: Statement, name: str, solutions: list[Solution], working: Working) -> None:
    """Find the last unknown from the equation that was set aside for it."""
    notation = working.notation
    known = [other for other in dict.fromkeys(source.names()) if other != name]
    if len(solutions) > 1 or not all(value.is_rational for value in solutions[0].values()):
        cases = []
        for solution in solutions:
            cases.append("; ".join(f"{unknown} = {notation.value(solution[unknown])}" for unknown in [*known, name]))
        working.write_line(f"Use {notation.line(source)} to find {name}.", " or ".join(dict.fromkeys(cases)))
        return
    numbers: dict[str, Expression] = {other: notation.number(solutions[0][other].number) for other in known}
    statement = substituted(source, numbers)
    if known:
        values = listed([f"{notation.text(number)} for {other}" for other, number in numbers.items()])
        working.write(f"Substitute {values} in {notation.line(source)}.", statement)
    solve_for_one(statement, [solutions[0][name]], working)
