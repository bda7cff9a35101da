"""Check story frames, and print what they write: `python -m pipeline.stories.lint FILE...`."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from model.algebra import System, parse
from model.algebra.arithmetic import evaluate
from model.algebra.solving import solve
from model.common.errors import UserError
from model.stories.story import Story
from model.text.tokens import tokenize
from pipeline.corpora.starter import expand
from pipeline.synthesis.stories.frames import FOLDER, WORD_LISTS, Frame, read_frames, read_yaml, slot_names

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


def _print_stories(frame: Frame, count: int) -> None:
    for story in expand(frame, count=count, seed=1):
        answers = []
        for name in story.asks:
            answers.append(f"{name} = {story.numbers[name]} {story.units[name]}")
        print(f"{frame.id}: {story.text}")
        print(f"    {story.equations}  ->  {', '.join(answers)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.stories.lint", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N stories of each frame")
    arguments = parser.parse_args()

    shared_lists = read_yaml(FOLDER / WORD_LISTS)
    frames = []
    for path in arguments.files:
        if path.name != WORD_LISTS:
            frames.extend(read_frames(path, shared_lists))

    faulty_count = 0
    for frame in frames:
        messages = faults(frame)
        for message in messages:
            print(f"FAULT {frame.id}: {message}")
        if messages:
            faulty_count += 1
        else:
            _print_stories(frame, arguments.show)
    print(f"{len(frames)} frames, {faulty_count} with faults")
    sys.exit(1 if faulty_count else 0)
