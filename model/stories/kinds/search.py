"""Composing stories for equations, and telling them in the themes that have things of their sizes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from ...algebra import EquationError
from ...algebra.expressions import Number, Unknown
from ...algebra.inequalities import nearest_integer
from ...algebra.solved import SolvedEquations
from ..situations.quantities import Quantity
from ..situations.search import Candidate, SituationSearch, Telling
from ..situations.situation import SituationStory
from ..situations.themes import NO_THEME, Theme, all_themes
from .composer import Composer
from .drafts import Draft, cheapest
from .filling import Values
from .finishing import Composed, finished
from .grammar import Setting, all_settings
from .linking import linked_drafts
from .naming import NamedEquations, named_readings
from .rearranging import as_one_story, with_definitions_used
from .refitting import rearrangements
from .sizes import can_be_cast
from .trees import names_in

_FEWEST_LEAVES = 3  # `x = 5` is no problem
_MAX_LEAVES = 24
_MAX_EQUATIONS = 5
_MAX_STORIES = 12
_WORDS_OF_SLACK = 10  # how much longer than the shortest a story may be
_WORDS_PER_RANK = 6  # a story that is this much longer is as unwelcome as a theme that is already on the sheet


def composed_tellings(search: SituationSearch, topic: str | None = None, like: str = "") -> Iterator[Telling]:
    """Yield tellings for the search's equations. Nothing is composed until the first is wanted."""
    stories = composed_stories(search.equations)
    if like:
        stories = [story for story in stories if story.fit.story.id == like.partition("@")[0]]
    while stories:
        shortest = [story for story in stories[:_MAX_STORIES] if story.cost <= stories[0].cost + _WORDS_OF_SLACK]
        candidates = []
        for story in shortest:
            noise = (story.cost - stories[0].cost) / _WORDS_PER_RANK + search.rng.random()
            for theme in _themes_for(story):
                candidates.append(Candidate(fits=[story.fit], theme=theme, noise=noise + search.rng.random() / 2))
        tellings = search.tellings_of(candidates, topic=topic, like=like)
        first = next(tellings, None)
        if first:
            yield first
            yield from tellings
            return
        stories = stories[len(shortest) :]


def refitted_tellings(
    search: SituationSearch, stories: Sequence[SituationStory], topic: str | None = None, like: str = ""
) -> Iterator[Telling]:
    """Yield those of the written stories that fit the search's equations only after a rearrangement."""
    if not _is_small(search.equations):
        return
    candidates = []
    story_ids = {candidate.fits[0].story.id for candidate in search.candidates(search.equations, stories)}
    for rearranged in rearrangements(search.equations):
        found = [one for one in search.candidates(rearranged, stories) if one.fits[0].story.id not in story_ids]
        story_ids.update(candidate.fits[0].story.id for candidate in found)
        candidates += found
    yield from search.tellings_of(candidates, topic=topic, like=like)


def composed_stories(equations: SolvedEquations) -> list[Composed]:
    """Return the stories that the settings have for the equations, the shortest first."""
    if not _is_within_reach(equations):
        return []
    stories: dict[str, Composed] = {}
    for reading in named_readings(equations):
        for setting in all_settings():
            try:
                named, drafts = _drafts(setting, reading, bound=equations.bound)
            except EquationError:  # a division by zero or a root on the way
                continue
            for draft in drafts:
                story = finished(draft, setting=setting, named=named, equations=equations)
                if story and _themes_for(story):
                    stories.setdefault(story.fit.story.id, story)
    return sorted(stories.values(), key=lambda story: story.cost)


def _is_small(equations: SolvedEquations) -> bool:
    leaves = [node for node in equations.typed.nodes() if isinstance(node, Number | Unknown)]
    is_short = len(leaves) <= _MAX_LEAVES and len(equations.typed.equations) <= _MAX_EQUATIONS
    return is_short and bool(equations.solutions)


def _is_within_reach(equations: SolvedEquations) -> bool:
    """Tell whether the equations are small, with rational solutions."""
    values = [value for solution in equations.solutions for value in solution.values()]
    return _is_small(equations) and all(value.is_rational for value in values)


def _drafts(setting: Setting, named: NamedEquations, bound: str) -> tuple[NamedEquations, list[Draft]]:
    """Return the equations as the setting reads them, and its drafts."""
    if setting.linked:
        is_a_problem = sum(len(names_in(equation)) for equation in named.equations) >= _FEWEST_LEAVES
        return named, [] if bound or not is_a_problem else linked_drafts(setting, named)
    named = with_definitions_used(named)
    if len(named.equations) != 1 or len(named.unknowns) != 1 or len(names_in(named.equations[0])) < _FEWEST_LEAVES:
        return named, []

    drafts = []
    for values in _values_to_try(named, bound):
        composer = Composer(setting, values, bound=bound)
        for reading in as_one_story(named.equations[0]):
            drafts += composer.drafts(reading)
            if composer.drafts(reading):  # a further rearrangement would only be less like what was typed
                break
    return named, cheapest(drafts)


def _values_to_try(named: NamedEquations, bound: str) -> list[Values]:
    ((name, answer),) = named.unknowns.items()
    if bound:  # the story has to make sense for the count that answers it
        numbers: list[Fraction] = list(dict.fromkeys([nearest_integer(answer.value, bound), answer.value]))
        return [Values(givens=named.givens, unknowns={name: Quantity(number)}) for number in numbers]
    (equation,) = named.equations
    is_direct = Unknown(name) in (equation.left, equation.right) and names_in(equation).count(name) == 1
    may_be_rounded = answer.value if is_direct and answer.value > 0 else None
    values = Values(givens=named.givens, unknowns=named.unknowns)
    return [replace(values, may_be_rounded=may_be_rounded)]


def _themes_for(story: Composed) -> list[Theme]:
    roles = {}
    for member, role in story.fit.story.cast.items():
        if isinstance(role, str) and role != "person":
            roles[member] = role
    if not roles:
        return [NO_THEME]
    return [theme for theme in all_themes() if can_be_cast(theme, roles=roles, things=story.things)]
