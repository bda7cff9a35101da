"""Every value that a number puzzle's English can have. It shares no code with the puzzles' writer.

`names` maps a phrase, such as "the first number", to its value.
"""

import math
import operator
import re
from fractions import Fraction

WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
PREFIXES = {
    "twice ": lambda a: 2 * a,
    "half of ": lambda a: a / 2,
    "the square of ": lambda a: a**2,
    "the cube of ": lambda a: a**3,
    "the opposite of ": lambda a: -a,
    "the reciprocal of ": lambda a: 1 / a,
}
LISTS = {
    "sum": sum,
    "product": math.prod,
    "difference": lambda members: members[0] - members[1] if len(members) == 2 else math.nan,
    "quotient": lambda members: members[0] / members[1] if len(members) == 2 else math.nan,
}
INFIXES = {
    " more than ": operator.add,
    " less than ": lambda a, b: b - a,
    " times ": operator.mul,
    " of ": operator.mul,
    "% of ": lambda a, b: a * b / 100,
}
STEPS = {
    "take ": lambda a, b: b,
    "add ": operator.add,
    "subtract ": operator.sub,
    "multiply by ": operator.mul,
    "divide by ": operator.truediv,
    "raise the result to the power ": pow,
}
OPERATIONS = {
    "added to": operator.add,
    "subtracted from": lambda a, b: b - a,
    "multiplied by": operator.mul,
    "divided by": operator.truediv,
}

NUMERAL = re.compile(r"-?[0-9./]+")
LIST = re.compile(r"the (sum|product|difference|quotient) of (.+)")
ADDITION = re.compile("sum|difference|than")

DEFINITION = re.compile(r"(.+), and call the result (\w+)")
SAME_STEPS = re.compile(r"if you (.+), you get the same as if you (.+)")
STEPS_AND_RESULT = re.compile(r"if you (.+), you get (.+)")
OPERATION = re.compile(rf"when (.+) is ({'|'.join(OPERATIONS)}) (.+), the result is (.+)")
EXCESS = re.compile(r"(.+) exceeds (.+) by (.+)")


def cuts(text, separator):
    """Yield what stands before and after each occurrence of the separator."""
    for match in re.finditer(separator, text):
        yield text[: match.start()], text[match.end() :]


def readings(phrase, names):
    """Return the phrase's values under every bracketing. The one convention is that multiplying goes before adding."""
    if phrase in names:
        return {names[phrase]}
    if phrase in WORDS:
        return {Fraction(WORDS.index(phrase))}
    if NUMERAL.fullmatch(phrase):
        return {Fraction(phrase)}

    values = set()
    for prefix, operate in PREFIXES.items():
        if phrase.startswith(prefix):
            for operand in readings(phrase.removeprefix(prefix), names):
                values.add(operate(operand))

    listing = LIST.fullmatch(phrase)
    if listing:
        operation, members_text = listing.groups()
        for members in list_readings(members_text, names):
            values.add(LISTS[operation](members))

    for infix, operate in INFIXES.items():
        for left, right in cuts(phrase, infix):
            multiplies_an_addition = "than" not in infix and ADDITION.search(left)
            if multiplies_an_addition:
                continue
            for a in readings(left, names):
                for b in readings(right, names):
                    values.add(operate(a, b))
    return values


def list_readings(text, names):
    """Yield the members' values for every way of reading a list such as "x, 3 and twice y"."""
    for first, last in cuts(text, " and "):
        for a in readings(first, names):
            for b in readings(last, names):
                yield a, b
    for first, rest in cuts(text, ", "):
        for a in readings(first, names):
            for others in list_readings(rest, names):
                yield a, *others


def value(phrase, names):
    """Return the value of a phrase, which must have exactly one."""
    values = readings(phrase, names)
    assert len(values) == 1, f"{phrase!r} has {len(values)} readings"
    return values.pop()


def steps_value(steps, names):
    """Return the result of instructions such as "take 3, then add the number"."""
    result = None
    for step in steps.split(", then "):
        if step == "square the result":
            result = result**2
        elif step == "change the sign":
            result = -result
        elif " to the power of " in step:
            base, exponent = step.removeprefix("raise ").split(" to the power of ")
            result = value(base, names) ** value(exponent, names)
        else:
            (verb,) = [verb for verb in STEPS if step.startswith(verb)]
            result = STEPS[verb](result, value(step.removeprefix(verb), names))
    return result


def sentences(text):
    """Return the text's sentences in lower case."""
    return re.split(r"(?<=[.?]) ", text.lower())


def imbalance(sentence, names):
    """Return by how much a statement's two sides differ. A definition returns None, and is added to `names`."""
    sentence = sentence.removesuffix(".")
    definition = DEFINITION.fullmatch(sentence)
    if definition:
        steps, label = definition.groups()
        names[label] = steps_value(steps, names)
        return None
    left, right = side_values(sentence, names)
    return abs(left - right)


def side_values(statement, names):
    """Return the two values that the statement says are equal."""
    match = SAME_STEPS.fullmatch(statement)
    if match:
        steps, other_steps = match.groups()
        return steps_value(steps, names), steps_value(other_steps, names)

    match = STEPS_AND_RESULT.fullmatch(statement)
    if match:
        steps, result = match.groups()
        return steps_value(steps, names), value(result, names)

    match = OPERATION.fullmatch(statement)
    if match:
        first, verb, second, result = match.groups()
        return OPERATIONS[verb](value(first, names), value(second, names)), value(result, names)

    match = EXCESS.fullmatch(statement)
    if match:
        larger, smaller, excess = match.groups()
        return value(larger, names) - value(smaller, names), value(excess, names)

    left, right = re.split(" is equal to | is ", statement)
    return value(left, names), value(right, names)
