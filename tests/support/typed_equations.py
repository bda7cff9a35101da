"""Random linear equations, full of fractions, mixed numbers, percents and money."""

PATTERNS = [
    "{a} + {b} = x",
    "x = {a} - {b}",
    "{a} × {b} = x",
    "{a} ÷ {b} = x",
    "{a} × x = {b}",
    "{a} × x + {b} = {c}",
    "{a} × (x - {b}) = {c}",
    "x ÷ {a} + {b} = {c}",
    "x = ({a} + {b}) ÷ {c}",
    "x - {a} = {b} × {c}",
]


def random_number(rng, currency):
    denominator = rng.choice([2, 3, 4, 5, 8, 10])
    fraction = f"{rng.randrange(1, denominator)}/{denominator}"
    whole = rng.randint(1, 20)
    price = f"{currency}{whole}.{rng.choice(['25', '50', '99'])}"
    return rng.choice([fraction, f"{whole} {fraction}", f"{5 * whole}%", price, f"{currency}{whole}", str(whole)])


def random_equation(rng):
    currency = rng.choice("$£€")
    numbers = {name: random_number(rng, currency) for name in "abc"}
    return rng.choice(PATTERNS).format(**numbers)
