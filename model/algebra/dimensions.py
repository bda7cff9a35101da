"""Working out the unknowns' units from those of the numbers, and refusing units that need converting."""

from collections.abc import Mapping
from itertools import permutations, product

from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, System, Unknown
from .units import POWER_MARKS, UNITS, Exponents, exponents_of

_MAX_TRIALS = 2000


class _Clash(Exception):
    """Unlike units are added or equated."""


def typed_units(system: System) -> list[str]:
    """Return the distinct units and currency signs of the system's numbers."""
    units = []
    for node in system.nodes():
        if isinstance(node, Number):
            unit = node.form.unit or node.form.currency
            if unit and unit not in units:
                units.append(unit)
    return units


def refuse_conversions(system: System) -> None:
    """Refuse `2 kg + 500 g`, whose numbers can't be added as they stand."""
    symbol_of_dimension: dict[str, str] = {}
    for symbol in _base_units(system):
        dimension = UNITS[symbol].dimension if symbol in UNITS else "money"
        other = symbol_of_dimension.setdefault(dimension, symbol)
        if other != symbol and (symbol in UNITS or other in UNITS):
            raise EquationError("unsupported", f"units are not converted; write all in {other} or all in {symbol}")


def unit_assignments(system: System, bare_numbers_fit: bool) -> list[dict[str, str]]:
    """Return each way to give the unknowns units under which only like units are added or equated.

    With `bare_numbers_fit`, a number with no unit can be added to any, as in `$4x + 2 = $10`.
    """
    candidates = _candidate_units(_base_units(system))
    unknowns = system.unknowns
    if len(candidates) ** len(unknowns) > _MAX_TRIALS:
        return []
    assignments = []
    for units in product(candidates, repeat=len(unknowns)):
        assignment = dict(zip(unknowns, units, strict=True))
        try:
            for equation in system.equations:
                _common_unit([equation.left, equation.right], assignment, bare_numbers_fit)
        except _Clash:
            continue
        assignments.append(assignment)
    return assignments


def units_of_unknowns(system: System) -> dict[str, str]:
    """Return the unknowns' units or currency signs, if the equations leave no doubt of them."""
    if not typed_units(system):
        return {}
    assignments = unit_assignments(system, bare_numbers_fit=True)
    return assignments[0] if len(assignments) == 1 else {}


def _base_units(system: System) -> list[str]:
    symbols: dict[str, int] = {}
    for unit in typed_units(system):
        symbols.update(exponents_of(unit))
    return list(symbols)


def _candidate_units(symbols: list[str]) -> list[str]:
    """Return the units that an answer might have: none, one that was typed, an area or volume, or a rate."""
    candidates = ["", *symbols]
    for symbol in symbols:
        if symbol in UNITS and UNITS[symbol].dimension == "length":
            candidates += [symbol + mark for mark in POWER_MARKS.values()]
    for top, bottom in permutations(symbols, 2):
        if bottom in UNITS:
            candidates.append(f"{top}/{bottom}")
    return candidates


def _common_unit(terms: list[Expression], assignment: Mapping[str, str], bare_numbers_fit: bool) -> Exponents:
    units = []
    for term in terms:
        unit = _unit_of(term, assignment, bare_numbers_fit)
        is_bare_number = isinstance(term, Number) and not unit
        if not (is_bare_number and bare_numbers_fit):
            units.append(unit)
    if any(unit != units[0] for unit in units):
        raise _Clash
    return units[0] if units else {}


def _unit_of(node: Expression, assignment: Mapping[str, str], bare_numbers_fit: bool) -> Exponents:
    match node:
        case Number():
            return exponents_of(node.form.unit or node.form.currency)
        case Unknown(name):
            return exponents_of(assignment[name])
        case Sum(terms):
            return _common_unit([term for _, term in terms], assignment, bare_numbers_fit)
        case Product(factors):
            total: Exponents = {}
            for operator, factor in factors:
                for symbol, exponent in _unit_of(factor, assignment, bare_numbers_fit).items():
                    total[symbol] = total.get(symbol, 0) + (exponent if operator == "*" else -exponent)
            return {symbol: exponent for symbol, exponent in total.items() if exponent}
        case Power(base, power):
            unit = _unit_of(base, assignment, bare_numbers_fit)
            if not unit:
                return {}
            if not isinstance(power, Number) or power.value.denominator != 1:
                raise _Clash
            return {symbol: exponent * int(power.value) for symbol, exponent in unit.items()}
