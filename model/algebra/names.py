"""What letters and blanks mean, which depends on the rest of the input. Each rule rewrites the list of tokens."""

import re
from dataclasses import replace

from .errors import EquationError
from .notes import Notes
from .times_sign import read_x_as_times
from .tokens import OPERAND_ENDS, Token

_NUMBER_WORDS = frozenset({"half", "twice", "squared", "cubed"})
_OPERATORS_THAT_MAY_BE_NAMES = frozenset({"percent", "times"})
_CLOSING_QUESTION = ["separator", "name", "=", "blank", "end"]  # the kinds of `, x = ?`

_LONG_WORD = r"[^\W\d_]{2,}"  # two letters or more
_WORDS = re.compile(rf"{_LONG_WORD}(?:_{_LONG_WORD})*")  # pens and red_pens, but not x or pens2
_LETTER_WITH_DIGITS = re.compile(r"[^\W\d_][0-9]+")  # x2, but not x₂ or x_2
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)
_MAX_LETTERS_WITHOUT_VOWEL = 3  # in a product such as xyz; a longer run is a name


def resolve_names(tokens: list[Token], notes: Notes) -> list[Token]:
    """Return tokens in which every `name` is one unknown, and no `blank` is left."""
    _refuse_number_words(tokens)
    tokens = _read_operator_words_as_names(tokens)
    tokens = _drop_question(tokens)
    tokens = read_x_as_times(tokens, notes)
    _refuse_decimals_in_names(tokens)
    tokens = _join_words(tokens)
    _note_digits_in_names(tokens, notes)
    tokens = _split_products(tokens, notes)
    return _name_blanks(tokens, notes)


def free_name(taken: set[str]) -> str:
    """Return the first of x, y, z, w, x1, x2, ... that is not taken."""
    for letter in "xyzw":
        if letter not in taken:
            return letter
    number = 1
    while f"x{number}" in taken:
        number += 1
    return f"x{number}"


def _refuse_number_words(tokens: list[Token]) -> None:
    """Refuse `half of n`, which would otherwise be read as a product of two unknowns."""
    for token in tokens:
        if token.kind == "name" and token.text.lower() in _NUMBER_WORDS:
            raise EquationError("unsupported", f"write '{token.text}' in symbols", token.start)


def _read_operator_words_as_names(tokens: list[Token]) -> list[Token]:
    """Read `percent` and `times` as names where no operator can stand, as in `percent = 100*3/4`."""
    resolved = []
    follows_operand = False
    for token in tokens:
        if not follows_operand and token.text.lower() in _OPERATORS_THAT_MAY_BE_NAMES:
            token = replace(token, kind="name")
        resolved.append(token)
        follows_operand = token.kind in OPERAND_ENDS
    return resolved


def _drop_question(tokens: list[Token]) -> list[Token]:
    """Drop what only asks for the answer: the `, x = ?` of `x + 5 = 12, x = ?`, or the `?` of `x + 5 = 12?`."""
    end = tokens[-1]
    if _ends_by_asking_for_an_unknown(tokens):
        return [*tokens[: -len(_CLOSING_QUESTION)], end]
    if _ends_with_a_question_mark(tokens) and not _has_equals_and_one_unknown(tokens):
        return [*tokens[:-2], end]
    return tokens


def _ends_by_asking_for_an_unknown(tokens: list[Token]) -> bool:
    """Tell whether the input ends like `, x = ?`, with a name that it has used before."""
    equations = tokens[: -len(_CLOSING_QUESTION)]
    question = tokens[-len(_CLOSING_QUESTION) :]
    if [token.kind for token in question] != _CLOSING_QUESTION:
        return False
    name = question[1].text
    return any(token.text == name for token in equations)


def _ends_with_a_question_mark(tokens: list[Token]) -> bool:
    """Tell whether the input ends like `12?`. After an operator, as in `12 + ?`, the mark is a blank."""
    if len(tokens) < 3:
        return False
    previous, last, _end = tokens[-3:]
    return last.text.startswith("?") and previous.kind in OPERAND_ENDS


