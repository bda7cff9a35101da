"""Problems from the library's situations, and then from composed ones. Both are right by construction."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ...algebra.expressions import System, decimal_text
from ...algebra.solved import SolvedEquations
from ...problem import Problem
from ...stories.keys import key_text
from ...stories.kinds.finishing import COMPOSED
from ...stories.kinds.search import composed_tellings, refitted_tellings
from ...stories.situations.answering import Asked
from ...stories.situations.formulas import FORMULA, formula_tellings
from ...stories.situations.search import SituationSearch, Telling
from ...stories.situations.situation import all_stories, stories_by_id
from ..amounts import story_amounts
from ..answers import unchecked_problem
from ..base import GenerationOptions


def situation_problems(equations: SolvedEquations, options: GenerationOptions) -> Iterator[Problem]:
    search = SituationSearch(equations, audience=options.audience, used=options.used, rng=random.Random(options.seed))
    like = (options.like.instance if options.like else None) or ""
    stories = all_stories()
    if like:
        story = stories_by_id().get(like.partition("@")[0])
        stories = [story] if story else []
    tellings: Iterator[Telling] = chain(
        search.tellings(topic=options.topic, like=like, stories=stories),
        refitted_tellings(search, stories=stories, topic=options.topic, like=like),
    )
    if not like or like.startswith(COMPOSED):
        tellings = chain(tellings, composed_tellings(search, topic=options.topic, like=like))
    if like.startswith(FORMULA):
        tellings = formula_tellings(search, topic=options.topic, like=like)
    for telling in tellings:
        yield told_problem(telling, equations)


def formula_problems(equations: SolvedEquations, options: GenerationOptions) -> Iterator[Problem]:
    search = SituationSearch(equations, audience=options.audience, used=options.used, rng=random.Random(options.seed))
    for telling in formula_tellings(search, topic=options.topic, like=""):
        yield told_problem(telling, equations)


def chosen_story_problems(equations: SolvedEquations, options: GenerationOptions) -> Iterator[Problem]:
    """Yield problems from `options.stories` alone. Here the topic is a demand, and no telling is repeated."""
    search = SituationSearch(equations, audience=options.audience, used=options.used, rng=random.Random(options.seed))
    stories = [stories_by_id()[story_id] for story_id in options.stories]
    for telling in search.tellings_in_order(stories, topic=options.topic):
        yield told_problem(telling, equations)


def is_situation(problem: Problem) -> bool:
    return "@" in (problem.instance or "")


def told_problem(telling: Telling, equations: SolvedEquations) -> Problem:
    asked = telling.answer.asked
    values = [one.value for one in asked]
    units = [one.unit for one in asked]
    labels = [one.label for one in asked if one.label]
    amounts = story_amounts(values, units, labels)
    typed = equations.typed
    as_fractions = asked[0].is_a_fraction
    if telling.answer.prefix == "about ":
        typed = System(())  # a rounded value is a decimal, whatever forms were typed
        as_fractions = False
    answer = key_text(values=values, units=units, labels=labels, typed=typed, as_fractions=as_fractions)
    if asked[0].exact_text:
        answer = _in_terms_of_pi(asked[0])
        amounts = (replace(amounts[0], value=asked[0].exact_text),)
    answer = telling.answer.prefix + answer
    if telling.answer.remark:
        answer += f" ({telling.answer.remark})"

    problem = unchecked_problem(text=telling.text, equations=equations, method="renumbered", instance=telling.id)
    return replace(problem, answer=answer, amounts=amounts, checked=True, topic=telling.topic)


def _in_terms_of_pi(asked: Asked) -> str:
    exact = (asked.exact_text or "").replace("*pi", "π").replace("pi", "π")
    if " - " in exact or " + " in exact:
        exact = f"({exact})"
    return f"{exact} {asked.unit} (about {decimal_text(round(asked.value, 2))})"
