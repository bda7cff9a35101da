"""Random systems with a known solution, printed as Word, LaTeX, spreadsheets and textbooks print them.

Nothing here uses the package. An expression is a tuple that starts with its kind.
"""

from fractions import Fraction

SUPERSCRIPTS = {2: "²", 3: "³"}
VULGAR_FRACTIONS = {Fraction(1, 2): "½", Fraction(1, 4): "¼", Fraction(3, 4): "¾", Fraction(2, 3): "⅔"}
ITALICS = {"x": "𝑥", "y": "𝑦", "a": "𝑎", "b": "𝑏", "m": "𝑚", "n": "𝑛"}


def random_system(rng):
    """Return pairs of sides, and the only solution."""
    names = rng.choice(["x", "x", "n", "a", "b", "m", "xy", "xy", "ab", "mn"])
    while True:
        solution = {name: Fraction(rng.randint(-20, 40)) for name in names}
        sides = [_random_side(rng, names) for _ in names]
        totals = [value_of(side, solution) for side in sides]
        asks_nothing = sides[0] == ("sum", [("+", ("unknown", names))])  # `(3) x = 12` is taken for a product
        is_printable = all(100 % total.denominator == 0 for total in totals)
        if is_printable and not asks_nothing and _determinant(sides, names) != 0:
            break
    equations = []
    for side, total in zip(sides, totals, strict=True):
        other_side = ("number", total) if total >= 0 else ("sum", [("-", ("number", -total))])
        equations.append((side, other_side) if rng.random() < 0.8 else (other_side, side))
    return equations, solution


def _random_constant(rng):
    fraction = rng.choice(list(VULGAR_FRACTIONS))
    whole = ("number", Fraction(rng.randint(2, 12)))
    decimal = ("number", Fraction(rng.randint(1, 999), 100))
    large = ("number", Fraction(50 * rng.randint(20, 500)))
    mixed = ("fraction", rng.randint(1, 5) + fraction)
    power = ("power", whole, rng.choice(list(SUPERSCRIPTS)))
    return rng.choice([whole, whole, whole, decimal, large, ("fraction", fraction), mixed, power])


def _random_side(rng, names):
    terms = []
    for name in names:
        unknown = ("unknown", name)
        shifted = ("sum", [("+", unknown), (rng.choice("+-"), ("number", Fraction(rng.randint(1, 9))))])
        inner = rng.choice([unknown, unknown, shifted])
        divided = ("quotient", inner, ("number", Fraction(rng.choice([2, 4, 5, 10]))))
        multiplied = ("product", _random_constant(rng), inner)
        terms.append((rng.choice("+++-"), rng.choice([unknown, multiplied, multiplied, divided])))
    if rng.random() < 0.7:
        constant = _random_constant(rng)
        terms.append((rng.choice("+-"), rng.choice([constant, ("times", constant, _random_constant(rng))])))
    rng.shuffle(terms)
    return ("sum", terms)


def value_of(node, values):
    kind, first = node[:2]
    if kind in ("number", "fraction"):
        return first
    if kind == "unknown":
        return values[first]
    if kind == "sum":
        return sum(value_of(term, values) * (1 if sign == "+" else -1) for sign, term in first)
    if kind == "power":
        return value_of(first, values) ** node[2]
    if kind == "quotient":
        return value_of(first, values) / value_of(node[2], values)
    return value_of(first, values) * value_of(node[2], values)


def _determinant(sides, names):
    origin = dict.fromkeys(names, Fraction(0))
    rows = []
    for side in sides:
        rows.append([value_of(side, {**origin, name: Fraction(1)}) - value_of(side, origin) for name in names])
    return rows[0][0] if len(names) == 1 else rows[0][0] * rows[1][1] - rows[0][1] * rows[1][0]


class Textbook:
    """Plain printed mathematics. The other dialects change parts of it."""

    minus_signs = ("-", "−", "–")
    times_signs = (" × ", " · ", " x ", "×")
    digit_gaps = ("", ",", " ")
    labels = ("{}", "{}", "({n}) {}", "{n}) {}", "{n}. {}", "({letter}) {}", "{letter}) {}", "{circled} {}")
    labels += ("{} ({n})", "{} [{n}]", "{} --({n})", "{} ...({roman})", "{}   (Eq. {n})", "{} {circled}")
    separators = ("; ", "\n", ", ", " and ")
    frames = ("{}", "{}", "Solve: {}", "Solve for {names}: {}", "{}.", "Find {names} if {}.")

    def __init__(self, rng):
        self.rng = rng
        self.minus = rng.choice(self.minus_signs)
        self.times = rng.choice(self.times_signs)
        self.digit_gap = rng.choice(self.digit_gaps)
        self.space = rng.choice(["", " ", " "])

    def system(self, equations, names):
        label = self.rng.choice(self.labels)
        first = self.rng.choice([0, 0, 0, 2])
        rows = []
        for index, (left, right) in enumerate(equations, start=first):
            marks = {"n": index + 1, "letter": "abcd"[index], "circled": "①②③④"[index]}
            rows.append(label.format(self.equation(left, right), roman=["i", "ii", "iii", "iv"][index], **marks))
        return self.joined(rows, names)

    def joined(self, rows, names):
        frame = self.rng.choice(self.frames)
        return frame.format(self.rng.choice(self.separators).join(rows), names=" and ".join(names))

    def equation(self, left, right):
        return f"{self.text(left)}{self.space}={self.space}{self.text(right)}"

    def text(self, node):
        return getattr(self, f"print_{node[0]}")(*node[1:])

    def operand(self, node):
        return self.bracketed(self.text(node)) if node[0] == "sum" else self.text(node)

    def bracketed(self, text):
        return f"({text})"

    def print_number(self, value):
        whole, cents = divmod(int(value * 100), 100)
        return f"{whole:,}".replace(",", self.digit_gap) + f".{cents:02}".rstrip("0").rstrip(".")

    def print_fraction(self, value):
        whole, part = divmod(value, 1)
        if self.rng.random() < 0.5:
            return f"{whole or ''}{VULGAR_FRACTIONS[part]}"
        return f"{whole or ''} {part}".strip()

    def print_unknown(self, name):
        return name

    def print_sum(self, terms):
        text = ""
        for sign, term in terms:
            sign = self.minus if sign == "-" else sign
            text += f"{self.space}{sign}{self.space}" if text else sign.strip("+")
            text += self.text(term)
        return text

    def print_product(self, coefficient, factor):
        return self.text(coefficient) + self.rng.choice(["", "", " "]) + self.operand(factor)

    def print_times(self, first, second):
        return self.text(first) + self.times + self.text(second)

    def print_quotient(self, top, bottom):
        return self.operand(top) + self.rng.choice(["/", " ÷ "]) + self.text(bottom)

    def print_power(self, base, exponent):
        return self.text(base) + SUPERSCRIPTS[exponent]


