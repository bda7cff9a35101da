"""Where a row is, how it is cut into cells, and what a formatted cell says."""

import pandas as pd
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from model.algebra import parse, solve
from model.common.errors import UserError
from tests.support.workbooks import workbook

PLACES = {
    "list.txt": ("Week 3\n\n# easy\nx=1\n\nx=2", ["line 4", "line 6"]),
    "bare.csv": ("Week 3\nx=1\n\nx=2", ["row 2", "row 4"]),
    "table.csv": ('Week 3\n\nequations,text\nx=1,"a\nb"\n,\nx=2,c,d', ["row 4", "row 6"]),
    "table.txt": ('Week 3\n\nequations,text\nx=1,"a\nb"\n,\nx=2,c,d', ["line 4", "line 7"]),
    "hint.csv": ("sep=;\nequations;text\nx=1;a", ["row 2"]),
    "lines.jsonl": ('\n{"equations": "x=1"}\n\n{"equa', ["line 2", "line 4"]),
    "list.json": ('["x=1", null, "x=2"]', ["record 1", "record 3"]),
    "table.parquet": (pd.DataFrame({"equations": ["x=1", None, "x=2"]}).to_parquet(), ["row 1", "row 3"]),
    "title.xlsx": (workbook([["Week 3"], [], ["equations"], ["x=1"], [], [], ["x=2"]]), ["row 4", "row 7"]),
    "low.xlsx": (workbook([*[[]] * 60, ["equations"], ["x=1"]]), ["row 62"]),
    "sheets.xlsx": (
        workbook([["equations"], ["x=1"]], [[], ["equations"], ["x=2"]]),
        ["row 2 of the sheet 'A'", "row 3 of the sheet 'B'"],
    ),
}


@pytest.mark.parametrize("name", PLACES)
def test_a_rows_place_is_the_one_on_the_screen(read, name):
    content, places = PLACES[name]
    assert [row.place for row in read(name, content)] == places


@pytest.mark.parametrize("reading", ["'3x + 5 = 26,7'", "'3x + 5 = 26'"])
class TestACellTooMany:
    @pytest.mark.parametrize("content", ["equations,\n3x + 5 = 26,7", "id,equations,text\n1,3x + 5 = 26,7,Why?"])
    def test_the_rows_error_names_both_readings(self, read, content, reading):
        assert reading in read("a.csv", content)[0].error

    def test_so_does_that_of_a_file_without_a_header(self, read, reading):
        with pytest.raises(UserError) as refusal:
            read("a.csv", "3x + 5 = 26,7")
        assert reading in str(refusal.value)

    @pytest.mark.parametrize("header", ["equations", "equations,text"])
    def test_a_row_that_can_be_read_has_both_in_a_note(self, read, header, reading):
        assert reading in read("a.csv", f"{header}\n3x + 5 = 26,7")[0].notes[0]


@pytest.mark.parametrize("content", ['equations\n"3x + 5 = 26,7"', "equations;text\n3x + 5 = 26,7;Why?"])
def test_a_comma_that_can_end_no_cell_needs_no_note(read, content):
    assert read("a.csv", content)[0].notes == ()


def up(text, **font):
    return TextBlock(InlineFont(vertAlign="superscript", **font), text)


def down(text):
    return TextBlock(InlineFont(vertAlign="subscript"), text)


@pytest.mark.parametrize(
    ("runs", "values"),
    [
        (["x = 3", up("2"), " + 4", up("2")], ["25"]),
        (["x = 3", up("2 "), "+ 1"], ["10"]),
        (["x = 2", up("1"), up("0", b=True)], ["1024"]),
        (["x = 2", up("−1")], ["1/2"]),
        (["x = 2", up("1+2")], ["8"]),
        (["x = 9", up("1/2")], ["3"]),
        (["x = 3", up("1"), "/", down("2")], ["7/2"]),
        (["2x", down("1"), " = 8; x", down("2"), " = 3"], ["4", "3"]),
        (["2v", down("a"), " = 8"], ["4"]),
        (["x = 3", TextBlock(InlineFont(b=True), "2")], ["32"]),
    ],
)
def test_raised_and_lowered_characters_keep_their_meaning(read, runs, values):
    (row,) = read("a.xlsx", workbook([["equations"], [], [CellRichText(runs)]]))
    (solution,) = solve(parse(row.equations))
    assert [value.text for value in solution.values()] == values


def test_so_they_do_in_a_text(read):
    text = CellRichText(["The 2", up("nd"), " tank holds 5 m", up("3"), " of CO", down("2"), "."])
    (row,) = read("a.xlsx", workbook([["equations", "text"], ["x = 5", text]]), need_text=True)
    assert row.text == "The 2nd tank holds 5 m³ of CO₂."
