"""Input with two readings is read rightly, or refused, and any choice is noted."""

import pytest

from model.algebra import EquationError
from model.algebra.extended import read_and_solve

SIX_AND_FOUR = "x = 6, y = 4"
FIVE_AND_FOUR = "x = 5, y = 4"

WITHOUT_A_NOTE = {
    "3) x + 5 = 17": "x = 12",
    "b) 2b = 8": "b = 4",
    "Q3. 2x = 8": "x = 4",
    "x + y = 10 ...(i)\nx - y = 2 ...(ii)": SIX_AND_FOUR,
    r"x + y = 10 \tag{1} \\ x - y = 2 \tag{2}": SIX_AND_FOUR,
    "2x + 5 = 17(2)": "x = 29/2",
    "2ˣ = 8": "x = 3",
    "x = 60 ÷ 15%": "x = 400",
    "x = 0.(3)": "x = 1/3",
    r"x = 0.1\overline{6}": "x = 1/6",
    r"x^2\frac{1}{2} = 8": "x = -4 or x = 4",
    "{x + y = 9; x - y = 1": FIVE_AND_FOUR,
    r"\begin{cases} x + y = 9 \\[4pt] x - y = 1 \end{cases}": FIVE_AND_FOUR,
    r"\left\{\begin{alignedat}{2} x &+ y &&= 9 \\ x &- y &&= 1 \end{alignedat}\right.": FIVE_AND_FOUR,
    "{█(x+y=9@x-y=1)┤": FIVE_AND_FOUR,
    r"x + 1\,200 = 5\,000": "x = 3800",
    r"\frac{x+1}2 = 7": "x = 13",
    "2\u2062x = 8": "x = 4",
    "〖(x+1)〗^2=16": "x = -5 or x = 3",
    "Solve for $x$: $x + 2 = 3(x - 4)$.": "x = 7",
    "If 2x = 8, what is x?": "x = 4",
    "3m + 2m = 20": "m = 4",
    "x1 + x2 = 5; x1 - x2 = 1": "x1 = 3, x2 = 2",
    "12 x 4": "x = 48",
    "3 1/2 - 1 3/4 = x": "x = 7/4",
    "1/2 x = 4": "x = 8",
    "2.5 kg + 1.2 kg = x": "x = 37/10",
    "x = 12,000 + $1,250": "x = 13250",
    "x = 80(1 - 25%)": "x = 60",
    "x = 3 × 103": "x = 309",
}

# For each input, its solution and a part of its note.
WITH_A_NOTE = {
    "2x + 5 = 17 [2]": ("x = 6", "[2] was read as a label"),
    "2x + 5 = 17 (2 marks)": ("x = 6", "as a label"),
    "(3) x + 5 = 17": ("x = 12", "(3) was read as a label"),
    "(3)x + 5 = 17": ("x = 4", "(3) was read as a factor"),
    "(a) 2a = 8": ("a = 4", "(a) was read as a label"),
    "① x + 5 = 17": ("x = 12", "as a label"),
    "x + y = 10 --(1); x - y = 2 --(2)": (SIX_AND_FOUR, "each read as a label"),
    "10 = y + 1 x --(1); x - y = 2 --(2)": ("y = 4, x = 6", "--(1) and --(2)"),
    "3x2 = 48": ("x2 = 16", "x2 was read as the name of one unknown"),
    "(x + 1)2 = 16": ("x = 7", "as a product, not as a power"),
    "2x1 + y = 12": ("y = 10", "2x1 was read as a product"),
    "x = 5 × 10-3": ("x = 47", "not as a power of ten"),
    "1O + 5 = 15": ("O = 10", "the letter O"),
    "x = 60/15%": ("x = 400", "as a division by a percent"),
    "x = 3/4%": ("x = 3/400", "as a fraction of a percent"),
    "x = 80 - 25%": ("x = 319/4", "25% was read as 0.25"),
    "x = 12 1/2% + 80": ("x = 641/8", "12 1/2% was read as 0.125"),
    "x = 0.25(80)": ("x = 20", "not as a repeating decimal"),
    "A = 0.5(6)(4)": ("A = 12", "not as a repeating decimal"),
    "x = 0.333...": ("x = 1/3", "exactly 1/3"),
    "x = 1,250 + 3": ("x = 1253", "1,250 was read as 1250"),
    "x = 1.250 + 3": ("x = 17/4", "not as thousands"),
    "3x + 5 = 26,6": ("x = 36/5", "26,6 was read as a decimal"),
    "x+y=10,2x=12": (SIX_AND_FOUR, "the end of one equation"),
    "x = 2e-3": ("x = 1/500", "as scientific notation"),
    "12x4 = n": ("n = 48", "as a product"),
    "3 x (4 + 5) = 54": ("x = 2", "not as a times sign"),
    "1/2x = 4": ("x = 8", "as (1/2)*x"),
    "2 1/2x = 5": ("x = 2", "as a mixed number times x"),
    r"2\frac{1}{2}x = 5": ("x = 2", "as a mixed number"),
    "x = 2-1/2": ("x = 3/2", "not as a mixed number"),
    "3m + 2m = x": ("x = 5", "as meters"),
    "ab = 12; a = 3; b + c = 5": ("a = 3, b = 4, c = 1", "as a*b"),
    "x = -3^2": ("x = -9", "as minus a power"),
    "2^x+1 = 9": ("x = 3", "only x in the exponent"),
    "- x + y = -2\n- x - y = -10": (SIX_AND_FOUR, "not as a bullet"),
}

REFUSED = {
    "2x + 5 = 17 (2)": ("ambiguous", "a label or a factor"),
    "2x + 5 = 17 {2}": ("ambiguous", "a label or a factor"),
    "24 = 12 x (3)": ("ambiguous", "a label or a factor"),
    "(3) -x + 5 = 17": ("ambiguous", "a label or a factor"),
    "x = 0.1(6)": ("ambiguous", "write 1/6 or 0.1"),
    "12/26/2026": ("ambiguous", "a date"),
    "2026-12-26": ("ambiguous", "a date"),
    "2x2 + 3x = 5": ("ambiguous", "times or the unknown"),
    "x = 2 x π": ("ambiguous", "times or the unknown"),
    "2(x + 3) = 2x + 6": ("underdetermined", "true for every x"),
    "If 2x = 8, find 3x.": ("syntax", "missing"),
}


@pytest.mark.parametrize("typed", WITHOUT_A_NOTE)
def test_plain_input_is_read_without_a_note(typed):
    solved = read_and_solve(typed)
    assert solved.description == WITHOUT_A_NOTE[typed]
    assert solved.system.notes == ()


@pytest.mark.parametrize("typed", WITH_A_NOTE)
def test_a_choice_between_two_readings_is_noted(typed):
    description, note = WITH_A_NOTE[typed]
    solved = read_and_solve(typed)
    assert solved.description == description
    assert note in "\n".join(solved.system.notes)


@pytest.mark.parametrize("typed", REFUSED)
def test_input_that_nothing_decides_is_refused_with_the_cause(typed):
    cause, words = REFUSED[typed]
    with pytest.raises(EquationError, match=words) as caught:
        read_and_solve(typed)
    assert caught.value.cause == cause
