import pytest

from model.common.errors import UserError
from pipeline.evaluation.metrics.copies import TrainingTexts
from pipeline.evaluation.metrics.run_scores import score_run
from pipeline.evaluation.settings import EvaluateSettings

TRAINING = TrainingTexts(["Ana has five figs. She eats 2.", "Ben sells 3 plums."])


@pytest.mark.parametrize(
    ("text", "is_copy", "is_near_copy"),
    [
        ("ana has 1,200 figs she eats two", True, True),
        ("Ben has five figs. He eats 2.", False, True),
        ("ben has five figs. he eats 2.", False, True),
        ("Zoltan has five figs. He eats 2.", False, True),
        ("Ana has five plums. She eats 2.", False, False),
        ("Ana has five Plums. She eats 2.", False, False),
        ("", False, False),
    ],
)
def test_a_copy_may_change_its_numbers_and_a_near_copy_its_people_too(text, is_copy, is_near_copy):
    assert TRAINING.has_copy(text) == is_copy
    assert TRAINING.has_near_copy(text) == is_near_copy


@pytest.mark.parametrize(
    ("chosen_ids", "complaint"),
    [
        ("a", "1 of the 2 test items have no output, such as 'b'"),
        ("", "2 of the 2 test items"),
        ("abb", "'b' has two chosen"),
        ("abc", "'c' is in the validation split"),
    ],
)
def test_evaluate_refuses_candidates_that_are_not_one_for_each_item(chosen_ids, complaint):
    problems = [{"id": "a", "split": "test"}, {"id": "b", "split": "test"}, {"id": "c", "split": "validation"}]
    candidates = [{"id": item_id, "text": "Some text.", "chosen": True} for item_id in chosen_ids]
    with pytest.raises(UserError, match=complaint):
        score_run(problems, candidates=candidates, writer=None, settings=EvaluateSettings())
