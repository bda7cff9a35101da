"""Composing a story for given equations, in one of the scenes of data/starter/scenes. See docs/stories.md."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from model.common.errors import UserError
from model.stories.story import Story
from model.stories.task import Task
from pipeline.synthesis.stories.chains import tell_chain
from pipeline.synthesis.stories.choices import Choices
from pipeline.synthesis.stories.frames import FOLDER, WORD_LISTS, read_yaml
from pipeline.synthesis.stories.groups import tell_groups
from pipeline.synthesis.stories.telling import Scene, Telling, Unfit

_FAMILIES = {"chains": tell_chain, "groups": tell_groups}


def load_scenes(folder: Path = FOLDER) -> list[Scene]:
    """A scene takes over the sentences, words and ranges of the entry that it is `like`. Entries without a topic
    exist only for that."""
    word_lists, scenes = read_yaml(folder / WORD_LISTS), []
    for family in _FAMILIES:
        path = folder / "scenes" / f"{family}.yaml"
        entries: dict[str, dict[str, Any]] = {}
        try:
            for entry in read_yaml(path):
                base = entries[entry.pop("like")] if "like" in entry else {}
                parts = {key: base.get(key, {}) | entry.get(key, {}) for key in ("say", "words", "ranges")}
                entries[entry["id"]] = parts
                if "topic" in entry:
                    words = {name: word_lists[it] if isinstance(it, str) else it for name, it in parts["words"].items()}
                    scenes.append(Scene(**entry | parts | {"words": words, "family": family}))
        except (KeyError, TypeError, AttributeError) as error:
            raise UserError(f"{path} is not a list of scenes: {error!r}") from None
    return scenes


def compose(task: Task, scene: Scene, choices: Choices) -> Story | None:
    """None when the scene can't tell these equations, or these numbers would make no sense in it."""
    try:
        story = _FAMILIES[scene.family](Telling(task, scene, choices))
    except Unfit:
        return None
    return story if story.conditions.misfit(story.numbers) == 0 else None


def in_random_order(scenes: Sequence[Scene], rng: random.Random) -> list[Scene]:
    """A scene's chance of coming first is in proportion to its weight."""
    return sorted(scenes, key=lambda scene: rng.expovariate(scene.weight))
