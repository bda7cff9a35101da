import csv
import datetime
import io
import json

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.common.errors import UserError
from model.inputs import read_rows, reader
from tests.support.workbooks import workbook

PAIRS = [
    ("x + y = 40; 5x + 3y = 180", 'A café sold 40 "seats", all told.'),
    ("-x + 1,250 = 3 × 4", "Two\nlines; one cell."),
]
RECORDS = [{"equations": equations, "text": text} for equations, text in PAIRS]
DATA_FRAME = pd.DataFrame(RECORDS)


def table(header=("equations", "text"), above=(), encoding="utf-8", **dialect):
    """Returns PAIRS as a CSV file, with two empty rows between them."""
    output = io.StringIO()
    csv.writer(output, **dialect).writerows([*above, header, PAIRS[0], (), ("", ""), PAIRS[1]])
    return output.getvalue().encode(encoding)


def short_id(value):
    return str(value)[:20]


SAVED_FILES = {
    "plain.csv": table(),
    "semicolons.csv": table(delimiter=";"),
    "tabs.tsv": table(delimiter="\t"),
    "pipes.txt": table(delimiter="|"),
    "hint.csv": b"sep=;\r\n" + table(delimiter=";"),
    "old-mac.csv": table().replace(b"\r\n", b"\r"),
    "headers.CSV": table((" Equation ", "WORD PROBLEMS")),
    "titles.csv": table(above=[("Equations",), ("Week 3", ""), ()]),
    "utf-8-sig.csv": table(encoding="utf-8-sig"),
    "utf-16.csv": table(encoding="utf-16"),
    "utf-16-be.csv": table(encoding="utf-16-be"),
    "utf-32.csv": table(encoding="utf-32"),
    "cp1252.csv": table(encoding="cp1252"),
    "fenced.json": f"```json\n{json.dumps(RECORDS)}\n```\n",
    "list.json": json.dumps(RECORDS),
    "wrapped.json": json.dumps({"title": "Week 3", "problems": RECORDS}),
    "columns.json": DATA_FRAME.to_json(orient="columns"),
    "split.json": DATA_FRAME.to_json(orient="split"),
    "index.json": DATA_FRAME.to_json(orient="index"),
    "lines.jsonl": "\n\n".join(map(json.dumps, RECORDS)),
    "lines.json": "\r\n".join(map(json.dumps, RECORDS)),
    "table.parquet": DATA_FRAME.rename(columns=str.title).to_parquet(),
    "book.xlsx": workbook(
        [["Notes"]],
        [["Week 3"], [], [None, "Equation", "Text"], [None, *PAIRS[0]], [None, *PAIRS[1]]],
    ),
    "two-sheets.xlsx": workbook([["equations", "text"], PAIRS[0]], [["equations", "text"], PAIRS[1]]),
    "really-a-book.csv": workbook([["equations", "text"], *PAIRS]),
}


@pytest.mark.parametrize("name", SAVED_FILES)
def test_every_way_of_saving_gives_the_same_rows(read, name):
    rows = read(name, SAVED_FILES[name], need_text=True)
    assert [(row.number, row.equations, row.text, row.error) for row in rows] == [
        (1, *PAIRS[0], None),
        (2, *PAIRS[1], None),
    ]


CELLS = st.text('xy12=+,;\t|" é', max_size=12).map(lambda text: f"x={text}1")


@given(rows=st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4), separator=st.sampled_from(",;\t|"))
def test_whatever_the_csv_module_writes_is_read_back(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=separator).writerows([("equations", "text"), *rows])
    assert [(row.equations, row.text) for row in read_rows(path)] == rows


@pytest.mark.parametrize(
    "content",
    [
        "1.5x = 3\n-y + 1,000 = 2; z = 1\n",
        "Homework, week 3\n\n1. 1.5x = 3\n2. -y + 1,000 = 2; z = 1",
        "1) 1.5x = 3\r\n# harder\r\n2)-y + 1,000 = 2; z = 1",
        "(a) 1.5x = 3\n(b) -y + 1,000 = 2; z = 1",
        "(1)1.5x = 3\n(2)-y + 1,000 = 2; z = 1",
        "1- 1.5x = 3\n2- -y + 1,000 = 2; z = 1",
        "Equations, week 3\n1.5x = 3\n-y + 1,000 = 2; z = 1",
        "Q1: 1.5x = 3\nQ2: -y + 1,000 = 2; z = 1",
        "- 1.5x = 3\n- -y + 1,000 = 2; z = 1",
        "Equations\n1.5x = 3\n-y + 1,000 = 2; z = 1",
        "Equations:\n1. 1.5x = 3\n2. -y + 1,000 = 2; z = 1",
    ],
)
def test_a_plain_list_loses_its_title_comments_and_numbering(read, content):
    assert [row.equations for row in read("list.txt", content)] == ["1.5x = 3", "-y + 1,000 = 2; z = 1"]


