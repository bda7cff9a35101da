import pytest

from model.algebra import parse
from model.systems.checkpoint import load_system, save_system
from model.systems.fixed_text import FixedText
from pipeline.training.fixed_text import best_fixed_text
from tests.support import toy


@pytest.mark.parametrize(
    ("equations", "text"),
    [("x = 4 + 9", "add 4 to 9 ."), ("x = 4", "add 4 to ."), ("2x = 4 + 0.5", "add 2 to 4 0.5 .")],
)
def test_every_number_is_written_once_also_after_loading(equations, text, tmp_path):
    save_system(FixedText("add # to # .".split(), instance="a"), tmp_path / "saved")
    assert load_system(tmp_path / "saved").text_for(parse(equations)) == text


def test_the_text_is_chosen_by_the_validation_split_alone():
    problems = toy.problems(40)
    for problem in problems:
        if problem["split"] == "validation" and "vans" not in problem["text"]:
            problem["split"] = "test"
    floor, validation_bleu = best_fixed_text(problems)
    assert "vans" in floor.words
    assert validation_bleu == pytest.approx(100)
