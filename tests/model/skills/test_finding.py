import pytest

from model.common.errors import UserError
from model.skills import search_skills, skills_named


def ids(skills):
    return [skill.id for skill in skills]


@pytest.mark.parametrize("code", ["7.EE.B.4", "7.ee.4", "CCSS.MATH.CONTENT.7.EE.B.4"])
def test_a_standard_finds_all_of_its_parts(code):
    assert ids(skills_named([code])) == ["two-step-equations", "equations-with-parentheses", "two-step-inequalities"]


def test_a_part_of_a_standard_finds_only_its_own_skill():
    assert ids(skills_named(["7.EE.B.4b"])) == ["two-step-inequalities"]


@pytest.mark.parametrize(("grade", "skill"), [(4, "add-like-fractions"), (5, "add-unlike-fractions")])
def test_the_grade_chooses_among_matches(grade, skill):
    assert ids(skills_named(["adding fractions"], grade=grade)) == [skill]


def test_every_skill_is_found_by_its_name():
    for skill in search_skills():
        assert skills_named([skill.name]) == [skill]


def test_a_search_keeps_to_its_grade():
    assert {skill.grade for skill in search_skills("area", grade=6)} == {6}


def test_a_misspelled_skill_gets_suggestions():
    with pytest.raises(UserError, match=r"nearest are: 8\.G\.B\.7"):
        skills_named(["pythagorian"])


@pytest.mark.parametrize("queries", [[], [" "]])
def test_a_skill_must_be_named(queries):
    with pytest.raises(UserError, match="name a skill"):
        skills_named(queries)
