import io

import pandas as pd
import pytest

from model.common.errors import UserError
from pipeline.evaluation.rating.command import with_stored_ratings
from pipeline.evaluation.rating.grades import read_grades
from pipeline.evaluation.rating.sheets import blank_sheet, blind_key
from pipeline.evaluation.results import RATINGS


def outputs_with(word):
    """Return six items. Every system has the same text for the first."""
    outputs = {"0": {"equations": "-x = 0", "text": "Alike"}}
    for number in range(1, 6):
        outputs[str(number)] = {"equations": f"-x = {number}", "text": f"{word}, {number}?"}
    return outputs


KEY = blind_key({"first": outputs_with("=Figs"), "second": outputs_with("Café")}, count=6, seed=0)
CODES = {entry["code"] for entry in KEY}


def filled_sheet():
    sheet = pd.read_csv(io.StringIO(blank_sheet(KEY, seed="a")))
    has_figs = sheet["problem"].str.contains("Figs")
    return sheet.assign(fluency=5, coherence=3, s1=has_figs.astype(int), s2=1)


def test_each_rater_gets_the_same_rows_in_another_order():
    one = blank_sheet(KEY, seed="a")
    other = blank_sheet(KEY, seed="b")
    assert one != other
    assert sorted(one.splitlines()) == sorted(other.splitlines())


def test_a_text_that_two_systems_wrote_has_one_row():
    _header, *rows = blank_sheet(KEY, seed="a").splitlines()
    assert len(rows) == 11


def test_a_sheet_names_no_system():
    assert "first" not in blank_sheet(KEY, seed="a")


def test_no_cell_opens_as_a_formula():
    assert ",'-x = 3,\"'=Figs" in blank_sheet(KEY, seed="a")


def save_as_workbook(sheet, path):
    sheet.to_excel(path, index=False)


def save_with_decimal_commas(sheet, path):
    sheet.astype({"fluency": float}).to_csv(path, sep=";", decimal=",", encoding="cp1252")


def save_reordered_with_capitals_and_words(sheet, path):
    changed = sheet[::-1].rename(columns=str.upper).assign(S2="Yes")
    changed.to_csv(path, sep="\t", encoding="utf-16")


@pytest.mark.parametrize("save", [save_as_workbook, save_with_decimal_commas, save_reordered_with_capitals_and_words])
def test_a_sheet_is_read_back_however_it_was_saved(tmp_path, save):
    save(filled_sheet(), tmp_path / "sheet.xlsx")
    grades = read_grades(tmp_path / "sheet.xlsx", codes=CODES, notify=print)
    for entry in KEY:
        assert grades[entry["code"]] == {"fluency": 5, "coherence": 3, "s1": int("Figs" in entry["text"]), "s2": 1}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda sheet: sheet[1:], r"1 row\(s\) are missing"),
        (lambda sheet: sheet.assign(fluency=4.5), "fluency must be a whole number from 1 to 5, not '4.5'"),
        (lambda sheet: sheet.assign(s1=None), "s1 must be"),
        (lambda sheet: sheet.drop(columns="s2"), "one column named 's2'"),
        (lambda sheet: pd.concat([sheet, sheet.assign(s2=0)]), "twice"),
        (lambda sheet: sheet.assign(code="r0"), "not in this folder's key"),
    ],
)
def test_a_faulty_sheet_is_refused(tmp_path, spoil, message):
    spoil(filled_sheet()).to_csv(tmp_path / "sheet.csv", index=False)
    with pytest.raises(UserError, match=message):
        read_grades(tmp_path / "sheet.csv", codes=CODES, notify=print)


@pytest.fixture
def stored(tmp_path):
    """Ratings of the systems `a` and `b`, saved in `tmp_path`."""
    ratings = pd.DataFrame({"system": ["a", "b"], "item": "007", "rater": 1, "rated_by": "models", "s1": 0})
    ratings.to_csv(tmp_path / RATINGS, index=False)
    return ratings


def test_a_system_rated_again_replaces_only_its_own_ratings(tmp_path, stored):
    ratings = with_stored_ratings(tmp_path, stored[:1].assign(s1=1))
    assert ratings[["system", "s1"]].values.tolist() == [["b", 0], ["a", 1]]


@pytest.mark.parametrize("change", [{"item": "7"}, {"rater": 2}, {"rated_by": "people"}])
def test_ratings_of_other_items_or_raters_are_not_added(tmp_path, stored, change):
    with pytest.raises(UserError, match="can't share a table"):
        with_stored_ratings(tmp_path, stored[:1].assign(**change))
