"""Story frames: a text with slots, its equations, and the conditions on its numbers. See docs/stories.md."""

import random
import re
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any

import yaml

from ...algebra.arithmetic import evaluate
from ...algebra.errors import EquationError
from ...common.errors import UserError
from ..conditions import Conditions, formula, is_printable
from ..story import Story
from ..templates import SLOT
from .choices import WORD, Choices
from .words import WordLists, fill_words, resolve_word_lists

FOLDER = Path(__file__).parents[1] / "library/frames"
WORD_LISTS = "words.yaml"
DRAWS_PER_STORY = 300

# "10..90" or "5..15 by 0.5"
_RANGE = re.compile(
    r"(?P<low>-?[0-9.]*[0-9])"
    r"\.\."
    r"(?P<high>-?[0-9.]+)"
    r"(?: by (?P<step>[0-9.]+))?"
)

NumberRules = dict[str, list[str]]  # for each number, the ranges, values or formulas that it is drawn from


@dataclass(frozen=True)
class Frame:
    """One story with alternative words, wordings and numbers. Its fields are the keys of a frame's YAML entry."""

    id: str
    topic: str
    text: str
    equations: str
    numbers: dict[str, Any]
    unknowns: dict[str, str]
    asks: list[str]
    units: dict[str, str] = field(default_factory=dict)
    words: WordLists = field(default_factory=dict)
    require: list[str] = field(default_factory=list)
    whole: list[str] = field(default_factory=list)
    signed: list[str] = field(default_factory=list)

    def tell(self, choices: Choices) -> Story | None:
        """Return one story, or None when no numbers drawn for its words meet the conditions."""
        try:
            return self._tell(choices)
        except KeyError as error:
            raise UserError(f"frame {self.id}: {error} is not defined") from None
        except (UserError, ValueError, TypeError, IndexError) as error:
            raise UserError(f"frame {self.id}: {error}") from None

    def _tell(self, choices: Choices) -> Story | None:
        words = self._pick_words(choices)
        template = fill_words(choices.settle_alternatives(self.text), words)
        pattern = fill_words(str(self.equations), words)
        rules = self._number_rules(words)
        units = _fill_values(self.units, words)
        conditions = Conditions(
            derived=_formulas(rules),
            whole=self.whole,
            money=_money_names(template, units),
            signed=self.signed,
            require=[fill_words(str(condition), words) for condition in self.require],
        )
        printed = slot_names(template) | slot_names(pattern)

        for _ in range(DRAWS_PER_STORY):
            numbers = _draw_numbers(rules, choices.rng)
            if not numbers:
                continue
            if all(is_printable(numbers[name]) for name in printed) and conditions.misfit(numbers) == 0:
                return Story(
                    scenario=self.id,
                    topic=self.topic,
                    template=template,
                    pattern=pattern,
                    numbers=numbers,
                    asks=self.asks,
                    units=units,
                    meanings=_fill_values(self.unknowns, words),
                    conditions=conditions,
                )
        return None

    def _pick_words(self, choices: Choices) -> dict[str, Any]:
        """Return an entry from each word list, no two of them alike."""
        words: dict[str, Any] = {}
        for name, options in self.words.items():
            words[name] = choices.pick(kind=WORD, key=name, options=options, taken=list(words.values()))
        return words

    def _number_rules(self, words: dict[str, Any]) -> NumberRules:
        rules = {}
        for name, rule in self.numbers.items():
            options = rule if isinstance(rule, list) else [rule]
            rules[name] = [fill_words(str(option), words) for option in options]
        return rules


def slot_names(text: str) -> set[str]:
    """Return the names of the numbers that a template or a pattern leaves open."""
    return {name for name, _ in SLOT.findall(text)}


def _fill_values(texts: dict[str, str], words: dict[str, Any]) -> dict[str, str]:
    filled = {}
    for name, text in texts.items():
        filled[name] = fill_words(str(text), words)
    return filled


def _money_names(template: str, units: dict[str, str]) -> list[str]:
    """Return the numbers that are printed as money or answered in dollars."""
    names = set()
    for name, form in SLOT.findall(template):
        if form == "money":
            names.add(name)
    for name, unit in units.items():
        if unit == "$":
            names.add(name)
    return sorted(names)


def _formulas(rules: NumberRules) -> dict[str, str]:
    """Return the formula of each number that is always worked out from others."""
    formulas = {}
    for name, options in rules.items():
        if len(options) != 1 or _RANGE.fullmatch(options[0]):
            continue
        _, inputs = formula(options[0])
        if inputs:
            formulas[name] = options[0]
    return formulas


def _draw_numbers(rules: NumberRules, rng: random.Random) -> dict[str, Fraction] | None:
    """Return a value for each number, drawn from top to bottom, or None when a formula divides by zero."""
    numbers: dict[str, Fraction] = {}
    for name, options in rules.items():
        rule = rng.choice(options)
        span = _RANGE.fullmatch(rule)
        if span:
            low = Fraction(span["low"])
            high = Fraction(span["high"])
            step = Fraction(span["step"] or 1)
            numbers[name] = low + step * rng.randint(0, (high - low) // step)
            continue
        try:
            expression, _ = formula(rule)
            numbers[name] = evaluate(expression, numbers)
        except EquationError as error:
            if error.cause == "division_by_zero":
                return None
            raise
    return numbers


def read_yaml(path: Path) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the fast one is not in every build of PyYAML
    try:
        return yaml.load(path.read_bytes(), loader)
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        raise UserError(f"{path} is not valid YAML: {reason}") from None


def read_frames(path: Path, shared_lists: WordLists) -> list[Frame]:
    """Return the frames of one file. Its name, up to the first dot, is their topic."""
    topic, _, _ = path.name.partition(".")
    frames = []
    try:
        for entry in read_yaml(path):
            entry["words"] = resolve_word_lists(entry.get("words", {}), shared_lists)
            frames.append(Frame(**entry, topic=topic))
    except KeyError as error:
        raise UserError(f"{path}: the word list {error} is not in {WORD_LISTS}") from None
    except (TypeError, AttributeError) as error:
        raise UserError(f"{path} is not a list of story frames: {error}") from None
    return frames


def word_lists_for(folder: Path) -> WordLists:
    """Return the package's shared word lists, with those that the folder adds or replaces."""
    shared_lists = read_yaml(FOLDER / WORD_LISTS)
    path = folder / WORD_LISTS
    if folder != FOLDER and path.is_file():
        own_lists = read_yaml(path)
        if not isinstance(own_lists, dict):
            raise UserError(f"{path} must give a name to each list of words, as in `pets: [cats, dogs]`")
        shared_lists |= own_lists
    return shared_lists


def frame_files(folder: Path) -> list[Path]:
    paths = sorted([*folder.glob("*.yaml"), *folder.glob("*.yml")])
    return [path for path in paths if path.name != WORD_LISTS]


def load_frames(folder: Path = FOLDER) -> list[Frame]:
    """Return the frames of every YAML file in the folder, in the order of the files' names."""
    shared_lists = word_lists_for(folder)
    frames: dict[str, Frame] = {}
    for path in frame_files(folder):
        for frame in read_frames(path, shared_lists):
            if frame.id in frames:
                raise UserError(f"{path}: the frame id {frame.id} is used twice")
            frames[frame.id] = frame
    if not frames:
        raise UserError(f"{folder} holds no story frames")
    return list(frames.values())
