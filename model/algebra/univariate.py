"""The real roots of a polynomial in one variable, in closed form where SymPy has a real one."""

import math
from collections.abc import Iterator

import sympy


def univariate_roots(polynomial: sympy.Poly) -> Iterator[sympy.Expr]:
    """Yield each real root once. Those with no closed form are `sympy.CRootOf` objects."""
    if polynomial.degree() > 2:
        roots = _roots_of_pure_power(polynomial)
        if roots is not None:
            yield from roots
            return
    _constant, factors = polynomial.factor_list()
    for factor, _multiplicity in factors:
        closed_forms = sympy.roots(factor, cubics=False, quartics=False)
        real_forms = [root for root in closed_forms if root.is_real]
        if len(real_forms) == factor.count_roots():
            yield from real_forms
        else:
            yield from factor.real_roots()


def _roots_of_pure_power(polynomial: sympy.Poly) -> list[sympy.Expr] | None:
    """Solve (x + shift)^n = value directly, or return None if the polynomial has another form.

    Compound interest reaches degrees that factoring cannot.
    """
    degree = polynomial.degree()
    *coefficients, constant = polynomial.monic().all_coeffs()
    shift = coefficients[1] / degree
    for index, coefficient in enumerate(coefficients):
        if coefficient != math.comb(degree, index) * shift**index:
            return None
    value = shift**degree - constant
    is_even = degree % 2 == 0
    if is_even and value < 0:
        return []

    # 12*(2^(1/n) - 1) reads better than its expansion, so the shift leaves the root where that simplifies it.
    scale = 1
    if shift != 0 and _complexity(value / shift**degree) < _complexity(value):
        scale = abs(shift)
        value = value / scale**degree

    root = _nth_root(abs(value), degree)
    signs = [sympy.sign(value)]
    if is_even and value != 0:
        signs = [-1, 1]
    return [sign * scale * root - shift for sign in signs]


def _nth_root(value: sympy.Rational, degree: int) -> sympy.Expr:
    numerator, numerator_is_exact = sympy.integer_nthroot(value.p, degree)
    denominator, denominator_is_exact = sympy.integer_nthroot(value.q, degree)
    if numerator_is_exact and denominator_is_exact:
        return sympy.Rational(numerator, denominator)
    # Left to itself, SymPy would move the denominator under the root, where it gains hundreds of digits.
    return sympy.UnevaluatedExpr(sympy.Pow(value, sympy.Rational(1, degree), evaluate=False))


def _complexity(value: sympy.Rational) -> int:
    return int(abs(value.p) + value.q)
