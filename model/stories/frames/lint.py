"""What can be checked of a frame without understanding its words."""

import re
from collections.abc import Iterator

from ...algebra import System, parse
from ...algebra.arithmetic import evaluate
from ...algebra.solving import solve
from ...common.errors import UserError
from ...text.tokens import tokenize
from ..story import Story
from .drawing import expand
from .frame import Frame, slot_names

_MAX_TOKENS = 80
_STORIES_CHECKED = 6
_MARKUP = re.compile(r"[{}\[\]|]")
_FINAL_QUESTION = re.compile(
    r"\?$"  # "How many are left?"
    r"|\. (Find|Work out|Calculate|Determine) ([^.]|\.[0-9])*\.$"  # ". Find the price of 2.5 kg."
)


def faults(frame: Frame) -> list[str]:
    """Return what is wrong with a few of the frame's stories, each fault once."""
    messages: list[str] = []
    try:
        stories = expand(frame, count=_STORIES_CHECKED, seed=0)
        solve(parse(stories[0].equations))
        for story in stories:
            messages.extend(_story_faults(story))
    except UserError as error:
        return [str(error)]
    except KeyError as error:
        return [f"{error} is not defined"]
    return list(dict.fromkeys(messages))


def _story_faults(story: Story) -> Iterator[str]:
    system = parse(story.equations)
    text = story.text
    asked = set(story.asks)

    unmatched = sorted(slot_names(story.template) ^ slot_names(story.pattern))
    if unmatched:
        yield f"the text and the equations must hold the same slots, but differ in {', '.join(unmatched)}"
    if set(system.unknowns) != set(story.meanings) or not asked.issubset(story.meanings) or not asked:
        yield "`unknowns` must name the equations' unknowns, and `asks` some of them"
    elif not _is_satisfied(system, story):
        yield "the numbers do not satisfy the equations"
    if not asked.issubset(story.units):
        yield "`units` must have an entry for all that is asked"
    if not {*story.conditions.whole, *story.conditions.signed}.issubset(story.numbers):
        yield "`whole` and `signed` may hold only names from `numbers`"

    if _MARKUP.search(text):
        yield f"a bracket or a brace is left in the text: {text}"
    if not _FINAL_QUESTION.search(text):
        yield "the text must end with its question"
    if len(tokenize(text)) > _MAX_TOKENS:
        yield f"the text has more than {_MAX_TOKENS} tokens"


def _is_satisfied(system: System, story: Story) -> bool:
    for equation in system.equations:
        if evaluate(equation.left, story.numbers) != evaluate(equation.right, story.numbers):
            return False
    return True
