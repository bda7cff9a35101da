import pytest

from model.algebra import EquationError, parse, solve
from model.algebra.solving import describe

# For each topic, what is typed and how its solutions are described.
SOLVED = {
    "separators": {
        "x + y = 40; 5x + 3y = 180": "x = 30, y = 10",
        "x+y=40,5x+3y=180": "x = 30, y = 10",
        "x+y=40,100x=3000": "x = 30, y = 10",
        "x+y=1,200,2x=800": "x = 400, y = 800",
        "a + b = 12 AND a - b = 2": "a = 7, b = 5",
        "a + b = 12, and a - b = 2.": "a = 7, b = 5",
        "a + b = 12. a - b = 2.": "a = 7, b = 5",
        "a + b = 12.; a - b = 2.": "a = 7, b = 5",
        "a + b = 12., a - b = 2.": "a = 7, b = 5",
        "12 = a + b.;2 = a - b.": "a = 7, b = 5",
        "a + b = 12.and a - b = 2": "a = 7, b = 5",
        r"a + b = 12.\\a - b = 2": "a = 7, b = 5",
        "equ: a + b = 12.equ: a - b = 2": "a = 7, b = 5",
        "{a + b = 12.; 2 = a - b.}": "a = 7, b = 5",
        "[x + 6.÷2.] = 3.^2": "x = 6",
        "a + b = 12\r\na - b = 2": "a = 7, b = 5",
        "unkn: x,y\r\nequ: x + 3 = y\r\nequ: 2*y + 12 = 5*x": "x = 6, y = 9",
        "Solve for x: 2x == 8?": "x = 4",
        "Solve for width: 2 width = 8": "width = 4",
        "2x + 3 = 7 solve for x": "x = 2",
        "2x + 3 = 7, x = ?": "x = 2",
        "(1) x + y = 10; (2) x - y = 2": "x = 6, y = 4",
        "x + y = 10 (1)\nx - y = 2 (2)": "x = 6, y = 4",
    },
    "implicit multiplication": {
        "2(n + 4) = 18": "n = 5",
        "(x+1)(x+2) = 56": "x = -9 or x = 6",
        "3[x - 2] = 12": "x = 6",
        "2{1 + [x - (3)]} = 4": "x = 4",
        "(x + 1)2 = 8": "x = 3",
        "1/2x = 4": "x = 8",
        "xy = 12; x = 3": "x = 3, y = 4",
        "ab = 12; a + b = 7": "a = 3, b = 4 or a = 4, b = 3",
        "-x^2 = -9": "x = -3 or x = 3",
        "x = 2^3^2": "x = 512",
        "x = 2*-3 - -1": "x = -5",
    },
    "x as times": {
        "12 x 4 = n": "n = 48",
        "12x4": "x = 48",
        "2.5x1.2 = n": "n = 3",
        "3 x (4 + 5) = n": "n = 27",
        "3 X n = 12": "n = 4",
        "3 x x = 12": "x = 4",
        "6 x ? = 42": "x = 7",
        "2 x + 1 = 9": "x = 4",
        "2x1 + 3x2 = 12; 4x1 - 2x2 = 8": "x1 = 3, x2 = 2",
    },
    "unicode": {
        "x² − 5x + 6 = 0": "x = 2 or x = 3",
        "3 × n ÷ 4 = 9": "n = 12",
        "4·t – 7 = 21": "t = 7",
        "２ｘ＋１＝９": "x = 4",
        "x\u00a0+\u200b1 = ٣": "x = 2",
        "x₁ + x₂ = 9; x₁ = 2x₂": "x1 = 6, x2 = 3",
        "x⁻¹ = 4": "x = 1/4",
        "√x = 3": "x = 9",
        "2θ = 90": "θ = 45",
    },
    "fractions": {
        "½x + 3 = 10": "x = 14",
        "x = 2¾ + 1 ⅓": "x = 49/12",
        "x + 2 1/2 = 7": "x = 9/2",
        "x = -2 1/2": "x = -5/2",
        "x = 6 / 1 1/2": "x = 4",
        "x = ³⁄₄": "x = 3/4",
        "3:4 = x:12": "x = 9",
        "(x + 1):4 = -3:-2": "x = 5",
        "3/4 ÷ 1/8": "x = 6",
        "12 ÷ 2 ÷ 3": "x = 2",
        "1/2% of 200": "x = 1",
        "100 000/4": "x = 25000",
    },
    "percents and money": {
        "15% * x = 45": "x = 300",
        "20% of p = 14": "p = 70",
        "x% of 50 = 10": "x = 20",
        "33 1/3% of 90": "x = 30",
        "5 percent of n = 2": "n = 40",
        "percent = 100*3/4": "percent = 75",
        "$2.50a + $4b = $41; a + b = 14": "a = 10, b = 4",
        "€3x = 12€": "x = 4",
        "25¢ q = $3": "q = 12",
    },
    "numerals": {
        "x + 1,250 = 4,000": "x = 2750",
        "x = 1,234,567.5": "x = 2469135/2",
        "x = 1.234.567,5": "x = 2469135/2",
        "x = 12 500": "x = 12500",
        "x = 1,25,000": "x = 125000",
        "0,5x = 8": "x = 16",
        "x = 0,125": "x = 1/8",
        "0,5x = 8; y = 2,5": "x = 16, y = 5/2",
        ".5x = 8": "x = 16",
        "x = 0.1 + 0.2": "x = 3/10",
        "x = 1.5e-3": "x = 3/2000",
        "2e+3=11": "e = 4",
    },
    "latex": {
        r"\frac{x}{3} + 4 = 9": "x = 15",
        r"$2 \cdot x + 1 = 9$": "x = 4",
        r"\(\dfrac{x+1}{2} = \frac12\)": "x = 0",
        r"x = 2\frac{1}{2}": "x = 5/2",
        r"\left(x - 1\right)^{2} = 4": "x = -1 or x = 3",
        r"\sqrt[3]{x} = 2 \times 1{,}000": "x = 8000000000",
        r"\begin{cases} x_{1} + y &= 3 \\ x_1 - y &= 1 \end{cases}": "x_1 = 2, y = 1",
        r"10\% \text{cost} = \$5": "cost = 50",
    },
    "names": {
        "E + I = 10; E - I = 4": "E = 7, I = 3",
        "N = 3S; N + S = 28": "N = 21, S = 7",
        "adults + kids = 30; 8 adults + 5 kids = 186": "adults = 12, kids = 18",
        "number of kids + 3 = 10": "number_of_kids = 7",
        "single + double = 9; single = 2 double": "single = 6, double = 3",
        "red pens + 2 = 5": "red_pens = 3",
        "men + m = 5; m = 1": "men = 4, m = 1",
        "2 times n plus 1 equals 9": "n = 4",
    },
    "blanks and bare expressions": {
        "7 + ? = 15": "x = 8",
        "___ - 2 = 5": "x = 7",
        "□ + □ = 10": "x = 5",
        "[ ] * 3 = 12": "x = 4",
        "7 × 8 =": "x = 56",
        "7 × 8 = ?": "x = 56",
        "48 / 6": "x = 8",
    },
    "beyond linear": {
        "1/4 + 1/6 = 1/t": "t = 12/5",
        "x^2/(x - 1) = 1/(x - 1)": "x = -1",
        "sqrt(x + 2) = x": "x = 2",
        "x^2 = 2x + 1": "x = 1 - sqrt(2) or x = 1 + sqrt(2)",
        "(x - 3)^2 = 0": "x = 3",
        "x^3 = -8": "x = -2",
        "x^2 = 2; y = 3x": "x = -sqrt(2), y = -3*sqrt(2) or x = sqrt(2), y = 3*sqrt(2)",
        "(1 - x)^150 = 0.72": "x = 1 - (18/25)^(1/150) or x = 1 + (18/25)^(1/150)",
        "x + y = 3; 2x + 2y = 6; x = 1": "x = 1, y = 2",
    },
}