def test_a_lone_minus_or_bracket_is_mathematics(read):
    lines = ["- x + 9 = 2", "(2) x = 4", "q1 + q2 = 1", "(5)x = 1", "(3)x = 6"]
    assert [row.equations for row in read("list.txt", "\n".join(lines))] == lines


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "equations,text\nx=1,a\nx=1,250,b\nx=3,c", "3 cells"),
        ("a.csv", 'equations,text\nx=1,a\nx=2,"b\nx=3,c', "quotation mark"),
        ("a.csv", "equations,\nx=1,\nx+y=3,x-y=1\nx=3,", "2 cells"),
        ("a.csv", "equations,text\nx=1,a\n,b\nx=3,c", "'equations' is empty"),
        ("a.jsonl", '{"equations": "x=1"}\n{"equations": \n{"equations": "x=3"}', "not valid JSON"),
        ("a.json", '[{"equations": "x=1"}, {"equations": true}, {"equations": ["x=3"]}]', "must be text"),
        ("a.json", '["x=1", {"equations": "x=2", "equations": "x=9"}, "x=3"]', "both named"),
        ("a.xlsx", workbook([["equations"], ["x=1"], [datetime.date(2026, 1, 2)], ["x=3"]]), "date"),
        ("a.xlsx", workbook([["equations"], ["x=1"], ["=48/6"], ["x=3"]]), "formula"),
    ],
    ids=short_id,
)
def test_a_bad_row_is_numbered_and_the_rest_go_on(read, name, content, message):
    first, bad, last = read(name, content)
    assert first.equations == "x=1"
    assert bad.number == 2
    assert message in bad.error
    assert last.number == 3
    assert last.equations == "x=3"
    assert last.error is None


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "no data rows"),
        ("a.csv", "equations\n\n", "no data rows"),
        ("a.csv", "48/6,8\n9*2,18", "add a header row"),
        ("a.csv", "id\n1\n2", "add a header row"),
        ("a.csv", "equations\nx=1\nx=\x002", "line 3 holds a NUL"),
        ("a.csv", "equation,Equations\nx=1,x=2", "both named"),
        ("a.txt", "1 x + 2 = 5\n2 x + 3 = 9\n3 x = 6", "numbering or mathematics"),
        ("a.json", '[{"equations": "x=1"},\n{"equa', "not valid JSON"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as"),
        ("a.xlsx", SAVED_FILES["book.xlsx"][:900], "not a readable .xlsx"),
        ("a.parquet", SAVED_FILES["table.parquet"][:-9], "not a whole Parquet"),
    ],
    ids=short_id,
)
def test_an_unreadable_file_is_named_with_the_cause(read, name, content, message):
    with pytest.raises(UserError, match=f"{name}: .*{message}"):
        read(name, content)


def test_one_json_line_is_one_row_and_a_numbering_column_is_not_the_text(read):
    (row,) = read("a.jsonl", '{"problem": 1, "question": "Why?", "equations": ["x+y=3", "x-y=1"], "answer": [2, 1]}')
    assert row.equations == "x+y=3; x-y=1"
    assert row.text == "Why?"
    assert row.answer == "2; 1"


def test_what_is_skipped_or_guessed_is_said(read):
    notes = []
    read("a.csv", table(above=[("Week 3",)], encoding="cp1252"), notify=notes.append)
    assert "Windows-1252" in notes[0]
    assert "above the header" in notes[1]


def test_a_file_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 10)
    with pytest.raises(UserError, match="over the limit"):
        read("a.txt", "x = 1\n" * 5)


@pytest.mark.parametrize(("cell", "text"), [('"a"" ,b"', 'a" ,b'), ('"a\n"" ,\nb"', 'a\n" ,\nb'), ('"a, b"  ', "a, b")])
def test_only_the_spaces_after_a_closing_quote_are_dropped(read, cell, text):
    (row,) = read("rows.csv", f"equations,text,level\nx = 1,{cell},2\n")
    assert row.text == text
