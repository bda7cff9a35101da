"""English words for numbers."""

BELOW_TWENTY = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
MULTIPLES = {"twice": 2, "double": 2, "doubled": 2, "thrice": 3, "triple": 3, "tripled": 3, "quadrupled": 4}
DENOMINATORS = {
    "half": 2,
    "halve": 2,  # "halves" without its s
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
    "ninth": 9,
    "tenth": 10,
}


def in_words(number: int) -> str:
    """Spell a number from 0 to 99, such as "twenty-one"."""
    if number < 20:
        return BELOW_TWENTY[number]
    tens, units = divmod(number, 10)
    tens_word = TENS[tens - 2]
    if units == 0:
        return tens_word
    return f"{tens_word}-{BELOW_TWENTY[units]}"


BELOW_HUNDRED = {in_words(number): number for number in range(100)}
