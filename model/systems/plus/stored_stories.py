"""Stored stories with the new numbers in them, which are right by construction."""

from dataclasses import replace

from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import numbers_with_forms
from ...problem import Problem
from ...stories.adapting import for_audience, with_names
from ...stories.audience import ANYONE, Audience
from ...stories.forms import equivalent_systems, finished_text, in_typed_forms
from ...stories.index import Match, StoryIndex
from ...stories.keys import units_tell_apart
from ...stories.story import Story
from ...stories.task import Task
from ...text.number_words import ORDINALS
from ...text.readback import find_mismatch
from ..answers import unchecked_problem, with_asked_values


def fitting_stories(story_index: StoryIndex, equations: SolvedEquations, task: Task) -> list[Match]:
    """Return the stories that take the equations' numbers, each in the form in which it was typed."""
    if not numbers_with_forms(equations.typed):
        return story_index.exact(task)

    def keeps_the_forms(match: Match) -> bool:
        story = in_typed_forms(match.renumbered(), equations.typed)
        return story is not None and find_mismatch(finished_text(story), equations.typed) is None

    matches = []
    for system in equivalent_systems(equations):
        equivalent_task = Task.of(system, equations.solutions)
        if equivalent_task:
            matches += story_index.exact(equivalent_task, accepts=keeps_the_forms)
    return matches


def renumbered_problem(match: Match, equations: SolvedEquations, audience: Audience = ANYONE) -> Problem | None:
    """Return the story with the new numbers, or None if it can't take them or suit the audience."""
    story = in_typed_forms(match.renumbered(), equations.typed)
    story = story and for_audience(story, audience, typed=equations.typed)
    if story is None:
        return None
    story = with_names(story, audience.names)
    return story_problem(story, equations, text=finished_text(story), instance=match.entry.id)


def story_problem(story: Story, equations: SolvedEquations, text: str, instance: str) -> Problem | None:
    """Return a telling of the story, with the story's own answer, unless that can't label its values."""
    units = [story.units.get(name, "") for name in story.asks]
    meanings = usable_meanings(story, story.asks)
    if not meanings and not units_tell_apart(units):
        return None
    problem = unchecked_problem(text=text, equations=equations, method="renumbered", instance=instance)
    return with_asked_values(
        replace(problem, checked=True, topic=story.topic),
        equations=equations,
        values=[story.numbers[name] for name in story.asks],
        units=units,
        meanings=meanings,
    )


def usable_meanings(story: Story, unknowns: list[str]) -> list[str]:
    """Return what each unknown stands for, or nothing if that relies on an order which the text doesn't state."""
    meanings = [story.meanings.get(name, "") for name in unknowns]
    for word in " ".join(meanings).split():
        if word in ORDINALS and word not in story.template:
            return []
    return meanings
