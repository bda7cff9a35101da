import random

import pandas as pd
import pytest
from nltk.metrics.agreement import AnnotationTask

from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.rating_table import checker_table, difference_table, kappa, rating_table
from pipeline.evaluation.results import RATINGS, Result

TWO_RATERS = """\
system,item,code,rater,rated_by,fluency,coherence,s1,s2
a,1,r1,1,models,5,4,1,1
a,2,r2,1,models,3,2,0,0
a,1,r1,2,models,4,4,1,1
a,2,r2,2,models,3,2,1,0
"""


def test_kappa_equals_nltks():
    rng = random.Random(0)
    first = [rng.randint(1, 5) for _ in range(80)]
    second = []
    for grade in first:
        second.append(grade if rng.random() < 0.6 else rng.randint(2, 5))

    annotations = []
    for rater, grades in enumerate([first, second]):
        for item, grade in enumerate(grades):
            annotations.append((rater, item, grade))
    assert kappa(pd.Series(first), pd.Series(second)) == pytest.approx(AnnotationTask(annotations).kappa())


def test_the_table_gives_means_and_says_who_rated(tmp_path):
    (tmp_path / RATINGS).write_text(TWO_RATERS)
    table = rating_table(tmp_path)
    means, agreement = table.rows
    assert [cell.split()[0] for cell in means] == ["a", "3.75", "3.00", "75.0", "50.0"]
    assert agreement == ["Cohen's kappa", "0.33", "1.00", "0.00", "1.00"]
    assert "model-labelled" in table.note


def test_the_checker_is_counted_where_the_raters_agree(tmp_path):
    grades = {"right": (1, 1), "also right": (1, 1), "wrong": (0, 0), "disputed": (1, 0)}
    lines = ["system,item,s1"]
    for item, pair in grades.items():
        lines += [f"disk,{item},{grade}" for grade in pair]
    (tmp_path / "ratings.more.csv").write_text("\n".join(lines))
    items = pd.DataFrame({"confirmed": [True, False, True, True]}, index=list(grades))
    comparison = Comparison({"disk": Result(figures={}, items=items)})
    assert checker_table(tmp_path, "more", comparison).rows == [["disk", "1 of 2", "1 of 1"]]


def write_s1(path, grades_by_row):
    lines = ["system,item,s1"]
    for row, grades in grades_by_row.items():
        lines += [f"{row},{item},{grade}" for item, grade in enumerate(grades)]
    path.write_text("\n".join(lines))


def test_a_difference_is_between_the_means_of_the_rated_seeds(tmp_path):
    grades = {"disk": [0, 0, 0, 1], "mine": [1, 1, 1, 1], "mine.seed1": [1, 1, 0, 0]}
    write_s1(tmp_path / "ratings.mine.csv", grades)
    mine, disk = difference_table(tmp_path, "mine").rows
    assert mine[:2] == ["mine", "2"]
    assert mine[2].startswith("75.0")
    assert disk[3].startswith("-50.0")


def test_systems_that_are_right_on_the_same_items_differ_in_no_resample(tmp_path):
    write_s1(tmp_path / RATINGS, {"disk": [1, 0] * 10, "other": [1, 0] * 10})
    _, other = difference_table(tmp_path).rows
    assert other[3] == "+0.0 (0.0 to 0.0), p = 1.000"


def test_there_are_no_differences_without_the_system_to_compare_with(tmp_path):
    write_s1(tmp_path / RATINGS, {"a": [1, 0], "b": [1, 1]})
    assert difference_table(tmp_path).rows == []
