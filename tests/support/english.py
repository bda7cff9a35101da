"""Every value that a number puzzle's English can have. It shares no code with the puzzles' writer."""

import math
import re
from fractions import Fraction

WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
UNARY = {
    "twice": lambda a: 2 * a,
    "half of": lambda a: a / 2,
    "the square of": lambda a: a**2,
    "the cube of": lambda a: a**3,
    "the opposite of": lambda a: -a,
    "the reciprocal of": lambda a: 1 / a,
}
LISTS = {
    "sum": sum,
    "product": math.prod,
    "difference": lambda it: it[0] - it[1] if len(it) == 2 else math.nan,
    "quotient": lambda it: it[0] / it[1] if len(it) == 2 else math.nan,
}
INFIX = {
    " more than ": lambda a, b: b + a,
    " less than ": lambda a, b: b - a,
    " times ": lambda a, b: a * b,
    " of ": lambda a, b: a * b,
    "% of ": lambda a, b: a * b / 100,
}
STEPS = {
    "take": lambda a, b: b,
    "add": lambda a, b: a + b,
    "subtract": lambda a, b: a - b,
    "multiply by": lambda a, b: a * b,
    "divide by": lambda a, b: a / b,
    "raise the result to the power": pow,
}
OPERATIONS = {
    "added to": lambda a, b: b + a,
    "subtracted from": lambda a, b: b - a,
    "multiplied by": lambda a, b: a * b,
    "divided by": lambda a, b: a / b,
}


def cuts(text, separator):
    return [(text[: found.start()], text[found.end() :]) for found in re.finditer(separator, text)]


def readings(phrase, names):
    """By any bracketing. The one convention is that multiplying goes before adding."""
    if phrase in names or phrase in WORDS:
        return {names[phrase] if phrase in names else Fraction(WORDS.index(phrase))}
    if re.fullmatch(r"-?[0-9./]+", phrase):
        return {Fraction(phrase)}
    found = set()
    for words, operate in UNARY.items():
        if phrase.startswith(f"{words} "):
            found |= set(map(operate, readings(phrase[len(words) + 1 :], names)))
    if listed := re.fullmatch(r"the (sum|product|difference|quotient) of (.+)", phrase):
        found |= set(map(LISTS[listed[1]], lists(listed[2], names)))
    for words, operate in INFIX.items():
        for left, right in cuts(phrase, words):
            if "than" in words or not re.search("sum|difference|than", left):
                found |= {operate(a, b) for a in readings(left, names) for b in readings(right, names)}
    return found


def lists(text, names):
    for first, rest in cuts(text, " and "):
        yield from ((a, b) for a in readings(first, names) for b in readings(rest, names))
    for first, rest in cuts(text, ", "):
        yield from ((a, *others) for a in readings(first, names) for others in lists(rest, names))


def value(phrase, names):
    found = readings(phrase, names)
    assert len(found) == 1, f"{phrase!r} has {len(found)} readings"
    return found.pop()


def steps_value(steps, names):
    total = None
    for step in steps.split(", then "):
        if step in ("square the result", "change the sign"):
            total = total**2 if step.startswith("square") else -total
        else:
            (verb,) = (it for it in STEPS if step.startswith(f"{it} "))
            total = STEPS[verb](total, value(step[len(verb) + 1 :], names))
    return total


def sentences(text):
    return [it.lower() for it in re.split(r"(?<=[.?]) ", text)]


def imbalance(sentence, names):
    """By how much a statement's two sides differ. A definition has none, and is added to `names`."""
    sentence = sentence.removesuffix(".")
    if found := re.fullmatch(r"(.+), and call the result (\w+)", sentence):
        names[found[2]] = steps_value(found[1], names)
        return None
    if found := re.fullmatch(r"if you (.+), you get (?:the same as if you (.+)|(.+))", sentence):
        return abs(steps_value(found[1], names) - steps_value(found[2] or f"take {found[3]}", names))
    if found := re.fullmatch(rf"when (.+) is ({'|'.join(OPERATIONS)}) (.+), the result is (.+)", sentence):
        return abs(OPERATIONS[found[2]](value(found[1], names), value(found[3], names)) - value(found[4], names))
    if found := re.fullmatch(r"(.+) exceeds (.+) by (.+)", sentence):
        return abs(value(found[1], names) - value(found[2], names) - value(found[3], names))
    left, right = re.split(" is equal to | is ", sentence)
    return abs(value(left, names) - value(right, names))
