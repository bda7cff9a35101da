"""A text's words, and which of them are names or things."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...algebra.units import UNIT_OF_SPELLING
from ...text import number_words
from ...text.agreement import singular
from . import word_lists
from .word_lists import DETERMINERS, HE_NAMES, IRREGULAR_PLURALS, PREPOSITIONS, PRONOUNS, SHE_NAMES, THINGS

FUNCTION_WORDS = DETERMINERS | PREPOSITIONS | PRONOUNS | word_lists.LINKING_WORDS
TITLE = r"(?:Mrs?|Ms|Miss|Dr)\.? "

_NEVER_RENAMED = frozenset(
    {
        *FUNCTION_WORDS,
        *word_lists.MATHEMATICAL,
        *word_lists.PARTS,
        *UNIT_OF_SPELLING,
        *number_words.BELOW_HUNDRED,
        *number_words.ORDINALS,
        *number_words.SCALES,
        *number_words.MULTIPLES,
        *number_words.DENOMINATORS,
    }
)
_QUESTION_WORDS = ("how", "How", "what", "What", "Which", "find", "Find", "Calculate", "Determine")
_SUBJECT_PRONOUNS = ("he", "she", "it", "they", "we", "you", "i", "who")
_VERBS_OF_PEOPLE = ("has", "had", "buys", "bought", "owns", "saves", "earns", "spends", "paid", "found")
_POSSESSIVE_OF_PLURAL = re.compile(r"(?<=s')(?!\w)")  # the end of boys' or James'


def plural(noun: str) -> str:
    if noun in IRREGULAR_PLURALS:
        return IRREGULAR_PLURALS[noun]
    if noun.endswith(("s", "x", "ch", "sh")):
        return noun + "es"
    if re.search("[^aeiou]y$", noun):
        return noun.removesuffix("y") + "ies"
    return noun + "s"


KIND_OF: dict[str, str] = {}
for _kind, _nouns in THINGS.items():
    KIND_OF.update(dict.fromkeys(_nouns, _kind))
_SINGULARS = {plural(noun): noun for noun in KIND_OF}
_COMPOUNDS = "|".join(sorted(f"{noun}s?" for noun in KIND_OF if " " in noun))
_PLAIN_WORD = r"[^\W\d_]+(?:-[^\W\d_]+)*"  # pen, or T-shirt
WORD = re.compile(rf"{TITLE}{_PLAIN_WORD}|(?i:{_COMPOUNDS})\b|{_PLAIN_WORD}")  # "Mr. Lee" and "comic books" are one


def stem_of(word: str) -> str:
    """Return the word in lower case, and in the singular."""
    word = word.lower()
    if word in KIND_OF or word in HE_NAMES:
        return word
    return _SINGULARS.get(word) or singular(word)


def stems_of(text: str) -> list[str]:
    return [stem_of(word) for word in WORD.findall(text)]


def is_mathematical(word: str) -> bool:
    """Tell whether the word, or a part of it, may carry a number, a unit, a formula or a relation."""
    if stem_of(word) in KIND_OF:
        return False
    if word.lower().startswith(("non", "un")):
        return True
    parts = re.findall(r"\w+", re.sub(TITLE, "", word).lower())
    return any(len(part) < 2 or not part.isalpha() or {part, singular(part)} & _NEVER_RENAMED for part in parts)


@dataclass(frozen=True)
class Word:
    """A word in its place. `gap` is all that parts it from the word before: spaces, numbers and signs."""

    text: str
    gap: str
    previous: str  # empty unless only a space parts them
    following: str  # the next word if only a space parts them, and otherwise the next character
    is_in_question: bool

    @cached_property
    def stem(self) -> str:
        return stem_of(self.text)

    @property
    def is_plural(self) -> bool:
        return self.stem != self.text.lower()

    @property
    def starts_sentence(self) -> bool:
        return not self.previous and not self.gap.rstrip().endswith(",") and not self.gap.rstrip()[-1:].isdigit()

    @property
    def may_be_a_name(self) -> bool:
        if not self.text[:1].isupper():
            return False
        return self.text.lower() in SHE_NAMES | HE_NAMES or not is_mathematical(self.text)

    @property
    def is_surely_a_name(self) -> bool:
        """Any word has a capital at the start of a sentence, so a name needs more evidence there."""
        if not self.may_be_a_name:
            return False
        if self.text.lower() in SHE_NAMES | HE_NAMES or re.match(TITLE, self.text):
            return True
        if self.stem in KIND_OF and self.starts_sentence:
            return False
        return not self.starts_sentence or self.following in ("'", *_VERBS_OF_PEOPLE)

    @property
    def may_be_a_verb(self) -> bool:
        """Some things are also verbs, as in "she paints" and "a farmer ships 5 crates"."""
        if self.previous.lower() in _SUBJECT_PRONOUNS or self.previous.lower() in SHE_NAMES | HE_NAMES:
            return True
        if self.previous.lower() in DETERMINERS | (PREPOSITIONS - {"to"}) or self.gap.rstrip()[-1:].isdigit():
            return False
        return self.following in DETERMINERS - {"each"} or self.following in ("it", "them") or self.following.isdigit()

    @property
    def ends_its_phrase(self) -> bool:
        """Tell the noun of "a tent costs" from the adjective of "a spare tent"."""
        return not self.following.isalpha() or self.following in FUNCTION_WORDS | {"costs", "weighs", "holds"}


def tidied(text: str) -> str:
    """Return the text with single spaces, straight apostrophes, and 's for every possessive."""
    text = " ".join(text.split()).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return _POSSESSIVE_OF_PLURAL.sub("s", text)


def words_of(text: str) -> list[Word]:
    """Return the text's words, and then an empty one whose gap is the rest of the text."""
    text = tidied(text)
    spellings = [*WORD.findall(text), ""]
    gaps = WORD.split(text)
    words = []
    is_in_question = False
    for index, spelling in enumerate(spellings):
        previous = spellings[index - 1] if index and gaps[index] == " " else ""
        following = ""
        if spelling:
            following = gaps[index + 1].strip()[:1] or spellings[index + 1]
        if spelling in _QUESTION_WORDS and previous not in _SUBJECT_PRONOUNS:
            is_in_question = True
        words.append(
            Word(text=spelling, gap=gaps[index], previous=previous, following=following, is_in_question=is_in_question)
        )
    return words
