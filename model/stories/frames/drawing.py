"""Drawing many stories from one frame, and learning from them which numbers it is meant for."""

import random
from collections.abc import Sequence
from dataclasses import replace

from ...common.errors import UserError
from ..conditions import Conditions
from ..story import Story
from ..templates import SLOT
from .choices import Choices
from .frame import DRAWS_PER_STORY, Frame

_MOST_MISSES_IN_A_ROW = 10

# How a number's usual range is taken from a frame's draws.
_MIN_DRAWS_WITH_SAME_UNITS = 15
_LOW_END_MARGIN = 0.7
_MIN_HIGH_END = 1e-6  # a size is divided by the high end


def expand(frame: Frame, count: int, seed: int) -> list[Story]:
    """Return up to `count` different stories. Each frame has its own generator, so adding a frame changes no other."""
    rng = random.Random(f"{seed} {frame.id}")
    stories_by_text: dict[str, Story] = {}
    misses_in_a_row = 0
    while len(stories_by_text) < count and misses_in_a_row < _MOST_MISSES_IN_A_ROW:
        story = frame.tell(Choices(rng))
        if story is None or story.text in stories_by_text:
            misses_in_a_row += 1
        else:
            stories_by_text[story.text] = story
            misses_in_a_row = 0
    if count > 0 and not stories_by_text:
        draws = _MOST_MISSES_IN_A_ROW * DRAWS_PER_STORY
        raise UserError(f"frame {frame.id}: no numbers met its conditions in {draws} draws")
    return list(stories_by_text.values())


def observed_conditions(story: Story, draws: Sequence[Story]) -> Conditions:
    """Return the story's conditions, with which numbers are whole in all its frame's draws and how large they get."""
    # Words can change what is believable, as "ants" and "miles" do, so draws with the same units are preferred.
    same_units = [draw for draw in draws if draw.units == story.units]
    if len(same_units) >= _MIN_DRAWS_WITH_SAME_UNITS:
        draws = same_units

    names = {name for name, _ in SLOT.findall(story.pattern)}
    names.update(story.meanings)

    whole = set(story.conditions.whole)
    usual = {}
    for name in sorted(names):
        sizes = [abs(draw.numbers[name]) for draw in draws]
        if name not in story.conditions.money and all(size.denominator == 1 for size in sizes):
            whole.add(name)
        low = float(min(sizes)) * _LOW_END_MARGIN
        high = max(float(max(sizes)), _MIN_HIGH_END)
        usual[name] = [low, high]
    return replace(story.conditions, whole=sorted(whole), usual=usual)