def _has_equals_and_one_unknown(tokens: list[Token]) -> bool:
    """Tell whether the input is like `12 = 3?`, which needs its question mark as the unknown."""
    kinds = [token.kind for token in tokens]
    return "=" in kinds and kinds.count("name") + kinds.count("blank") == 1


def _refuse_decimals_in_names(tokens: list[Token]) -> None:
    """Refuse `y2.5`, and an `x2.5` whose x turned out not to be a times sign."""
    for token in tokens:
        if token.kind == "name" and "." in token.text:
            raise EquationError("syntax", f"an operator is missing inside '{token.text}'", token.start)


def _join_words(tokens: list[Token]) -> list[Token]:
    """Join words into one name: `adult tickets` becomes adult_tickets, and `number of kids` number_of_kids."""
    joined: list[Token] = []
    for token in tokens:
        if not _is_words(token):
            joined.append(token)
        elif joined and _is_words(joined[-1]):
            first = joined.pop()
            joined.append(replace(first, end=token.end, text=f"{first.text}_{token.text}"))
        elif len(joined) > 1 and joined[-1].text == "of" and _is_words(joined[-2]):
            joined.pop()
            first = joined.pop()
            joined.append(replace(first, end=token.end, text=f"{first.text}_of_{token.text}"))
        else:
            joined.append(token)
    return joined


def _is_words(token: Token) -> bool:
    return token.kind == "name" and _WORDS.fullmatch(token.text) is not None


def _note_digits_in_names(tokens: list[Token], notes: Notes) -> None:
    """Note the x2 of `3x2 = 48`, which may have lost a superscript. Beside an x1 it has not."""
    numbered = []
    for token in tokens:
        if token.kind == "name" and _LETTER_WITH_DIGITS.fullmatch(notes.typed, token.start, token.end):
            numbered.append(token)
    for token in numbered:
        if not any(other.text[0] == token.text[0] and other.text != token.text for other in numbered):
            notes.add(token.start, token.end, reading="the name of one unknown", instead_of="a power or a product")


def _split_products(tokens: list[Token], notes: Notes) -> list[Token]:
    """Give each letter of a product such as `ab` a token of its own."""
    lone_letters = set()
    for token in tokens:
        if token.kind == "name" and len(token.text) == 1:
            lone_letters.add(token.text)

    split = []
    for token in tokens:
        if token.kind == "name" and is_product(token.text, lone_letters):
            notes.add(token.start, token.end, reading="*".join(token.text), instead_of="one unknown")
            for position, letter in enumerate(token.text, start=token.start):
                split.append(Token("name", start=position, end=position + 1, text=letter))
        else:
            if token.kind == "name" and len(token.text) == 2 and token.text.isalpha() and lone_letters & {*token.text}:
                notes.add(token.start, token.end, reading="one unknown", instead_of="*".join(token.text))
            split.append(token)
    return split


def is_product(name: str, lone_letters: set[str]) -> bool:
    """Tell whether a name is a product: `ab` is when a and b are both unknowns; `xy`, with no vowel, when either is."""
    if len(name) == 1 or not name.isalpha():
        return False
    if lone_letters.issuperset(name):
        return True
    if len(name) > _MAX_LETTERS_WITHOUT_VOWEL or _VOWEL.search(name):
        return False
    return any(letter in lone_letters for letter in name)


def _name_blanks(tokens: list[Token], notes: Notes) -> list[Token]:
    """Turn blanks into unknowns. Those drawn with the same character, such as `__` and `____`, are the same one."""
    taken = {token.text for token in tokens if token.kind == "name"}
    name_of_character: dict[str, str] = {}
    named: list[Token] = []
    for token in tokens:
        if token.kind != "blank":
            named.append(token)
            continue
        character = token.text[0]
        if named and named[-1].kind == "number" and named[-1].end == token.start:
            notes.add(named[-1].start, token.end, reading="a product", instead_of="a number with a missing digit")
        if character in name_of_character:
            notes.add(token.start, token.end, reading="the same unknown each time", instead_of="different ones")
        else:
            name_of_character[character] = free_name(taken)
            taken.add(name_of_character[character])
        named.append(replace(token, kind="name", text=name_of_character[character]))
    return named