class Word(Textbook):
    """What is copied out of Word's equation editor."""

    times_signs = ("×", "∙", "⋅")
    digit_gaps = ("", ",", "\N{NO-BREAK SPACE}", "\N{THIN SPACE}")
    labels = ("{}", "{}", "{}#({n})", "{}\t({n})", "{n}.\t{}")

    def joined(self, rows, names):
        frame = self.rng.choice(["{{█({})┤", "█({})", ""])
        return frame.format("@".join(rows)) if frame else "\r\n".join(rows)

    def print_unknown(self, name):
        return ITALICS[name]

    def print_product(self, coefficient, factor):
        return self.text(coefficient) + self.rng.choice([" ", "\N{INVISIBLE TIMES}"]) + self.operand(factor)

    def print_power(self, base, exponent):
        return self.rng.choice(["〖{}〗^{}", "{}^{}", "{}^({})"]).format(self.text(base), exponent)


class Latex(Textbook):
    minus_signs = ("-",)
    times_signs = (r" \cdot ", r"\times", r" \times ")
    digit_gaps = ("", r"\,", "{,}", ",")
    labels = ("{}", "{}", r"{} \tag{{{n}}}", r"{} \quad ({n})", r"{} \label{{eq:{n}}}", r"{} \qquad \text{{({roman})}}")
    environments = (("cases", ""), ("align*", ""), ("aligned", ""), ("alignedat", "{2}"), ("array", "{rl}"))

    def joined(self, rows, names):
        if self.rng.random() < 0.4:
            mathematics = self.rng.choice(["${}$", "$${}$$", r"\({}\)", r"\[ {} \]"])
            wrapped = [mathematics.format(row) for row in rows]
            return super().joined(wrapped, [f"${name}$" for name in names])
        name, argument = self.rng.choice(self.environments)
        line_break = self.rng.choice([r" \\ ", r"\\[4pt]", " \\\\\n", r", \\ "])
        body = line_break.join(rows).replace("=", self.rng.choice(["=", "&=", "&=&"]))
        frame = self.rng.choice(["{}", r"\left\{{ {} \right.", r"\[{}\]"])
        return frame.format(rf"\begin{{{name}}}{argument} {body} \end{{{name}}}")

    def bracketed(self, text):
        return self.rng.choice(["({})", r"\left({}\right)", r"\bigl({}\bigr)"]).format(text)

    def frac(self, top, bottom):
        arguments = ""
        for part in (top, bottom):
            arguments += part if part.isdigit() and len(part) == 1 and self.rng.random() < 0.3 else f"{{{part}}}"
        return self.rng.choice([r"\frac", r"\dfrac", r"\tfrac"]) + arguments

    def print_fraction(self, value):
        whole, part = divmod(value, 1)
        return f"{whole or ''}{self.frac(str(part.numerator), str(part.denominator))}"

    def print_product(self, coefficient, factor):
        return self.text(coefficient) + self.rng.choice(["", r"\,", r" \cdot "]) + self.operand(factor)

    def print_quotient(self, top, bottom):
        return self.frac(self.text(top), self.text(bottom))

    def print_power(self, base, exponent):
        return self.rng.choice(["{}^{}", "{}^{{{}}}", "{{{}}}^{{{}}}"]).format(self.text(base), exponent)


class Spreadsheet(Textbook):
    """Formulas as cells hold them, with a decimal comma in some countries, and with percents and exponents of ten."""

    minus_signs = ("-",)
    times_signs = ("*", " * ")
    digit_gaps = ("",)
    labels = ("{}",)
    separators = ("; ", "\n")
    frames = ("{}", " {} ")

    def __init__(self, rng):
        super().__init__(rng)
        self.decimal_mark = rng.choice(".,")

    def print_number(self, value):
        text = super().print_number(value)
        if value % 100 == 0 and value >= 1000 and self.rng.random() < 0.5:
            text = f"{float(value):.4E}"
        return text.replace(".", self.decimal_mark)

    def print_fraction(self, value):
        if 100 % value.denominator == 0 and self.rng.random() < 0.5:
            return f"{value * 100}%"
        return f"({value})"

    def print_product(self, coefficient, factor):
        return self.text(coefficient) + self.times + self.operand(factor)

    def print_quotient(self, top, bottom):
        return f"{self.operand(top)}/{self.text(bottom)}"

    def print_power(self, base, exponent):
        return f"{self.text(base)}^{exponent}"
