"""Naming what a question asks for, where its answer can't safely be made into a statement."""

import re

from ..algebra.units import UNIT_OF_SPELLING
from .questions import only_question, read_question, subject_and_verb
from .verbs import AUXILIARIES, conjugated

_THING = r"(?P<thing>it|(?:the|its|his|her|each|one|an?) [\w -]+?)"
_WHEN = r"(?P<when>(?: (?:before|now|at first|a year ago|after [\w ]+))?)"
_SIZES = {"wide": "width", "long": "length", "tall": "height", "high": "height", "deep": "depth"}
_SIZE_QUESTION = re.compile(
    rf"how (?:many \w+ )?(?P<adjective>{'|'.join(_SIZES)}) (?:is|was|will) {_THING}(?: be)?{_WHEN}"
)
_CLAUSE_QUESTION = re.compile(
    r"(?:how long|what (?P<noun>area|volume(?: of \w+)?|change|(?:percent|fraction) of the \w+)) "
    rf"(?P<auxiliary>{'|'.join(AUXILIARIES)}) (?P<clause>.+)"
)
_NAMES_OF_QUESTIONS = [
    (rf"what (?:does|do|did) {_THING} cost", "the cost of {thing}"),
    (rf"what (?:is|was|are|will) {_THING}(?: be)? worth{_WHEN}", "the value of {thing}{when}"),
    (rf"what will {_THING} be{_WHEN}", "{thing}{when}"),
    (r"how much (?:is|was) (?P<noun>the (?:\w+ )?(?:tip|tax|bill|deposit|commission))\b.*", "{noun}"),
    (r"how much (?:is|was) (?P<rest>(?:left|owed|in)\b.*)", "the amount {rest}"),
    (r"how much remains (?P<rest>after .+)", "the amount left {rest}"),
    (
        r"how much (?!more|less|\w+er (?:is|was) the)(?P<noun>\w+(?: \w+)?) (?:is|was) (?P<rest>(?:left|in)\b.*)",
        "the amount of {noun} {rest}",
    ),
    (r"how (?:far|many \w+) apart are (?P<things>the [\w ]+)", "the distance between {things}"),
    (rf"how far is {_THING} from (?P<place>(?:the|its|where) [\w ]+)", "the distance of {thing} from {place}"),
    (rf"how fast is {_THING}(?: going| moving| traveling)?", "the speed of {thing}"),
    (r"which (?P<noun>row|layer|ring) (?P<rest>has .+)", "the number of the {noun} that {rest}"),
    (r"in which (?P<noun>week|round|year|month) .+", "the number of that {noun}"),
]
_VERBS_OF_A_SUBJECT = "wear|have|get|live|like|play|chose|fall|bike|walk|ride|can be|will be|must be"


def meaning_of_the_question(text: str, unit: str) -> str:
    """Return words such as "the length of the real wall", or nothing if no rule is safe."""
    parts = only_question(text)
    if parts is None:
        return ""
    question = parts["question"][:1].lower() + parts["question"][1:]
    meaning = _a_size(question, unit) or _by_its_clause(question, unit) or _a_count(question, unit)
    for pattern, name in _NAMES_OF_QUESTIONS:
        match = re.fullmatch(pattern, question)
        if match and not meaning:
            meaning = name.format(**match.groupdict())
    return re.sub(r"^the (\w+) of it\b", r"its \1", meaning)


def _dimension(unit: str) -> str:
    return UNIT_OF_SPELLING[unit].dimension if unit in UNIT_OF_SPELLING else ""


def _a_size(question: str, unit: str) -> str:
    match = _SIZE_QUESTION.fullmatch(question)
    if match is None or _dimension(unit) != "length":
        return ""
    return f"the {_SIZES[match['adjective']]} of {match['thing']}{match['when']}"


def _by_its_clause(question: str, unit: str) -> str:
    match = _CLAUSE_QUESTION.fullmatch(question)
    split = subject_and_verb(match["clause"]) if match else None
    if match is None or split is None:
        return ""
    subject, verb, rest = split
    if not match["noun"] and (_dimension(unit) != "time" or verb not in ("take", "need", "last")):
        return ""
    return f"the {match['noun'] or 'time'} that {subject} {conjugated(verb, match['auxiliary'])}{rest}"


def _a_count(question: str, unit: str) -> str:
    if not unit:
        return ""
    as_a_subject = re.fullmatch(
        rf"how many {re.escape(unit)} ((?:{_VERBS_OF_A_SUBJECT}) (?!s?he |they |[A-Z]).+)", question
    )
    if as_a_subject:
        return f"the number of {unit} that {as_a_subject[1]}"
    without_its_noun = re.fullmatch(r"how many ((?:are|were|did|does|do) .+)", question)
    if without_its_noun and unit.endswith("s"):
        return read_question(f"How many {unit} {without_its_noun[1]}?", answer="", unit=unit).meaning
    return ""
