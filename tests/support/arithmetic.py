"""Evaluating the project's printed mathematics with Python's own arithmetic, as a reference for its solver."""

import math
import re

_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_RELATION = re.compile(r"<=|>=|[=<>≤≥]")
_REWRITINGS = [
    (r"\$|(?<=\d),(?=\d{3})|(?<=\d) ?(kg|mL|L)\b", ""),
    (r"[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"^({power[0].translate(_SUPERSCRIPTS)})"),
    (r"(\d+) (\d+/\d+)", r"(\1 + \2)"),
    (r"(?<![\d.^/])(\d+/\d+)(?![\d.^])", r"(\1)"),
    (r"([\d.]+)%", r"(\1/100)"),
    (r"∛([\d.]+)", r"(\1^(1/3))"),
    (r"sqrt", "√"),
    (r"√([\d.]+)", r"√(\1)"),
    (r"(?<=[\d)a-zA-Z])(?=[(a-zA-Z√])|(?<=\))(?=\d)", "*"),
    (r"×", "*"),
    (r"÷", "/"),
    (r"\^", "**"),
    (r"√", "sqrt"),
]


def value_of(expression, values=None):
    for pattern, replacement in _REWRITINGS:
        expression = re.sub(pattern, replacement, expression)
    return eval(expression, {"__builtins__": {}, "sqrt": math.sqrt}, values or {})


def holds(line, values):
    """Tell whether one case of the line is true for these values. `;` parts statements, and ` or ` parts cases."""
    return any(all(_is_true(statement, values) for statement in case.split(";")) for case in line.split(" or "))


def is_on_the_boundary(inequality, values):
    return holds(_RELATION.sub("=", inequality), values)


def _is_true(statement, values):
    (relation,) = _RELATION.findall(statement)
    left, right = (value_of(side.strip(), values) for side in _RELATION.split(statement))
    if math.isclose(left, right, rel_tol=1e-9, abs_tol=1e-9):
        return relation not in ("<", ">")
    return relation != "=" and (left < right) == (relation[0] in "<≤")
