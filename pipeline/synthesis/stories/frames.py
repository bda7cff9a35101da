"""Story frames: a text with slots, its equations, and the conditions on its numbers. See docs/stories.md."""

import random
import re
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from model.algebra.arithmetic import evaluate
from model.algebra.errors import EquationError
from model.common.errors import UserError
from model.stories.conditions import Conditions, formula, is_printable
from model.stories.story import Story
from model.stories.templates import SLOT
from pipeline.synthesis.stories.choices import WORD, Choices

FOLDER = Path("data/starter")
WORD_LISTS = "words.yaml"
DRAWS_PER_STORY = 300
_WORD = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
_RANGE = re.compile(r"(-?[0-9.]*[0-9])\.\.(-?[0-9.]+)(?: by ([0-9.]+))?")


@dataclass(frozen=True)
class Frame:
    id: str
    topic: str
    text: str
    equations: str
    numbers: dict[str, Any]
    unknowns: dict[str, str]
    asks: list[str]
    units: dict[str, str] = field(default_factory=dict)
    words: dict[str, list[Any]] = field(default_factory=dict)
    require: list[str] = field(default_factory=list)
    whole: list[str] = field(default_factory=list)
    signed: list[str] = field(default_factory=list)

    def tell(self, choices: Choices) -> Story | None:
        """One story, or None when no numbers drawn for these words meet the conditions."""
        try:
            return self._tell(choices)
        except KeyError as error:
            raise UserError(f"frame {self.id}: {error} is not defined") from None
        except (UserError, ValueError, TypeError, IndexError) as error:
            raise UserError(f"frame {self.id}: {error}") from None

    def _tell(self, choices: Choices) -> Story | None:
        words: dict[str, Any] = {}
        for name, options in self.words.items():
            words[name] = choices.pick(WORD, name, options, list(words.values()))

        def worded(text: object) -> str:
            return with_words(with_words(str(text), words), words)  # a word may hold further words

        template, pattern = worded(choices.worded(self.text)), worded(self.equations)
        rules = {
            name: [*map(worded, rule if isinstance(rule, list) else [rule])] for name, rule in self.numbers.items()
        }
        units = {name: worded(unit) for name, unit in self.units.items()}
        slots = SLOT.findall(template)
        shown = {name for name, _ in slots + SLOT.findall(pattern)}
        conditions = Conditions(
            {name: rule[0] for name, rule in rules.items() if _is_formula(rule)},
            self.whole,
            sorted({name for name, form in slots if form == "money"} | {name for name in units if units[name] == "$"}),
            self.signed,
            [*map(worded, self.require)],
        )
        for _ in range(DRAWS_PER_STORY):
            numbers = _draw_numbers(rules, choices.rng)
            if numbers and all(is_printable(numbers[name]) for name in shown) and conditions.misfit(numbers) == 0:
                meanings = {name: worded(meaning) for name, meaning in self.unknowns.items()}
                return Story(self.id, self.topic, template, pattern, numbers, self.asks, units, meanings, conditions)
        return None


def with_words(text: str, words: dict[str, Any]) -> str:
    """Fill {word} and {word.part}, and leave the numbers open."""

    def filled(slot: re.Match[str]) -> str:
        if slot[2]:
            return str(words[slot[1]][slot[2]])
        return str(words[slot[1]]) if slot[1] in words else slot[0]

    return _WORD.sub(filled, text)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None


def read_frames(path: Path, word_lists: dict[str, list[Any]]) -> list[Frame]:
    """The file's name is the frames' topic."""
    frames = []
    try:
        for entry in read_yaml(path):
            words = {name: word_lists[it] if isinstance(it, str) else it for name, it in entry.get("words", {}).items()}
            frames.append(Frame(**{**entry, "words": words}, topic=path.name.partition(".")[0]))
    except KeyError as error:
        raise UserError(f"{path}: the word list {error} is not in {WORD_LISTS}") from None
    except (TypeError, AttributeError) as error:
        raise UserError(f"{path} is not a list of story frames: {error}") from None
    return frames


def load_frames(folder: Path = FOLDER) -> list[Frame]:
    word_lists = read_yaml(folder / WORD_LISTS) if (folder / WORD_LISTS).is_file() else {}
    frames: dict[str, Frame] = {}
    for path in sorted(set(folder.glob("*.yaml")) - {folder / WORD_LISTS}):
        for frame in read_frames(path, word_lists):
            if frames.setdefault(frame.id, frame) is not frame:
                raise UserError(f"{path}: the frame id {frame.id} is used twice")
    if not frames:
        raise UserError(f"{folder} holds no story frames")
    return list(frames.values())


def _is_formula(rule: list[str]) -> bool:
    return len(rule) == 1 and not _RANGE.fullmatch(rule[0]) and bool(formula(rule[0])[1])


def _draw_numbers(rules: dict[str, list[str]], rng: random.Random) -> dict[str, Fraction] | None:
    numbers: dict[str, Fraction] = {}
    for name, options in rules.items():
        rule = rng.choice(options)
        if span := _RANGE.fullmatch(rule):
            low, high, step = Fraction(span[1]), Fraction(span[2]), Fraction(span[3] or 1)
            numbers[name] = low + step * rng.randint(0, (high - low) // step)
            continue
        try:
            numbers[name] = evaluate(formula(rule)[0], numbers)
        except EquationError as error:
            if error.cause == "division_by_zero":
                return None
            raise
    return numbers
