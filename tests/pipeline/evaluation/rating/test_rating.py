import io
import random

import pandas as pd
import pytest
from nltk.metrics.agreement import AnnotationTask

from model.common.errors import UserError
from pipeline.evaluation.rating.sheets import blind_key, read_filled, sheet
from pipeline.evaluation.rating.summary import RATINGS, joined, kappa, rating_table

OUTPUTS = {
    system: {str(at): {"equations": f"-x = {at}", "text": f"{word}, {at}?" if at else "Alike"} for at in range(6)}
    for system, word in (("first", "=Figs"), ("second", "Café"))
}
KEY = blind_key(OUTPUTS, 6, 0)
CODES = {it["code"] for it in KEY}


def filled():
    table = pd.read_csv(io.StringIO(sheet(KEY, "a")))
    return table.assign(fluency=5, coherence=3, s1=table.problem.str.contains("Figs").astype(int), s2=1)


def test_a_sheet_is_blind_shuffled_and_safe_to_open():
    one, other = sheet(KEY, "a"), sheet(KEY, "b")
    assert one != other and sorted(one.splitlines()) == sorted(other.splitlines())
    assert len(one.splitlines()) == 1 + 11 and "first" not in one and ",'-x = 3,\"'=Figs" in one


@pytest.mark.parametrize(
    "save",
    [
        lambda table, path: table.to_excel(path, index=False),
        lambda table, path: table.astype({"fluency": float}).to_csv(path, sep=";", decimal=",", encoding="cp1252"),
        lambda table, path: (
            table[::-1].rename(columns=str.upper).assign(S2="Yes").to_csv(path, sep="\t", encoding="utf-16")
        ),
    ],
)
def test_a_sheet_is_read_back_however_it_was_saved(tmp_path, save):
    save(filled(), tmp_path / "sheet.xlsx")
    grades = read_filled(tmp_path / "sheet.xlsx", CODES, print)
    for it in KEY:
        assert grades[it["code"]] == {"fluency": 5, "coherence": 3, "s1": int("Figs" in it["text"]), "s2": 1}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda table: table[1:], r"1 row\(s\) are missing"),
        (lambda table: table.assign(fluency=4.5), "fluency must be a whole number from 1 to 5, not '4.5'"),
        (lambda table: table.assign(s1=None), "s1 must be"),
        (lambda table: table.drop(columns="s2"), "one column named 's2'"),
        (lambda table: pd.concat([table, table.assign(s2=0)]), "twice"),
        (lambda table: table.assign(code="r0"), "not in this folder's key"),
    ],
)
def test_a_faulty_sheet_is_refused(tmp_path, spoil, message):
    spoil(filled()).to_csv(tmp_path / "sheet.csv", index=False)
    with pytest.raises(UserError, match=message):
        read_filled(tmp_path / "sheet.csv", CODES, print)


def test_kappa_equals_nltks():
    rng = random.Random(0)
    first = [rng.randint(1, 5) for _ in range(80)]
    second = [grade if rng.random() < 0.6 else rng.randint(2, 5) for grade in first]
    task = AnnotationTask([(rater, at, it) for rater, own in enumerate((first, second)) for at, it in enumerate(own)])
    assert kappa(pd.Series(first), pd.Series(second)) == pytest.approx(task.kappa())


def test_the_table_gives_means_and_says_who_rated(tmp_path):
    rows = ["a,1,r1,1,models,5,4,1,1", "a,2,r2,1,models,3,2,0,0", "a,1,r1,2,models,4,4,1,1", "a,2,r2,2,models,3,2,1,0"]
    (tmp_path / RATINGS).write_text("\n".join(["system,item,code,rater,rated_by,fluency,coherence,s1,s2", *rows]))
    table = rating_table(tmp_path)
    assert [cell.split()[0] for cell in table.rows[0]] == ["a", "3.75", "3.00", "75.0", "50.0"]
    assert table.rows[1] == ["Cohen's kappa", "0.33", "1.00", "0.00", "1.00"] and "model-labelled" in table.note


def test_a_system_rated_again_replaces_only_its_own_ratings(tmp_path):
    stored = pd.DataFrame({"system": ["a", "b"], "item": "007", "rater": 1, "rated_by": "models", "s1": 0})
    stored.to_csv(tmp_path / RATINGS, index=False)
    again = stored[:1].assign(s1=1)
    assert joined(tmp_path, again)[["system", "s1"]].values.tolist() == [["b", 0], ["a", 1]]
    for change in ({"item": "7"}, {"rater": 2}, {"rated_by": "people"}):
        with pytest.raises(UserError, match="can't share a table"):
            joined(tmp_path, again.assign(**change))
