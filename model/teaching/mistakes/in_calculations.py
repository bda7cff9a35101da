"""Mistakes in a calculation. An equation whose unknown appears once is first undone into one: x = (34 - 7) ÷ 3."""

from collections.abc import Iterator
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, has_unknown, walk
from ...algebra.parts import INVERSES, parts_of
from ..notation import Notation
from ..solving.undoing import undone
from ..trees import (
    Statement,
    as_number,
    calculation_of,
    combined,
    is_fraction,
    joined,
    product_of,
    root,
    root_index,
    substituted,
    sum_of,
    swapped,
    whole,
)
from .mistake import Mistake
from .with_numbers import wrong_results

Change = tuple[str, str, Expression]  # a family, a name, and what takes a node's place
_DID = {"+": "Added", "-": "Subtracted", "*": "Multiplied by", "/": "Divided by"}
_DOING = {"+": "adding", "-": "subtracting", "*": "multiplying", "/": "dividing"}
_DO = {"+": "add", "-": "subtract", "*": "multiply by", "/": "divide by"}
_SMALL_INTEGERS = frozenset(range(-100, 101))
_UNDOING = Notation(grade=5)  # at which 120 - 8w = 48 becomes 8w = 120 - 48, with no negatives


def _as_a_calculation(statement: Statement) -> Statement | None:
    """Return the statement as `x = ...`, with none of its arithmetic done."""
    statement = Statement(statement.left, statement.right)
    while calculation_of(statement) is None:
        side, other = sorted((statement.left, statement.right), key=has_unknown, reverse=True)
        rewrite = undone(statement, _UNDOING)
        if rewrite:
            statement = rewrite[1]
        elif isinstance(side, Power) and side.exponent == whole(2):
            statement = Statement(side.base, root(other, 2))
        else:
            return None
    return Statement(Unknown(statement.names()[0]), calculation_of(statement) or whole(0))


def calculation_mistakes(statements: list[Statement], notation: Notation) -> Iterator[Mistake]:
    """Yield the mistakes in one equation, beside which others may give values, as in `d = 65t; t = 3`."""
    givens: list[Statement] = []
    others: list[Statement] = []
    for statement in statements:
        if isinstance(calculation_of(statement), Number):
            givens.append(statement)
        else:
            others.append(statement)
    if len(others) != 1:
        return
    values = {given.names()[0]: calculation_of(given) or whole(0) for given in givens}
    filled = substituted(others[0], values)
    calculation = _as_a_calculation(filled) if len(filled.names()) == 1 else None
    if calculation is None:
        return

    nodes = _outside_exponents(calculation.right)
    is_one_operation = sum(isinstance(node, Number | Power) for node in nodes) <= 2
    for node in nodes:
        changes: list[Change] = []
        if isinstance(node, Power):
            changes += _with_a_power(node, notation)
        elif isinstance(node, Sum | Product):
            changes += _with_two_numbers(node)
            changes += _out_of_order(node, notation)
            changes += _with_operations(node, notation, is_one_operation=is_one_operation)
        for family, name, new in changes:
            yield Mistake(family, name, statements=(swapped(calculation, old=node, new=new), *givens))


def _outside_exponents(node: Expression) -> list[Expression]:
    if isinstance(node, Power):
        return [node, *_outside_exponents(node.base)]
    nodes: list[Expression] = [node]
    if isinstance(node, Sum | Product):
        for _, part in parts_of(node):
            nodes += _outside_exponents(part)
    return nodes


def _with_two_numbers(node: Sum | Product) -> Iterator[Change]:
    parts = parts_of(node)
    if len(parts) < 2:
        return
    first_sign, first_part = parts[0]
    operator, second_part = parts[1]
    first = as_number(first_part)
    second = as_number(second_part)
    if first is None or second is None:
        return
    has_fractions = is_fraction(first) or is_fraction(second)
    for index, (name, value) in enumerate(wrong_results(first, operator, second)):
        if has_fractions:
            family = f"fractions {index}"
        elif min(first.value, second.value) < 0:
            family = "signs"
        else:
            family = "digits"
        yield family, name, joined([(first_sign, Number(value)), *parts[2:]], like=node)


