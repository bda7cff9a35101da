"""Every skill gives full sheets with right keys. DISK_MWP_SKILL_SEEDS=20 tries each level of each with 20 seeds."""

import math
import os
import re

import pytest

from model.skills import LEVELS, all_skills
from model.stories.situations.situation import stories_by_id
from tests.support.arithmetic import holds, is_on_the_boundary, value_of

SHEET_LENGTH = 12
SAMPLE_INTERVAL = 6  # of skills, in an ordinary run
SEEDS = int(os.environ.get("DISK_MWP_SKILL_SEEDS", "0"))
PLACES = {"whole number": 0, "tenth": 1, "hundredth": 2, "cent": 2}
NAMES_AND_NUMBERS = re.compile(r"\b(?:[A-Z]\w*|s?he|him|his|her|an?)\b|[^a-z]")


def sheets_to_try():
    if SEEDS:
        return [(skill.id, level, seed) for seed in range(SEEDS) for skill in all_skills() for level in LEVELS]
    sample = all_skills()[::SAMPLE_INTERVAL]
    return [(skill.id, LEVELS[index % len(LEVELS)], 0) for index, skill in enumerate(sample)]


@pytest.mark.slow
@pytest.mark.parametrize(("skill", "level", "seed"), sheets_to_try())
def test_a_sheet_is_full_and_right(packaged, skill, level, seed):
    sheet = packaged.worksheet(skill, n=SHEET_LENGTH, level=level, seed=seed, solutions=True)
    problems = [versions[0] for versions in sheet.problems]
    assert len(problems) == SHEET_LENGTH
    assert len({NAMES_AND_NUMBERS.sub("", problem.text) for problem in problems}) == SHEET_LENGTH
    for problem in problems:
        assert problem.checked
        assert "Solve." not in [step.words for step in problem.steps], problem.equations
        if problem.solution_set:
            check_an_inequality(problem)
        else:
            check_equations(problem)


def check_equations(problem):
    solutions = [{name: value_of(text) for name, text in solution.items()} for solution in problem.solutions]
    for solution in solutions:
        assert holds(problem.equations, solution), problem.equations
    for step in problem.steps:
        assert not step.math or any(holds(step.math, solution) for solution in solutions), step

    key = [value_of(amount.value) for amount in problem.amounts]
    values = [value for solution in solutions for value in solution.values()]
    if " R " in problem.answer:
        dividend, divisor = map(int, re.findall(r"\d+", problem.equations))
        assert tuple(key) == divmod(dividend, divisor), problem.answer
        return
    rounding = re.search(r"Round to the nearest ([a-z ]+)\.", problem.text)
    tolerance = 0.5 / 10 ** PLACES[rounding[1]] + 1e-9 if rounding else 0
    if "%" in problem.answer:
        values += [100 * value for value in values]
    for keyed in key:
        assert any(math.isclose(keyed, value, abs_tol=tolerance) for value in values), problem


def check_an_inequality(problem):
    name, relation, bound = problem.solution_set.split(" ", 2)
    boundary = value_of(bound)
    assert is_on_the_boundary(problem.equations, {name: boundary}), problem.equations
    for value in (boundary - 1, boundary, boundary + 1):
        is_a_solution = holds(problem.equations, {name: value})
        for line in [problem.solution_set, *(step.math for step in problem.steps if name in step.math)]:
            assert holds(line, {name: value}) == is_a_solution, line
    for step in problem.steps:
        assert not step.math or name in step.math or holds(step.math, {}), step

    keyed = value_of(problem.amounts[0].value)
    if re.match("at most|at least|less than|more than", problem.answer):
        assert math.isclose(keyed, boundary), problem
        return
    one_further = keyed + (1 if relation in "<≤" else -1)
    assert holds(problem.equations, {name: keyed}), problem
    assert not holds(problem.equations, {name: one_further}), problem


def test_the_catalog_names_only_stories_that_exist():
    known = {*stories_by_id(), *(story_id.partition(".")[0] for story_id in stories_by_id())}
    named = set()
    for skill in all_skills():
        for level in LEVELS:
            for pattern in skill.patterns[level]:
                named.update(pattern.situations, pattern.excepted)
    assert named - known == set()


def test_each_grade_has_skills():
    assert {skill.grade for skill in all_skills()} == set(range(3, 10))


def test_no_id_is_used_twice():
    assert len({skill.id for skill in all_skills()}) == len(all_skills())
