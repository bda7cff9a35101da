"""Composing a story for given equations, in one of the library's scenes. See docs/stories.md."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ...common.errors import UserError
from ..frames.choices import Choices
from ..frames.frame import FOLDER, WORD_LISTS, read_yaml
from ..frames.words import WordLists, resolve_word_lists
from ..story import Story
from ..task import Task
from .chains.story import tell_chain
from .groups.story import tell_groups
from .telling import Scene, Telling, Unfit

_FAMILIES = {"chains": tell_chain, "groups": tell_groups}
_INHERITED_KEYS = ("say", "words", "ranges")


def compose(task: Task, scene: Scene, choices: Choices) -> Story | None:
    """Return a story, or None when the scene can't tell these equations or their numbers make no sense in it."""
    tell = _FAMILIES[scene.family]
    try:
        story = tell(Telling(task=task, scene=scene, choices=choices))
    except Unfit:
        return None
    if story.conditions.misfit(story.numbers) != 0:
        return None
    return story


def in_random_order(scenes: Sequence[Scene], rng: random.Random) -> list[Scene]:
    """Return the scenes shuffled, so that a scene's chance of coming first is in proportion to its weight."""
    return sorted(scenes, key=lambda scene: rng.expovariate(scene.weight))


@cache
def load_scenes() -> list[Scene]:
    """Return the scenes of every family. Each family has one file."""
    shared_lists = read_yaml(FOLDER / WORD_LISTS)
    scenes = []
    for family in _FAMILIES:
        path = FOLDER.parent / "scenes" / f"{family}.yaml"
        try:
            scenes.extend(_read_scenes(path, family=family, shared_lists=shared_lists))
        except (KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is not a list of scenes: {error!r}") from None
    return scenes


def _read_scenes(path: Path, family: str, shared_lists: WordLists) -> list[Scene]:
    """Return the scenes of one file.

    An entry inherits the sentences, words and ranges of the earlier one that it is `like`. An entry without a topic
    is no scene, and exists only to be inherited from.
    """
    scenes = []
    entries_by_id: dict[str, dict[str, Any]] = {}
    for entry in read_yaml(path):
        parent: dict[str, Any] = {}
        if "like" in entry:
            parent = entries_by_id[entry.pop("like")]
        for key in _INHERITED_KEYS:
            entry[key] = parent.get(key, {}) | entry.get(key, {})
        entries_by_id[entry["id"]] = entry

        if "topic" in entry:
            words = resolve_word_lists(entry["words"], shared_lists)
            fields = entry | {"words": words, "family": family}
            scenes.append(Scene(**fields))
    return scenes
