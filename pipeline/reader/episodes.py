"""Problems that share their facts and differ in their question, drawn from the episodes in library/.

An *episode* is a set of related quantities. A problem states some and asks for another, and its equation follows from
the relations. So the same words come with different equations, and with numbers that the question does not need.

A quantity may have these keys. In a sentence, `<a|b>` is a choice, `#` is the number, and `{thing}` is from words.yaml.

    is     what it equals, in terms of the other quantities
    say    a sentence that states it
    vague  a sentence that stands in its place when it is not stated
    ask    a question for it. A `#` here is the quantity `asked`, which only a question states
"""

import random
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from model.text.agreement import agree_articles
from pipeline.reader.derivations import Plan, plans_of
from pipeline.reader.word_problem import WordProblem

LIBRARY = Path(__file__).with_name("library")
_WORDS_FILE = "words.yaml"
GRAMMAR_FILE = "algebra.yaml"
_CHOICE = re.compile(r"<([^<>]*)>")
_FIELD = re.compile(r"\{(?P<list>[a-z]+)(?P<entry>[2-9]?)(?:\.(?P<form>[0-9]))?\}")
_ENTRIES_PER_LIST = 4
_EXTRA_FACTS = (0, 0, 0, 1, 1, 1, 2)
_ONE_RATE = 0.03  # the reader sees a 1, and no other numeral's value
_COMPOUND_RATE = 0.15  # of things such as "glass beads"
_JOINING_RATE = 0.3
_OTHER_QUESTION_RATE = 0.5  # of the problems that are not whole; the others lose a fact


@dataclass(frozen=True)
class Episode:
    id: str
    quantities: dict[str, dict[str, Any]]
    weight: float = 1.0
    in_order: bool = False  # whether the facts keep the order of the quantities
    always: str = ""  # a sentence that every problem has

    @cached_property
    def plans(self) -> list[Plan]:
        return plans_of(self.quantities)


@cache
def word_lists() -> dict[str, list[list[str]]]:
    """Return each list's entries, as lists of forms. `p` lists people, with their pronouns."""
    lists = {}
    for name, entries in yaml.safe_load((LIBRARY / _WORDS_FILE).read_bytes()).items():
        lists[name] = [entry.strip().split(":") for entry in entries.split(",")]
    lists["p"] = [[name, "he", "his", "him"] for (name,) in lists["he"]]
    lists["p"] += [[name, "she", "her", "her"] for (name,) in lists["she"]]
    return lists


@cache
def all_episodes() -> list[Episode]:
    episodes = []
    for path in sorted(LIBRARY.glob("*.yaml")):
        if path.name not in (_WORDS_FILE, GRAMMAR_FILE):
            for record in yaml.safe_load(path.read_bytes()):
                episodes.append(Episode(**record))
    return episodes


def draw_episode(rng: random.Random) -> Episode:
    episodes = all_episodes()
    return rng.choices(episodes, weights=[episode.weight for episode in episodes])[0]


def draw_problem(episode: Episode, rng: random.Random, is_whole: bool = True) -> WordProblem:
    """Return a problem of the episode. One that is not whole can't be answered, and has no equations."""
    plan = rng.choices(episode.plans, weights=[plan.weight for plan in episode.plans])[0]
    stated = [*plan.needed, *rng.sample(plan.spare, min(len(plan.spare), rng.choice(_EXTRA_FACTS)))]
    target = plan.target
    if not is_whole and plan.unanswerable and rng.random() < _OTHER_QUESTION_RATE:
        stated = list(plan.needed)
        target = rng.choice(plan.unanswerable)
    elif not is_whole:
        stated.remove(rng.choice([name for name in plan.needed if name != "asked"]))
        # A spare total or difference could stand in for the lost fact.
        stated = [name for name in stated if name in plan.needed or "is" not in episode.quantities[name]]

    values = dict(zip(episode.quantities, distinct_numbers(len(episode.quantities), rng), strict=True))
    facts = [episode.always]
    for name, quantity in episode.quantities.items():
        facts.append(quantity.get("say" if name in stated else "vague", "").replace("#", values[name]))
    if not episode.in_order:
        rng.shuffle(facts)
    question = episode.quantities[target]["ask"].replace("#", values.get("asked", ""))

    text = worded([*facts, question], rng)
    equations = f"x = {plan.formula.format(**values)}" if is_whole else ""
    return WordProblem(id=f"episodes.{episode.id}", text=text, equations=equations, asks=("x",))


def distinct_numbers(count: int, rng: random.Random) -> list[str]:
    """They need not make sense together, since the reader does not see them. None is a constant such as 7 or 60."""
    values = rng.sample([3, 4, 5, 6, 8, 9, 10, 11, *range(13, 30)], count)
    if rng.random() < _ONE_RATE * count:
        values[rng.randrange(count)] = 1
    return [str(value) for value in values]


def worded(templates: list[str], rng: random.Random) -> str:
    cast: dict[str, list[list[str]]] = {}

    def fill(field: re.Match[str]) -> str:
        name = field["list"]
        if name not in cast:
            cast[name] = rng.sample(word_lists()[name], _ENTRIES_PER_LIST)
            if name == "thing" and rng.random() < _COMPOUND_RATE:
                cast[name] = [_compound(forms, rng) for forms in cast[name]]
            if field[0] == "{p.1}":  # nobody has been named yet
                return cast[name][0][0]
        return cast[name][int(field["entry"] or 1) - 1][int(field["form"] or 0)]

    sentences = []
    for template in templates:
        template = with_choices_made(template, rng)
        if template:
            sentences.append(_FIELD.sub(fill, template))
    return agree_articles(" ".join(_joined(sentences, rng)))


def with_choices_made(template: str, rng: random.Random) -> str:
    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), template)
    return template


def _compound(forms: list[str], rng: random.Random) -> list[str]:
    (sort,) = rng.choice(word_lists()["sort"])
    return [f"{sort} {form}" for form in forms]


def _joined(sentences: list[str], rng: random.Random) -> list[str]:
    """Join some facts with "and", and leave out the words that the second repeats from the start of the first."""
    *facts, question = sentences
    joined: list[str] = []
    for fact in facts:
        if not joined or rng.random() > _JOINING_RATE:
            joined.append(fact)
            continue
        earlier = joined[-1].split()
        words = fact.split()
        number_index = next((index for index, word in enumerate(words) if word[-1].isdigit()), 0)
        link = rng.choice([" and ", ", and ", ", while ", "; "])
        if number_index and words[:number_index] == earlier[:number_index] and link not in joined[-1]:
            words = words[number_index:]
            link = " and "
        joined[-1] = joined[-1].removesuffix(".") + link + " ".join(words)
    return [sentence[0].upper() + sentence[1:] for sentence in [*joined, question]]
