from pipeline.evaluation.metrics.run_scores import wording


def test_a_copy_may_change_its_numbers_case_and_punctuation():
    assert wording("Ana has five figs.") == wording("ana has 1,200 figs")


def test_a_copy_may_not_change_its_words():
    assert wording("ana has 1,200 figs") != wording("Ben has five figs.")
