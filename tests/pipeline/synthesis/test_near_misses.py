import random

from pipeline.synthesis.near_misses import alter_problem, break_problem, substitutes_of

TEXT = "Ann has 3 more pears than Bob. How many pears has Ann?"
SUBSTITUTES = substitutes_of([["Ann", "Bob"], ["pears", "figs"]])


def test_altering_changes_one_relation():
    texts = {alter_problem(TEXT, SUBSTITUTES, random.Random(seed)) for seed in range(40)}
    assert texts == {
        "Bob has 3 more pears than Ann. How many pears has Ann?",
        "Ann has 3 less pears than Bob. How many pears has Ann?",
        "Ann has 3 fewer pears than Bob. How many pears has Ann?",
    }


def test_breaking_changes_one_thing_or_the_question():
    other_text = "It rained. How many umbrellas?"
    texts = {break_problem(TEXT, other_text, SUBSTITUTES, random.Random(seed)) for seed in range(40)}
    assert texts - {None} == {
        "Ann has 3 more figs than Bob. How many pears has Ann?",
        "Ann has 3 more pears than Bob. How many figs has Ann?",
        "Ann has 3 more pears than Bob. How many umbrellas?",
    }
