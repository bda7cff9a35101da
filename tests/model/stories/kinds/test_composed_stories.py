import random
import re
from fractions import Fraction
from itertools import islice

import pytest

from model.api import solve_equations
from model.stories.audience import Audience
from model.stories.kinds.search import composed_stories, composed_tellings
from model.stories.situations.search import SituationSearch
from model.systems.base import GenerationOptions
from model.systems.plus.situation_problems import situation_problems

MULTIPLES = {"twice": 2, "three times": 3, "four times": 4, "five times": 5}


def tellings(equations, count=3, setting="", seed=0, audience=None):
    search = SituationSearch(solve_equations(equations), audience or Audience(), used=(), rng=random.Random(seed))
    told = (telling for telling in composed_tellings(search) if telling.id.startswith(f"composed-{setting}"))
    return list(islice(told, count))


def values_of(telling):
    return [asked.value for asked in telling.answer.asked]


@pytest.mark.parametrize(
    ("equations", "answer"),
    [
        ("24 - 3*3.5 - 5*2.25 = x", ["9/4"]),
        ("(4*x + 2*7)/6 = 5", ["4"]),
        ("x - x/6 - x/3 = 12", ["24"]),
        ("x = 5*3; y = x + 2", ["17"]),
        ("100 - 6t = 40 + 4t", ["6"]),
        ("x = 0.01*15*40 + 3", ["9"]),
        ("x*2.0 - (-3) = 19", ["8"]),
        ("x + y + z = 54; x = 2y + 4; z = 2x", ["16", "6", "32"]),
        ("7x = 5y; x + 9 = 2(y - 9)", ["15", "21"]),
        ("4x + 5y = 35.6; 3x + 4y = 27.6; t = 2x + 3y", ["98/5"]),
        ("x + y = -15; y - 2x = 3", ["-6", "-9"]),
        ("200/(t + 10) + 40/60 = 200/t", ["50"]),
        ("u = 3t; (t - 1)(u + 3) = 72", ["15", "5"]),
        ("2000(1 + 0.04)^2 - 2000 = y", ["163.2"]),
        ("4x + 2*7 + 5 <= 50", ["7"]),
        ("20 + 3*5 + 6x > 83", ["9"]),
    ],
)
def test_equations_get_a_story_with_the_answer_worked_out_by_hand(equations, answer):
    assert values_of(tellings(equations)[0]) == [Fraction(value) for value in answer]


@pytest.mark.parametrize(
    ("setting", "equations", "answer"),
    [
        ("ages", "4(x - 2) - 3(x + 1) = 5", ["16"]),
        ("squares", "x^2 + 461 = (x + 1)^2", ["230"]),
        ("weights-in-fractions", "3x + 2y = 17; x + 5y = 19", ["47/13", "40/13"]),
        ("game", "3(x - 4) = -2(x + 1)", ["2"]),
        ("cards", "2x + 3y + z = -5; x + y = 1; y - 2z = 8", ["3", "-2", "-5"]),
        ("hoses", "1/x + 1/y = 1/4; y = 2x", ["6", "12"]),
        ("speeds", "300/x = 240/(x - 12)", ["60"]),
        ("water", "x = (1200 - 350)/(12 + 9)", ["40.48"]),
        ("growth", "(1 + 0.25)*(1 - 0.1) = 1 + x", ["12.5"]),
        ("", "13x + 250 = 1000 - 48", ["54"]),
        ("", "x = 5*20; y = x - 0.2x", ["80"]),
    ],
)
def test_a_setting_tells_its_kind_of_equations(setting, equations, answer):
    assert values_of(tellings(equations, count=1, setting=setting)[0]) == [Fraction(value) for value in answer]


@pytest.mark.parametrize(
    "equations",
    [
        "x = 8*9*9*9*9 - 7*8*8*8*8",
        "x*x + 3 = 13",
        "x = 5",
        "x = 3*7*10000000 + 4000000000000",
        "x = " + " + ".join(["2*3"] * 40),
        "x + y = -7; x - 2y = 0",
        "x*y = 24; (x + 2)(y + 2) = 48",
        "x = 3*2^900 - 3*2^900 + 5",
    ],
)
def test_equations_without_a_sensible_story_get_none(equations):
    assert composed_stories(solve_equations(equations)) == []


def test_an_unpriced_purchase_comes_last_so_that_it_takes_no_other_price():
    for telling in tellings("4x + 2*7 + 3*5 = 45", count=10, setting="money"):
        assert not re.search(r"buys 4 [^$.]* and", telling.text)


def test_an_upper_limit_on_the_unknown_can_be_a_lower_limit_on_what_is_left():
    (telling,) = tellings("90 - 12 - 7x >= 20", count=1)
    assert re.search(r"end up with at least \$?20.*greatest number", telling.text)


def test_a_strict_limit_gets_no_story_whose_answer_would_split_a_thing():
    assert tellings("(5 + x)*0.1 > 60", setting="collection") == []


def test_the_key_names_a_root_that_the_story_sets_aside():
    assert tellings("200/(t + 10) + 40/60 = 200/t")[0].answer.remark.startswith("-60 also solves")


