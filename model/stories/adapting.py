"""Adapting a finished story, from a frame or a scene, to a class's names, money and units."""

import random
import re
from functools import cache

from ..algebra import System
from ..algebra.typed_numbers import numbers_with_forms
from ..algebra.units import METRIC_COUNTERPARTS, UNITS, US_COUNTERPARTS, exponents_of
from .audience import Audience
from .forms import in_currency, in_unit, names_of, reworded
from .frames.frame import FOLDER, word_lists_for
from .story import Story

_PRONOUN = re.compile(r"\b(he|him|his|himself|she|her|hers|herself)\b", re.IGNORECASE)


def for_audience(story: Story, audience: Audience, typed: System) -> Story | None:
    """Return the story in the audience's currency and units, or None if it can't take them. Typed ones go first."""
    forms = [number.form for number in numbers_with_forms(typed)]
    adapted: Story | None = story
    if audience.currency not in (None, "$") and not any(form.currency for form in forms):
        adapted = in_currency(story, str(audience.currency))
    if adapted and audience.units and not any(exponents_of(form.unit) for form in forms):
        adapted = _in_system_of_units(adapted, metric=audience.units == "metric")
    return adapted


def _in_system_of_units(story: Story, metric: bool) -> Story | None:
    if metric and "mph" in story.template:
        return None
    adapted: Story | None = story
    counterparts = METRIC_COUNTERPARTS if metric else US_COUNTERPARTS
    for symbol, counterpart in counterparts.items():
        if re.search(names_of(UNITS[symbol]), story.template):
            if re.search(names_of(UNITS[counterpart]), story.template):
                return None  # it converts between the two
            adapted = adapted and in_unit(adapted, UNITS[counterpart])
    return adapted


def with_names(story: Story, names: tuple[str, ...]) -> Story:
    """Put the pupils' names in place of the story's. A story with a pronoun keeps its own, since none is guessed."""
    if not names or _PRONOUN.search(story.template):
        return story
    old_names = list(dict.fromkeys(_stock_names().findall(story.template)))
    if len(old_names) > len(names):
        return story
    new_names = dict(zip(old_names, random.Random(story.text).sample(names, len(old_names)), strict=True))
    return reworded(story, lambda text: _stock_names().sub(lambda name: new_names.get(name[0], name[0]), text))


@cache
def _stock_names() -> re.Pattern[str]:
    names = [person["name"] for person in word_lists_for(FOLDER)["people"]]
    return re.compile(rf"\b(?:{'|'.join(names)})\b")
