"""Input past these limits is refused. docs/equations.md lists them."""

MAX_CHARACTERS = 2000
MAX_NESTING = 40  # of brackets, signs and powers
MAX_UNKNOWNS = 40
MAX_EXPONENT = 100_000
MAX_DIGITS = 100_000  # of any number met while computing
MAX_DEGREE = 5000
MAX_SECONDS = 1.0  # of processor time, so that a busy machine gives the same results
