"""Reading a question by rule, for what it asks and for its answer as a statement. In any doubt, a rule says nothing."""

import re
from dataclasses import dataclass

from ..algebra.characters import CURRENCY_SIGNS
from .verbs import AUXILIARIES, VERBS, conjugated

_SENTENCE_END = re.compile(r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bDr\.)(?<=[.?!]) +(?=[A-Z])")
_ASKING = re.compile(r"\?$|^(Find|Work out|Calculate|Determine)\b")
_OPENING = re.compile(r"(?P<opening>(?:At|If|With|After|In|On|For) [^,?]+, )?(?P<question>[^,]*)[.?]")
_NOUN_QUESTION = re.compile(
    r"(?:[Ww]hat (?P<verb>is|was)|[Ff]ind|[Ww]ork out|[Cc]alculate|[Dd]etermine) "
    r"(?P<noun>(?:the|his|her|its|their|[A-Z]\w+'s) .+)"
)
_SIZE_QUESTION = re.compile(
    r"[Hh]ow (?P<adjective>wide|long|tall|high|deep|old) (?P<verb>is|was) "
    r"(?P<subject>it|he|she|[A-Z]\w+|(?:the|each|his|her) \w+)(?P<rest> now)?"
)
_HOW_MANY = re.compile(
    r"(?:(?P<preposition>After|In|For) how|[Hh]ow) (?P<kind>many|much|far|long)(?P<noun>(?: [\w'-]+){0,6}?) "
    rf"(?P<auxiliary>{'|'.join(AUXILIARIES)}|is|are|was|were) (?P<clause>.+)"
)
_SUBJECT = re.compile(
    r"he|she|it|they|each|[A-Z]\w+(?: [A-Z]\w+)?"
    r"|(?:the|each|one|an?|his|her|its|their|both|[0-9./]+|[A-Z]\w+'s)(?: (?!of\b|to\b)[\w-]+){1,2}"
)
_PLACE_OR_TIME = (
    r"(?:in|on|at|for|from|per|each|now|then|altogether|left|after|before|during|last|this|that|today|to)\b"
)
_STRANDED = re.compile(rf"(?P<particle>(?: up)? (?:for|with))(?P<rest>(?: {_PLACE_OR_TIME}.*)?)")
_TWO_QUESTIONS = re.compile(r"\b(and|or) (the|how|what|of|its|his|her)\b|\beach have\b")
_COMPARATIVE = re.compile(
    r"\b(more|fewer|less|extra|(far|fur)ther|(long|short|tall|high|low|wid|deep|old|young|heavi|light|warm|cold|cool"
    r"|fast|slow|great|larg|small|bigg|cheap|earli|lat)er)\b"
)
_EXTREME = re.compile(r"\bthe (greatest|least|most|fewest|largest|smallest|maximum|minimum)\b[^.?]*\?")
_SIZES = {"wide": "width", "long": "length", "tall": "height", "high": "height", "deep": "depth", "old": "age"}


@dataclass(frozen=True)
class Reading:
    meaning: str = ""  # such as "the number of hours that she pays for"
    statement: str = ""  # such as "She pays for 9 hours."


def asks_for_an_extreme(text: str) -> bool:
    """Tell whether the question asks for the greatest or the least value, so that no other solution answers it."""
    return _EXTREME.search(text) is not None


def only_question(text: str) -> re.Match[str] | None:
    """Return the `opening` and the `question` of a text that asks for just one thing."""
    questions = [sentence for sentence in _SENTENCE_END.split(text.strip()) if _ASKING.search(sentence)]
    parts = _OPENING.fullmatch(questions[0]) if len(questions) == 1 else None
    if parts is None or _TWO_QUESTIONS.search(parts["question"]):
        return None
    return parts


def read_question(text: str, answer: str, unit: str) -> Reading:
    """Read a text's one question, whose answer is one value, such as `9 hours`, in this unit."""
    parts = only_question(text)
    if parts is None:
        return Reading()
    question = parts["question"]
    reading = _about_a_noun(question, answer) or _about_a_size(question, answer) or _how_many(question, answer, unit)
    if reading is None or not reading.statement:
        return reading or Reading()
    statement = (parts["opening"] or "") + reading.statement
    return Reading(reading.meaning, f"{statement[0].upper()}{statement[1:]}.")


def _about_a_noun(question: str, answer: str) -> Reading | None:
    match = _NOUN_QUESTION.fullmatch(question)
    if match is None:
        return None
    noun = match["noun"]
    if re.search(r"\b(worth|if|when|rounded|nearest|terms)\b", noun):
        return Reading()
    head = re.split(r" (?:of|in|for|that|per|at|on|after|between) ", noun)[0]
    if re.search(r"[^su']s$", head):
        return Reading(meaning=noun)  # a plural, or a clause, would need another verb
    if re.match(r"the (\w+ )?number of ", noun):
        answer = _without_a_unit_in(noun, answer)
    adverb = re.search(r" (now|then)$", noun)
    subject = noun[: adverb.start()] if adverb else noun
    return Reading(noun, f"{subject} {match['verb'] or 'is'}{adverb[0] if adverb else ''} {answer}")


