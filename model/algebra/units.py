"""The units of measure that may follow a number, as in `2.5 kg + 1.2 kg = x`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Unit:
    symbol: str
    dimension: str
    size: float  # in the dimension's metric unit, roughly: it judges what is believable, and never converts a value
    singular: str
    plural: str
    other_spellings: str = ""

    @property
    def is_metric(self) -> bool:
        return self.singular.endswith(("meter", "gram", "liter"))

    @property
    def spellings(self) -> list[str]:
        return [self.symbol, self.singular, self.plural, *self.other_spellings.split()]


_UNITS = [
    Unit("mm", "length", 0.001, "millimeter", "millimeters", "millimetre millimetres"),
    Unit("cm", "length", 0.01, "centimeter", "centimeters", "centimetre centimetres"),
    Unit("m", "length", 1, "meter", "meters", "metre metres"),
    Unit("km", "length", 1000, "kilometer", "kilometers", "kilometre kilometres kms"),
    Unit("in", "length", 0.0254, "inch", "inches"),
    Unit("ft", "length", 0.305, "foot", "feet"),
    Unit("yd", "length", 0.914, "yard", "yards", "yds"),
    Unit("mi", "length", 1609, "mile", "miles"),
    Unit("mg", "weight", 1e-6, "milligram", "milligrams"),
    Unit("g", "weight", 0.001, "gram", "grams"),
    Unit("kg", "weight", 1, "kilogram", "kilograms", "kgs Kg KG kilo kilos"),
    Unit("oz", "weight", 0.0283, "ounce", "ounces"),
    Unit("lb", "weight", 0.454, "pound", "pounds", "lbs"),
    Unit("tons", "weight", 907, "ton", "tons"),
    Unit("mL", "volume", 0.001, "milliliter", "milliliters", "ml millilitre millilitres"),
    Unit("L", "volume", 1, "liter", "liters", "l litre litres"),
    Unit("tsp", "volume", 0.005, "teaspoon", "teaspoons"),
    Unit("tbsp", "volume", 0.015, "tablespoon", "tablespoons"),
    Unit("cups", "volume", 0.237, "cup", "cups"),
    Unit("pt", "volume", 0.473, "pint", "pints"),
    Unit("qt", "volume", 0.946, "quart", "quarts"),
    Unit("gal", "volume", 3.785, "gallon", "gallons"),
    Unit("s", "time", 1, "second", "seconds", "secs"),
    Unit("min", "time", 60, "minute", "minutes", "mins"),
    Unit("h", "time", 3600, "hour", "hours", "hr hrs"),
    Unit("days", "time", 86_400, "day", "days"),
    Unit("weeks", "time", 604_800, "week", "weeks"),
    Unit("months", "time", 2_630_000, "month", "months"),
    Unit("years", "time", 31_560_000, "year", "years", "yr yrs"),
    Unit("cents", "money", 0.01, "cent", "cents"),
]
UNITS = {unit.symbol: unit for unit in _UNITS}

# The unit that the other system uses for things of about the same size.
METRIC_COUNTERPARTS = {
    "in": "cm",
    "ft": "m",
    "yd": "m",
    "mi": "km",
    "oz": "g",
    "lb": "kg",
    "cups": "L",
    "pt": "L",
    "qt": "L",
    "gal": "L",
}
US_COUNTERPARTS = {"mm": "in", "cm": "in", "m": "yd", "km": "mi", "g": "oz", "kg": "lb", "mL": "tsp", "L": "qt"}

UNIT_OF_SPELLING: dict[str, Unit] = {}
for _unit in _UNITS:
    UNIT_OF_SPELLING.update(dict.fromkeys(_unit.spellings, _unit))

SPEEDS = {"mph": "mi/h", "kph": "km/h", "kmh": "km/h"}
CURRENCY_WORDS = {"dollar": "$", "dollars": "$", "euro": "€", "euros": "€"}
POWER_MARKS = {2: "²", 3: "³"}

Exponents = dict[str, int]  # km/h is {"km": 1, "h": -1}; a bare number has none


def exponents_of(unit: str) -> Exponents:
    """Take a unit such as kg, cm² or km/h apart."""
    if not unit:
        return {}
    if "/" in unit:
        top, bottom = unit.split("/")
        return {top: 1, bottom: -1}
    for exponent, mark in POWER_MARKS.items():
        if unit.endswith(mark):
            return {unit.removesuffix(mark): exponent}
    return {unit: 1}


def unit_text(unit: str, plural: bool) -> str:
    """Write a unit as it stands after a number: a metric one as its symbol, and any other in words."""
    if unit in SPEEDS.values():
        return "mph" if unit == SPEEDS["mph"] else unit
    symbols = list(exponents_of(unit))
    if not symbols or symbols[0] not in UNITS or UNITS[symbols[0]].is_metric:
        return unit
    first = UNITS[symbols[0]]
    words = first.plural if plural else first.singular
    if len(symbols) > 1:
        return f"{words} per {UNITS[symbols[1]].singular}"
    return words if unit == first.symbol else unit