def _with_operations(node: Sum | Product, notation: Notation, is_one_operation: bool) -> Iterator[Change]:
    parts = list(parts_of(node))
    for index in reversed(range(len(parts))):
        sign, part = parts[index]
        before, after = parts[:index], parts[index + 1 :]
        operand = notation.text(part)
        if index > 0:
            name = f"{_DID[INVERSES[sign]]} {operand} instead of {_DOING[sign]}."
            yield "inverse", name, joined([*before, (INVERSES[sign], part), *after], like=node)
        if (
            not is_one_operation
            and len(parts) > 1
            and (index > 0 or len(parts) > 2)
            and (index > 0 or after[0][0] in "+*")
        ):
            yield "skipped", f"Forgot to {_DO[sign]} {operand}.", joined(before + after, like=node)
        if index > 0 and sign in "*/" and not after and _are_small_and_whole(before[0][1], part):
            weaker = "+" if sign == "*" else "-"
            name = f"{_DID[weaker]} {operand} instead of {_DOING[sign]} by it."
            yield "operation", name, combined(product_of(before), weaker, part)

    if len(parts) != 2 or not is_one_operation:
        if isinstance(node, Sum) and len(parts) == 2:
            last_sign, last = parts[1]
            if isinstance(last, Product) and last_sign == "-":
                yield "skipped", f"Found {notation.text(last)}, and stopped there.", last
        return
    (_, first), (sign, second) = parts
    if sign in "-/":
        yield "reversed", f"{_DID[sign].split()[0]} in the wrong order.", combined(second, sign, first)
    if sign in "+-" and _are_small_and_whole(first, second):
        stronger = "*" if sign == "+" else "/"
        yield "operation", f"{_DID[stronger].split()[0]} instead of {_DOING[sign]}.", combined(first, stronger, second)


def _are_small_and_whole(*nodes: Expression) -> bool:
    """Tell whether these are numbers with which a pupil might well pick any operation."""
    for node in nodes:
        for part in walk(node):
            if isinstance(part, Power) or (isinstance(part, Number) and part.value not in _SMALL_INTEGERS):
                return False
    return True


def _out_of_order(node: Sum | Product, notation: Notation) -> Iterator[Change]:
    parts = parts_of(node)
    if len(parts) != 2:
        return
    (first_sign, first), (sign, second) = parts
    if isinstance(node, Sum) and isinstance(second, Product) and first_sign == "+" and not _has_a_slash(second):
        early = combined(first, sign, second.factors[0][1])
        name = "Worked from left to right, ignoring the order of operations."
        yield "order", name, product_of([("*", early), *second.factors[1:]])
    if isinstance(node, Sum) and sign == "-" and isinstance(second, Sum):
        opened = [(first_sign, first), ("-", second.terms[0][1]), *second.terms[1:]]
        yield "order", "Subtracted only the first number in the parentheses.", sum_of(opened)
    if not isinstance(node, Product):
        return
    bracket, other = (first, second) if isinstance(first, Sum) else (second, first)
    if isinstance(bracket, Sum) and isinstance(other, Number) and (bracket is first or sign == "*"):
        for place in (0, len(bracket.terms) - 1):
            terms = list(bracket.terms)
            terms[place] = (terms[place][0], combined(terms[place][1], sign, other))
            term = notation.text(bracket.terms[place][1])
            yield "order", f"{_DID[sign].split()[0]} only {term} by {notation.text(other)}.", sum_of(terms)


def _has_a_slash(node: Product) -> bool:
    return any(operator == "/" and isinstance(part, Number) and part.part for operator, part in node.factors)


def _with_a_power(node: Power, notation: Notation) -> Iterator[Change]:
    index = root_index(node)
    if index:
        kind = "square" if index == 2 else "cube"
        if isinstance(node.base, Sum) and all(isinstance(term, Power) for _, term in node.base.terms):
            lengths = [(sign, term.base) for sign, term in node.base.terms if isinstance(term, Power)]
            yield "root of terms", "Took the root of each term separately.", sum_of(lengths)
        yield "root", f"Divided by {index} instead of taking the {kind} root.", combined(node.base, "/", whole(index))
        yield "skipped", f"Forgot to take the {kind} root.", node.base
        yield "root", f"Divided by {index * 2} instead of taking the root.", combined(node.base, "/", whole(index * 2))
        return
    exponent = as_number(node.exponent)
    if exponent is None or any(isinstance(part, Power) for part in walk(node.base)):
        return
    base = notation.text(node.base)
    if node.base != whole(10):
        name = f"Multiplied {base} by {notation.text(exponent)} instead of raising it to that power."
        yield "power", name, product_of([("*", node.base), ("*", exponent)])
    for step, amount in ((-1, "few"), (1, "many")):
        name = f"Used {base} as a factor one time too {amount}."
        if exponent.value + step == 1:
            name = f"Forgot to square {base}."
        yield "exponent", name, Power(node.base, Number(exponent.value + Fraction(step)))