def _without_a_unit_in(noun: str, answer: str) -> str:
    number, unit = re.split(r"(?: (?=[A-Za-z]{2})(?<=[0-9] )|$)", answer, maxsplit=1)
    return number if unit and unit in noun else answer


def _about_a_size(question: str, answer: str) -> Reading | None:
    match = _SIZE_QUESTION.fullmatch(question)
    if match is None:
        return None
    subject, adjective, rest = match["subject"], match["adjective"], match["rest"] or ""
    meaning = f"the {_SIZES[adjective]}" + ("" if subject in ("it", "he", "she") else f" of {subject}")
    return Reading(meaning + rest, f"{subject} {match['verb']} {answer} {adjective}{rest}")


def _how_many(question: str, answer: str, unit: str) -> Reading | None:
    match = _HOW_MANY.fullmatch(question)
    if match is None:
        return None
    kind, noun, auxiliary, clause = match["kind"], match["noun"].strip(), match["auxiliary"], match["clause"]
    if re.search(
        r"^of\b|\b(than|times|long|wide|tall|high|deep|old|apart|away|that|who|which|of (the|them|those|these))\b", noun
    ):
        return Reading()
    amount = _amount_phrase(kind, noun=noun, answer=answer, unit=unit)
    is_a_count = kind == "many" and noun and not _COMPARATIVE.search(noun)
    meaning = f"the number of {noun}" if is_a_count else ""

    if auxiliary not in AUXILIARIES:
        if match["preposition"] or kind in ("far", "long"):
            return Reading(meaning)
        return _with_to_be(meaning, amount=amount, verb=auxiliary, clause=clause)
    split = subject_and_verb(clause)
    if split is None:
        return Reading(meaning)
    subject, verb, rest = split
    start = f"{subject} {conjugated(verb, auxiliary)}"
    if match["preposition"]:
        if match["preposition"] == "For" and not rest:
            return Reading(meaning, amount and f"{start} for {amount}")
        opening = f"{match['preposition']} {amount}, " if amount else ""
        return Reading(meaning, opening and opening + start + rest)

    meaning = meaning or {"much": f"the amount of {noun}" if noun else "the amount", "far": "the distance"}.get(
        kind, ""
    )
    if _COMPARATIVE.search(noun):
        meaning = ""
    meaning = meaning and f"{meaning} that {start}{rest}"
    stranded = _STRANDED.fullmatch(rest)
    if stranded:
        start, rest = start + stranded["particle"], stranded["rest"]
    elif verb == "take" and re.match(r" (them|him|her) to ", rest):
        _, pronoun, rest = rest.split(" ", maxsplit=2)
        start, rest = f"{start} {pronoun}", f" {rest}"
    is_safe = not rest or re.match(rf" {_PLACE_OR_TIME}", rest)
    has_a_later_gap = re.search(r" (for|with|of|to|in|on|from)$", rest) or (" to " in rest and verb != "take")
    return Reading(meaning, f"{start} {amount}{rest}" if amount and is_safe and not has_a_later_gap else "")


def _amount_phrase(kind: str, noun: str, answer: str, unit: str) -> str:
    """Return the answer with the question's own noun, such as `35 pounds of grain`, or nothing if they don't suit."""
    if not noun or noun == "money":
        return answer
    if kind == "much":
        is_stuff = unit and not _COMPARATIVE.search(noun) and not re.search(r"\b(of|time)\b", noun)
        return f"{answer} of {noun}" if is_stuff and unit not in CURRENCY_SIGNS else ""
    if not unit or not answer.endswith(f" {unit}") or not re.search(rf"\b{re.escape(unit)}\b", noun):
        return ""
    return answer.removesuffix(unit) + noun


def _with_to_be(meaning: str, amount: str, verb: str, clause: str) -> Reading:
    if re.match(r"there\b", clause):
        rest = clause.removeprefix("there")
        return Reading(meaning and meaning + rest, amount and f"there {verb} {amount}{rest}")
    if re.match(r"(in|on|at|left|needed|sold|used|shared)\b", clause):
        return Reading(meaning and f"{meaning} {clause}", amount and f"{amount} {verb} {clause}")
    return Reading(meaning)


def subject_and_verb(clause: str) -> tuple[str, str, str] | None:
    """Part "the red tank hold now" at its verb, unless two words could be that, as in "the paint cost"."""
    words = clause.split()
    splits = []
    for place in range(1, len(words)):
        subject = " ".join(words[:place])
        if words[place] in VERBS and _SUBJECT.fullmatch(subject):
            splits.append((subject, words[place], "".join(f" {word}" for word in words[place + 1 :])))
    return splits[0] if len(splits) == 1 else None
