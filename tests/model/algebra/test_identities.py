import pytest

from model.algebra import EquationError, parse, solve

# What is typed, and what its refusal must say.
UNDERDETERMINED = {
    "2(x + 3) = 2x + 6": "the equation is true for every x,",
    "(x+1)^2 = x^2+2x+1": "the equation is true for every x,",
    "a + b = b + a": "true for every a and b,",
    "x/x = 1": "true for every x for which no divisor is zero",
    "n = n; 2n = n + n": "the equations are true for every n,",
    "x + y = 3; 2x + 2y = 6": "equations 1 and 2 say the same",
    "x + y = 3; z = 1; y = 3 - x": "equations 1 and 3 say the same",
    "x + y = 3; 2x = x + x": "equation 2 is true for every value",
    "x + y = 3; y + z = 4; x + 2y + z = 7": "the equations overlap",
    "sqrt(x^2) = x": "infinitely many values for x",
    "x + y = 10": "more unknowns (x, y)",
}


@pytest.mark.parametrize(("typed", "reason"), UNDERDETERMINED.items())
def test_equations_that_fix_nothing_say_why(typed, reason):
    with pytest.raises(EquationError) as refusal:
        solve(parse(typed))
    assert refusal.value.cause == "underdetermined"
    assert reason in str(refusal.value)
