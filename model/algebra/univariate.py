"""The real roots of a polynomial in one variable, in closed form where SymPy has a real one."""

import math
from collections.abc import Iterator

import sympy


def univariate_roots(polynomial: sympy.Poly) -> Iterator[sympy.Expr]:
    if polynomial.degree() > 2 and (roots := _roots_of_pure_power(polynomial)) is not None:
        yield from roots
        return
    for factor, _ in polynomial.factor_list()[1]:
        forms = [root for root in sympy.roots(factor, cubics=False, quartics=False) if root.is_real]
        yield from forms if len(forms) == factor.count_roots() else factor.real_roots()


def _roots_of_pure_power(polynomial: sympy.Poly) -> list[sympy.Expr] | None:
    """Solve (x + shift)^n = value directly: compound interest reaches degrees that factoring cannot."""
    degree = polynomial.degree()
    *leading, constant = polynomial.monic().all_coeffs()
    shift = leading[1] / degree
    if any(factor != math.comb(degree, index) * shift**index for index, factor in enumerate(leading)):
        return None
    value = shift**degree - constant
    if value < 0 and degree % 2 == 0:
        return []
    scale = 1
    if shift and _size(value / shift**degree) < _size(value):  # 12*(2^(1/n) - 1) reads better than its expansion
        scale, value = abs(shift), value / abs(shift) ** degree
    top, top_is_exact = sympy.integer_nthroot(abs(value.p), degree)
    bottom, bottom_is_exact = sympy.integer_nthroot(value.q, degree)
    if top_is_exact and bottom_is_exact:
        size = sympy.Rational(top, bottom)
    else:  # SymPy would move the denominator under the root, where it gains hundreds of digits
        size = sympy.UnevaluatedExpr(sympy.Pow(abs(value), sympy.Rational(1, degree), evaluate=False))
    signs = (-1, 1) if degree % 2 == 0 and value else (sympy.sign(value),)
    return [sign * scale * size - shift for sign in signs]


def _size(value: sympy.Rational) -> int:
    return int(abs(value.p) + value.q)
