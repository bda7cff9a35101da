"""Turning a draft into a situation's story with its numbers, which can then be cast, worded and answered."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ...algebra import Solution
from ...algebra.inequalities import nearest_integer
from ...algebra.solved import SolvedEquations
from ...text.english import listed
from ..situations.matching import Fit
from ..situations.quantities import FRACTION_KINDS, SIGNED_KINDS, is_tidy, suits_its_kind
from ..situations.situation import QuantitySpec, story_from
from .drafts import Draft
from .filling import member_for
from .grammar import Setting
from .naming import NamedEquations

COMPOSED = "composed-"  # how the id of such a story starts

_MAX_SENTENCES = 7
_MAX_WORDS = 80
_NEVER_ROUNDED = ("share", "percent")
_MEASURED = ("measure", "speed")
_COST_OF_A_ROUNDED_STEP = 20  # the stated result then follows from the answer only roughly
_COST_OF_DISORDER = 1.5  # for each number that is told before one typed ahead of it
_COST_OF_A_BOUNDED_MEASURE = 12  # "how many can she buy" is the more usual question
_COST_OF_A_REPEAT = 4  # the 60s of `60 - 0.25*60` are better told as one amount than as two
_LINKS_IN_TIME = ["then", "later,", "after that,", "next,"]
_NAME = re.compile(r"(?<=[{:])\w+")
_PRONOUN = re.compile(r"\{(?P<person>who|other)(?:\.(?P<case>they|them|their))?\}")
# How a question about an amount becomes one about its limit.
_QUESTIONS_OF_LIMIT = {
    r"how many (?!more )(.+) does (\{[\w.]+\}) (.+)\?": r"what is the <extreme> number of \1 that \2 <may> \3?",
    r"for how many (.+) does (\{[\w.]+\}) (.+)\?": r"what is the <extreme> number of \1 for which \2 <may> \3?",
    r"what is the (.+)\?": r"what is the <extreme> possible \1?",
}


@dataclass(frozen=True)
class Composed:
    fit: Fit
    cost: float
    things: Mapping[str, int]


def finished(draft: Draft, setting: Setting, named: NamedEquations, equations: SolvedEquations) -> Composed | None:
    """Return the story, or None if it is too long or its answer could not be written down."""
    if setting.linked:
        record = _linked_story(draft, setting.linked, named)
    else:
        record = _story_of_one_unknown(draft, named, bound=equations.bound)
    if record is None:
        return None
    text = _with_pronouns(record["text"])
    if len(re.findall(r"[.?](?: |$)", text)) > _MAX_SENTENCES or len(text.split()) > _MAX_WORDS:
        return None

    quantities = {name: quantity for name, (_, quantity) in draft.quantities.items()}
    sizes = {name: its_sizes for name, (its_sizes, _) in draft.quantities.items()}
    rounding = ""
    extra_cost = 0
    for name in record["asks"]:
        if equations.bound:
            quantities[name] = named.unknowns[name]
        elif not _can_be_written(draft, name=name, named=named):
            if setting.linked or sizes[name].startswith(_NEVER_ROUNDED):
                return None
            if not _is_alone_on_a_side(name, named):
                if not sizes[name].startswith(_MEASURED):
                    return None
                extra_cost = _COST_OF_A_ROUNDED_STEP
            rounding = "cent" if sizes[name].startswith("money") else "hundredth"

    set_aside = _set_aside(equations, named, asked=record["asks"][0], sizes=sizes)
    if set_aside is None:
        return None

    mentioned = set(_NAME.findall(text)) | {QuantitySpec.parse(spec).cast_member for spec in sizes.values()}
    mentioned |= {QuantitySpec.parse(spec).unit for spec in sizes.values()}  # "3 red crates" names its crate
    cast = {member: role for member, role in {**setting.cast, **draft.cast}.items() if member in mentioned}
    record |= {"text": text, "cast": cast, "quantities": sizes, "rounding": rounding, "bound": equations.bound}
    unstated = quantities.keys() - named.givens.keys() - set(record["asks"])
    record["derived"] = {name: str(quantities[name].value) for name in unstated}
    situation = {"situation": setting.id, "topic": setting.topic, "equations": [], "example": ""}
    story_id = f"{COMPOSED}{setting.id}.{zlib.crc32(' '.join(draft.rules).encode()):08x}"
    fit = Fit(
        story=story_from(situation, record, story_id=story_id),
        quantities=quantities,
        typed_names={name: named.typed_names[name] for name in record["asks"]},
        set_aside=set_aside,
        has_negatives=True,
    )
    cost = setting.cost + draft.cost + _disorder(text) + _repeats(draft, named) + extra_cost
    if equations.bound and not sizes[record["asks"][0]].startswith("count"):
        cost += _COST_OF_A_BOUNDED_MEASURE
    return Composed(fit=fit, cost=cost, things=draft.things)


def _set_aside(
    equations: SolvedEquations, named: NamedEquations, asked: str, sizes: Mapping[str, str]
) -> tuple[Solution, ...] | None:
    """Return the other solutions, or None unless the story rules each out by the sign of what it asks for."""
    if len(equations.solutions) == 1:
        return ()
    others = [solution for solution in equations.solutions if solution[named.typed_names[asked]].number <= 0]
    if QuantitySpec.parse(sizes[asked]).kind in SIGNED_KINDS or len(others) != len(equations.solutions) - 1:
        return None
    return tuple(others)


def _story_of_one_unknown(draft: Draft, named: NamedEquations, bound: str) -> dict[str, Any] | None:
    if draft.question is None:
        return None
    (unknown,) = named.unknowns
    question: str | None = draft.question.text
    if bound:
        sizes, told = draft.quantities[unknown]
        boundary = named.unknowns[unknown]
        if sizes.startswith("count"):
            is_answerable = told.value == nearest_integer(boundary.value, bound)
        else:
            is_attained = told == boundary and not bound.endswith("than")
            is_answerable = is_attained and _can_be_written(draft, name=unknown, named=named)
        question = _question_of_limit(draft.question.text, bound) if is_answerable else None
    if question is None:
        return None
    return {"text": " ".join([*draft.openings, _with_links_in_time(draft.text), question]), "asks": [unknown]}


def _question_of_limit(question: str, bound: str) -> str | None:
    extreme, may = ("greatest", "can") if bound in ("at most", "less than") else ("least", "must")
    if question.endswith("at first?"):  # nobody plans what they had
        return None
    for pattern, template in _QUESTIONS_OF_LIMIT.items():
        parts = re.fullmatch(pattern, question)
        if parts:
            return parts.expand(template).replace("<extreme>", extreme).replace("<may>", may)
    return None


def _linked_story(draft: Draft, linked: Mapping[str, Any], named: NamedEquations) -> dict[str, Any] | None:
    """The question names the typed unknowns, except any whose value the text states."""
    introductions = _listing(linked.get("introduce", linked["name"]), draft.subjects)
    text = f"{linked.get('opening', '').replace('<all>', introductions)} {draft.text.strip()}".strip()
    if draft.question:  # its last sentence asks for a result
        return {"text": text, "asks": [name for name in named.unknowns if name not in draft.subjects]}

    asked = [name for name in named.unknowns if f"stated {{{member_for(name)}}}" not in draft.claims]
    if not asked:
        return None
    if len(asked) == len(draft.subjects) > 1:
        question = linked["ask_all"]
    else:
        question = linked["ask_one"] if len(asked) == 1 else linked["ask_some"]
    question = question.replace("<asked>", _listing(linked["name"], asked))
    labels = [_listing(linked["label"], [name]) for name in asked] if len(asked) > 1 and "label" in linked else []
    return {"text": f"{text} {question}", "asks": asked, "labels": labels}


def _listing(template: str, unknowns: Sequence[str]) -> str:
    return listed([template.replace("{x", "{" + member_for(name)) for name in unknowns])


def _can_be_written(draft: Draft, name: str, named: NamedEquations) -> bool:
    sizes, quantity = draft.quantities[name]
    kind = QuantitySpec.parse(sizes).kind
    has_fractions = any(given.form.denominator for given in named.givens.values())
    in_fractions = kind in FRACTION_KINDS or (has_fractions and kind != "percent")
    return suits_its_kind(kind, quantity.value) and is_tidy(quantity, in_fractions=in_fractions)


def _is_alone_on_a_side(name: str, named: NamedEquations) -> bool:
    (equation,) = named.equations
    return name in (getattr(equation.left, "name", None), getattr(equation.right, "name", None))


def _with_links_in_time(text: str) -> str:
    """Say in which order the events happen. One in the second sentence needs no such word."""
    first, stop, rest = text.partition(". ")
    text = first + stop + rest.lstrip().removeprefix("<then> ")
    for link in _LINKS_IN_TIME:
        text = text.replace("<then>", link, 1)
    return text.replace("<then> ", "then ")


def _with_pronouns(text: str) -> str:
    """Use a pronoun only for the person who was named last, so that it can't be taken for anyone else."""
    last_named = ""

    def mention(field: re.Match[str]) -> str:
        nonlocal last_named
        if field["case"] and field["person"] == last_named:
            return field[0]
        last_named = field["person"]
        return f"{{{last_named}}}'s" if field["case"] == "their" else f"{{{last_named}}}"

    return _PRONOUN.sub(mention, text)


def _disorder(text: str) -> float:
    places = [int(place) for place in re.findall(r"\{n([0-9]+)", text)]
    swaps = sum(later < earlier for earlier, later in pairwise(places))
    return _COST_OF_DISORDER * swaps


def _repeats(draft: Draft, named: NamedEquations) -> float:
    stated = [quantity.value for name, (_, quantity) in draft.quantities.items() if name in named.givens]
    return _COST_OF_A_REPEAT * (len(stated) - len(set(stated)))
