import random
from fractions import Fraction

import pytest

from model.algebra import parse
from model.systems.plus.english.notation import write_reading
from model.systems.plus.english.reader_text import ReaderText
from pipeline.reader.derivations import plans_of
from pipeline.reader.episodes import all_episodes, draw_problem
from pipeline.reader.grammar import draw_algebra_problem
from pipeline.reader.harmless import rearranged, with_new_words
from pipeline.reader.real_problems import without_twins
from pipeline.reader.spoiling import ALTERATIONS, BREAKS
from pipeline.reader.word_problem import WordProblem
from pipeline.reader.worked_corpora import joined_calculations, mathcamps_problem

TEXTS = [
    "Ana has 14 shells. Ben has 3 more shells than Ana. Ben lost 5 shells. How many shells does Ben have left?",
    "Ana has 14 shells and 6 rocks. Ben has 8 shells. How many shells do they have in all?",
    "Ana walks 4 miles per day. She walks for 9 days. How far does she walk?",
]


def test_calculations_are_joined_into_one_expression():
    assert joined_calculations("<<30/5=6>> and <<30+6=36>>", stated=[Fraction(30), Fraction(5)]) == "30+(30/5)"


@pytest.mark.parametrize("solution", ["<<30/5=6>> <<30+5=35>>", "<<30/6=5>> <<30+5=35>>"])
def test_a_calculation_that_is_left_over_or_ambiguous_is_refused(solution):
    assert joined_calculations(solution, stated=[Fraction(30), Fraction(5)]) is None


@pytest.mark.parametrize(
    ("statement", "answer", "equations"),
    [
        ("Take 3 from 9, and add 8.", "14", "x = 8 + (9 - 3)"),
        ("Take 3 from 9, and add 8.", "15", None),
        ("Take 3 from 9.", "14", None),
    ],
)
def test_a_mathcamps_problem_must_state_its_numbers_and_give_its_answer(statement, answer, equations):
    steps = "[[var a = (9 - 3)]]\n[[var b = (8 + a)]]\n[[question q = ['b']]]"
    problem = mathcamps_problem({"id": "1", "symbolic-struct": steps, "statement": statement, "answer": answer})
    assert (problem and problem.equations) == equations


def test_a_held_out_problem_with_a_twin_is_removed():
    twin = WordProblem("a", TEXTS[0].replace("Ana", "Eve").replace("14", "20"), "x = 1", ("x",))
    other = WordProblem("b", TEXTS[2], "x = 1", ("x",))
    assert without_twins([twin, other, other], others=TEXTS[:1]) == [other]


def test_each_question_of_an_episode_gets_its_own_formula():
    quantities = {name: {"say": "#", "ask": "?"} for name in ("all", "gone", "left")}
    quantities["left"]["is"] = "all - gone"
    formulas = {plan.target: plan.formula for plan in plans_of(quantities)}
    assert formulas == {"left": "{all} - {gone}", "gone": "{all} - {left}", "all": "{left} + {gone}"}


@pytest.mark.slow
def test_every_episode_states_the_numbers_of_its_equations(monkeypatch):
    monkeypatch.setattr("pipeline.reader.derivations._TRIES", 6)
    rng = random.Random(0)
    for episode in all_episodes.__wrapped__():
        for _ in range(5):
            problem = draw_problem(episode, rng)
            assert not set(problem.text) & set("<>{}|#"), problem
            assert write_reading(ReaderText.of(problem.text), parse(problem.equations), problem.asks), problem


def test_every_algebra_problem_states_the_numbers_of_its_equations():
    rng = random.Random(0)
    for _ in range(200):
        problem = draw_algebra_problem(rng)
        assert not set(problem.text) & set("<>{}[]|"), problem
        assert write_reading(ReaderText.of(problem.text), parse(problem.equations), problem.asks), problem


@pytest.mark.parametrize("text", TEXTS)
def test_a_harmless_change_keeps_every_number(text):
    rng = random.Random(0)
    for _ in range(50):
        changed = rearranged(with_new_words(text, rng), rng)
        assert set(ReaderText.of(text).values) <= set(ReaderText.of(changed).values), changed


@pytest.mark.parametrize("change", dict.fromkeys(ALTERATIONS + BREAKS))
def test_each_way_to_spoil_a_text_changes_some_text(change):
    rng = random.Random(0)
    assert any(change(text, rng) not in (None, text) for text in TEXTS * 5)