# What is typed, the cause of its refusal, and the position.
REFUSED = [
    (" ", "empty", None),
    ("x + = 4", "syntax", 4),
    ("2(x + 3 = 10", "syntax", 1),
    ("(x + 3] = 10", "syntax", 0),
    ("x + 3) = 10", "syntax", 5),
    ("2x + 3", "syntax", 6),
    ("x = 4 5", "syntax", 6),
    ("x + y = 40 x - y = 2", "syntax", 17),
    ("x = 1.2.3", "syntax", 4),
    (r"$\frac{x}{2} + = 1$", "syntax", 15),
    ("0,5x = 1,250", "ambiguous", 7),
    ("x=1,5,2y=3", "ambiguous", 3),
    ("20 - 12 : 4", "ambiguous", 8),
    ("x = 12 500/1000", "ambiguous", 4),
    ("2x2 + 3x = 5", "ambiguous", 1),
    ("x = 3 x (4 + 5)", "ambiguous", 6),
    ("25¢ q = 2.50", "ambiguous", 8),
    ("half of n = 4", "unsupported", 0),
    ("x = 2 3/2", "ambiguous", 4),
    ('print("x") = 1', "character", 6),
    ("x ≥ 5", "inequality", 2),
    ("sin(x) = 1", "function", 0),
    ("2πr = 10", "function", 1),
    ("2^x = 8", "unsupported", 1),
    ("x^5 + x = 3", "unsupported", None),
    ("x + y = 10", "underdetermined", None),
    ("x = x", "underdetermined", None),
    ("x + 1 = x + 2", "no_solution", None),
    ("x/(x - 1) = 1/(x - 1)", "no_solution", None),
    ("x^2 = -4", "no_real_solution", None),
    ("sqrt(x) = -1", "no_real_solution", None),
    ("x = 5/(2 - 2)", "division_by_zero", 5),
    ("1/(x - x) = 2", "division_by_zero", 1),
    ("x = 0^-1", "division_by_zero", 5),
    ("2 + 2 = 4", "no_unknown", None),
    ("x = 9^9^9^9", "limit", 7),
    ("x = (9^9999)^9999", "limit", 12),
    ("x^99999 = 2", "limit", 1),
    ("x = " + "(" * 100 + "1" + ")" * 100, "limit", 44),
    ("x = " + "-" * 500 + "1", "limit", 45),
    ("x = 1" + " + 1" * 600, "limit", None),
    ("; ".join(f"x{n} = 1" for n in range(41)), "limit", None),
    pytest.param("(a + b + c + d + e + f)^60 = 1", "limit", None, marks=pytest.mark.slow),  # runs out of time
]


def solved_cases():
    cases = []
    for topic in SOLVED.values():
        cases.extend(topic.items())
    return cases


@pytest.mark.parametrize(("typed", "expected"), solved_cases())
def test_typed_equations_solve(typed, expected):
    assert describe(solve(parse(typed))) == expected


@pytest.mark.parametrize(("typed", "cause", "position"), REFUSED, ids=lambda value: str(value)[:30])
def test_refusals_name_cause_and_place(typed, cause, position):
    with pytest.raises(EquationError) as refusal:
        solve(parse(typed))
    assert refusal.value.cause == cause
    assert refusal.value.position == position


def test_results_longer_than_pythons_cap_on_digits_print_whole():
    (solution,) = solve(parse("x = 10^5000"))
    assert solution["x"].text == "1" + "0" * 5000
