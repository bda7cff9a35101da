"""Check the library's situations, and print each story told for its own example. See docs/situations.md."""

import argparse
import random
from collections.abc import Iterator
from itertools import islice

from model.algebra import EquationError
from model.api import solve_equations
from model.common.errors import UserError
from model.problem import Problem
from model.stories.audience import Audience
from model.stories.conditions import formula
from model.stories.keys import units_tell_apart
from model.stories.situations.casting import choose_cast
from model.stories.situations.matching import Matcher
from model.stories.situations.patterns import parse_pattern
from model.stories.situations.search import SituationSearch
from model.stories.situations.situation import ANY_BOUND, KINDS, SituationStory, stories_by_id
from model.stories.situations.themes import all_themes, parse_range
from model.stories.situations.wording import FIELD, Wording
from model.systems.plus.situation_problems import told_problem
from model.text.readback import find_mismatch
from pipeline.common.stage import run

_BOUNDS = ("", "at most", "at least", "less than", "more than", ANY_BOUND)


def faults_of(story: SituationStory) -> Iterator[str]:
    """Yield what is wrong with a story. Whether its words say what its pattern says needs a reader."""
    for name, spec in story.quantities.items():
        if spec.kind not in KINDS:
            yield f"{name} has the unknown kind {spec.kind!r}"
    if story.bound not in _BOUNDS:
        yield f"the bound must be one of {', '.join(_BOUNDS[1:])}"
    stated = {field["path"] for field in FIELD.finditer(story.text) if field["form"] != "letter"}
    for name in stated & {*story.unknowns, *story.derived}:
        if name in story.derived and story.quantities[name].kind == "percent":
            stated |= formula(story.derived[name])[1]  # "6% tax" tells the 1.06 of 1.06x
        else:
            yield f"the text gives away {name}"
    for name in _numerals_that_start_sentences(story):
        yield f"a sentence starts with {name}, which can't always be written as a word"
    for pattern in story.patterns:
        system, slots = parse_pattern(pattern, story.unknowns)
        if set(system.unknowns) != set(story.unknowns):
            yield f"{pattern} lacks one of the unknowns"
        for name in set(slots.values()) - stated:
            yield f"the text does not state {name}"
    try:
        problems = examples_of(story, count=1)
    except (EquationError, KeyError, IndexError, ValueError) as error:
        yield f"telling the example raised {error!r}"
        return
    if not problems:
        yield f"the example gets no story: {_why_not(story)}"
    elif not story.labels and not units_tell_apart([amount.unit for amount in problems[0].amounts]):
        yield "its values need labels"


def _numerals_that_start_sentences(story: SituationStory) -> Iterator[str]:
    """Only a count below 100 is spelled out there."""
    for field in FIELD.finditer(story.text):
        spec = story.quantities.get(field["path"])
        before = story.text[: field.start()]
        if spec is None or spec.kind == "pi" or not (before == "" or before.endswith((". ", "? "))):
            continue
        if spec.kind != "count" or ".." not in spec.sizes or parse_range(spec.sizes)[1] >= 100:
            yield field["path"]


def examples_of(story: SituationStory, count: int, seed: int = 0) -> list[Problem]:
    equations = solve_equations(story.example)
    search = SituationSearch(equations, audience=Audience(), used=(), rng=random.Random(f"{story.id} {seed}"))
    return [told_problem(telling, equations) for telling in islice(search.tellings(stories=[story]), count)]


def _why_not(story: SituationStory) -> str:
    equations = solve_equations(story.example)
    fits = list(Matcher(equations).fits(story))
    if not fits:
        return "it does not fit the pattern, the kinds or the requirements"
    rng = random.Random(0)
    for theme in all_themes():
        for fit in fits:
            cast = choose_cast(fit, theme, names=(), metric=False, rng=rng)
            if cast:
                return str(find_mismatch(Wording(fit, cast, currency="$").text(rng), equations.typed))
    return "no theme has things of these sizes"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.tools.situations", description=__doc__)
    parser.add_argument("prefixes", nargs="*", metavar="ID", help="only the stories whose ids start so")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print each story in N themes")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    prefixes = tuple(arguments.prefixes or [""])
    stories = [story for story in stories_by_id().values() if story.id.startswith(prefixes)]
    faulty = 0
    for story in stories:
        faults = list(faults_of(story))
        faulty += bool(faults)
        for fault in faults:
            print(f"FAULT {story.id}: {fault}")
        if not faults:
            for problem in examples_of(story, count=arguments.show, seed=arguments.seed):
                print(f"{problem.instance} | {story.example} | {problem.text} => {problem.answer}")
    if faulty:
        raise UserError(f"{faulty} of {len(stories)} stories have faults")


if __name__ == "__main__":
    run(main)
