"""Check story frames, and print what they write: `python -m pipeline.stories.lint FILE...`."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from model.algebra import parse
from model.algebra.arithmetic import evaluate
from model.algebra.solving import solve
from model.common.errors import UserError
from model.stories.story import Story
from model.stories.templates import SLOT
from model.text.tokens import tokenize
from pipeline.corpora.starter import expand
from pipeline.synthesis.stories.frames import FOLDER, WORD_LISTS, Frame, read_frames, read_yaml

MAX_TOKENS = 80
_STORIES = 6


def faults(frame: Frame) -> list[str]:
    try:
        stories = expand(frame, _STORIES, seed=0)
        solve(parse(stories[0].equations))
        found = [fault for story in stories for fault in _faults_of(story)]
    except UserError as error:
        return [str(error)]
    except KeyError as error:
        return [f"{error} is not defined"]
    return list(dict.fromkeys(found))


def _faults_of(story: Story) -> Iterator[str]:
    system, text = parse(story.equations), story.text
    said, used = ({name for name, _ in SLOT.findall(where)} for where in (story.template, story.pattern))
    if said != used:
        yield f"the text and the equations must hold the same slots, but differ in {', '.join(sorted(said ^ used))}"
    if set(system.unknowns) != set(story.meanings) or not set(story.asks) <= set(story.meanings) or not story.asks:
        yield "`unknowns` must name the equations' unknowns, and `asks` some of them"
    elif any(evaluate(it.left, story.numbers) != evaluate(it.right, story.numbers) for it in system.equations):
        yield "the numbers do not satisfy the equations"
    if not set(story.asks) <= set(story.units):
        yield "`units` must have an entry for all that is asked"
    if not {*story.conditions.whole, *story.conditions.signed} <= set(story.numbers):
        yield "`whole` and `signed` may hold only names from `numbers`"
    if re.search(r"[{}\[\]|]", text):
        yield f"a bracket or a brace is left in the text: {text}"
    if not re.search(r"\?$|\. (Find|Work out|Calculate|Determine) ([^.]|\.[0-9])*\.$", text):
        yield "the text must end with its question"
    if len(tokenize(text)) > MAX_TOKENS:
        yield f"the text has more than {MAX_TOKENS} tokens"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.stories.lint", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N stories of each frame")
    arguments = parser.parse_args()
    word_lists = read_yaml(FOLDER / WORD_LISTS)
    frames = [frame for path in arguments.files if path.name != WORD_LISTS for frame in read_frames(path, word_lists)]
    faulty = 0
    for frame in frames:
        found = faults(frame)
        faulty += bool(found)
        for fault in found:
            print(f"FAULT {frame.id}: {fault}")
        for story in [] if found else expand(frame, arguments.show, seed=1):
            answer = ", ".join(f"{name} = {story.numbers[name]} {story.units[name]}" for name in story.asks)
            print(f"{frame.id}: {story.text}\n    {story.equations}  ->  {answer}")
    print(f"{len(frames)} frames, {faulty} with faults")
    sys.exit(bool(faulty))
