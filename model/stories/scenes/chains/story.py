"""A whole story of the family `chains`: the events of one side, how they end, and the question."""

from ....algebra.expressions import Expression, Unknown
from ...story import Story
from ..telling import Telling, Unfit
from .chain import Chain
from .events import tell_events


def tell_chain(telling: Telling) -> Story:
    """Return a story in which one side of the only equation happens step by step, or raise Unfit."""
    if len(telling.equations) != 1 or telling.task.number_kind == "roots":
        raise Unfit
    (equation,) = telling.equations
    (name,) = telling.task.unknowns
    chain = Chain(telling, Unknown(name))

    def plainness(side: Expression) -> tuple[bool, bool]:
        return chain.is_plain(side), telling.is_slot(side)

    # The side with more going on is told; the other is its outcome, or a second run of events.
    eventful_side, other_side = sorted((equation.left, equation.right), key=plainness)
    if chain.is_plain(eventful_side):
        raise Unfit
    tell_events(chain, eventful_side, may_be_timed=True)
    _tell_ending(chain, other_side)
    return _finish(chain)


def _tell_ending(chain: Chain, side: Expression) -> None:
    """Say that the events so far come to this side. When the unknown is a time, the question says so instead."""
    telling = chain.telling
    if telling.is_unknown(side) and chain.role is None:
        chain.cast_unknown(role="end", quantity="amount")
    elif telling.is_unknown(side) and chain.role == "start":
        chain.say("end_as_start")
    elif chain.is_plain(side) and not telling.is_unknown(side):
        chain.fields["END"] = chain.mention_amount(side, "amount")
        if chain.role != "time":
            chain.say("end")
    else:
        # A second person goes through this side's events, and the two end level.
        chain.fields["one"] = telling.words["pal"]
        chain.fields["first"] = telling.words["who"]
        tell_events(chain, side, may_be_timed=True)
        if chain.role != "time":
            chain.say("end_level")


def _finish(chain: Chain) -> Story:
    """Ask for the unknown in the role that it played, and return the story."""
    telling = chain.telling
    if chain.role != "time":
        telling.say(f"ask_{chain.role}", **chain.question_fields)
    elif "END" in chain.fields:
        chain.say("ask_time")
    else:
        chain.say("ask_time_level")
    question = telling.sentences[-1]

    unit_key = f"unit_{chain.role}"
    if not telling.can_say(unit_key):
        unit_key = "unit"
    unit = telling.phrase(unit_key, **chain.question_fields)

    name = chain.unknown.name
    return telling.story(asks=[name], units={name: unit}, meanings={name: f"the answer to: {question}"})