def test_a_price_is_rounded_only_where_the_text_says_so():
    (telling,) = tellings("x = (3*4.99 + 2.5)*(1 + 0.07)", count=1, setting="money")
    assert telling.text.endswith("Round to the nearest cent.")
    assert values_of(telling) == [Fraction("18.69")]


def test_a_pupils_own_name_gets_no_pronoun():
    for telling in tellings("x = 40 - 3*4 + 7", count=10, audience=Audience(names=("Kim", "Alex"))):
        assert not re.search(r"\b(he|she|him|her|his)\b", telling.text, re.IGNORECASE)


def test_composed_stories_are_handed_out_where_no_written_one_fits():
    equations = solve_equations("x = 60 - 3*4 - 2*5 + 9 - 6")
    problem = next(situation_problems(equations, GenerationOptions(count=1, seed=0)))
    assert re.fullmatch(r"composed-\w+\.\w+@[\w -]*", problem.instance)


def test_the_same_story_is_told_again_for_other_numbers():
    first = next(situation_problems(solve_equations("x = 60 - 3*4 - 2*5 + 9 - 6"), GenerationOptions(count=1, seed=0)))
    options = GenerationOptions(count=1, seed=1, like=first)
    again = next(situation_problems(solve_equations("x = 70 - 3*4 - 2*5 + 8 - 6"), options))
    assert again.instance == first.instance


def test_a_written_situation_is_fitted_to_a_corpus_way_of_typing():
    equations = solve_equations("0.01*35*x + 0.01*15*y = 0.01*27*200; y = 200 - x")
    problem = next(situation_problems(equations, GenerationOptions(count=1, seed=0)))
    assert not problem.instance.startswith("composed-")
    assert sorted(Fraction(amount.value) for amount in problem.amounts) == [80, 120]


def test_an_unknown_count_of_packs_keeps_its_noun():
    texts = [telling.text for telling in tellings("x*6*0.5 + 4 = 19", count=20, setting="money")]
    assert any("some packs of 6" in text for text in texts)
    assert not any(re.search(r"some [0-9]", text) for text in texts)


def random_tree(rng, depth):
    """Return an expression and its value."""
    if depth == 0:
        number = rng.randint(2, 12)
        return str(number), Fraction(number)
    left, left_value = random_tree(rng, depth - 1)
    right, right_value = random_tree(rng, rng.choice([0, 0, depth - 1]))
    results = {"+": left_value + right_value, "-": left_value - right_value, "*": left_value * right_value}
    operator = rng.choice(list(results))
    return f"({left} {operator} {right})", results[operator]


@pytest.mark.parametrize("seed", range(12))
def test_a_story_for_a_random_tree_states_its_numbers_and_asks_one_question(seed):
    rng = random.Random(seed)
    expression, value = random_tree(rng, depth=rng.choice([2, 3]))
    for telling in tellings(f"x = {expression}", seed=seed):
        assert values_of(telling) == [value]
        assert set(re.findall(r"[0-9]+", telling.text)) <= set(re.findall(r"[0-9]+", expression))
        assert telling.text.count("?") == 1
        assert not re.search(r"[{}<>\[\]]|  ", telling.text)


def is_true(sentence, amounts):
    """Read a sentence about what people have, without any of the composer's code."""
    people = [amounts[word] for word in re.findall(r"[A-Z][a-z]+", sentence)]
    numbers = [int(number) for number in re.findall(r"[0-9]+", sentence)]
    if re.search(r"altogether|in all", sentence):
        return sum(people) == numbers[0]
    multiple = next((value for words, value in MULTIPLES.items() if words in sentence), 1)
    gap = -sum(numbers) if "fewer" in sentence else sum(numbers)
    return people[0] == multiple * people[1] + gap


@pytest.mark.parametrize("seed", range(10))
def test_the_key_of_a_random_system_makes_each_sentence_true(seed):
    rng = random.Random(seed)
    x = rng.randint(10, 30)
    multiple = rng.randint(2, 5)
    y = multiple * x + rng.choice([-7, -3, 4, 9])
    z = y + rng.choice([-5, -2, 6, 8])
    comparison = rng.choice([f"z = y + ({z - y})", f"z - y = {z - y}", f"y = z - ({z - y})"])
    equations = [f"x + y + z = {x + y + z}", f"y - {multiple}*x = {y - multiple * x}", comparison]
    rng.shuffle(equations)

    (telling,) = tellings("; ".join(equations), count=1, setting="people", seed=seed)
    amounts = {asked.label: asked.value for asked in telling.answer.asked}
    assert sorted(amounts.values()) == sorted([x, y, z])
    for sentence in telling.text.replace("T-shirt", "shirt").split(". ")[:-1]:
        assert is_true(sentence, amounts), sentence


def test_a_part_taken_after_a_change_says_that_it_is_of_what_is_left():
    texts = [telling.text for telling in tellings("(x - 2 1/2)/4 = 1 3/8", count=12, setting="supplies")]
    set_aside = [text for text in texts if "sets aside" in text]
    assert set_aside
    assert all("has at that point" in text for text in set_aside)
