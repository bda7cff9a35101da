import json

import pytest

from model.algebra import parse
from tests.support.workbooks import workbook

EQUATIONS = ["x + 5 = 17", "2x = 8", "-y + 1 = 4", "(n + 1)/2 = 6"]
SAVERS = {
    "list.txt": "\n".join,
    "bare.csv": "\n".join,
    "table.csv": lambda cells: "\n".join(["equations,text", *cells]),
    "table.xlsx": lambda cells: workbook([["equations"], *([cell] for cell in cells)]),
    "list.json": json.dumps,
}


def labelled(labels):
    return [label + equations for label, equations in zip(labels.split("|"), EQUATIONS, strict=True)]


@pytest.mark.parametrize("name", SAVERS)
@pytest.mark.parametrize("labels", ["(1) |(2) |(4) |(5) ", "① |② |③ |④ ", "1. |2. |7. |8. "])
def test_labels_are_dropped_in_every_format(read, name, labels):
    assert [row.equations for row in read(name, SAVERS[name](labelled(labels)))] == EQUATIONS


@pytest.mark.parametrize(
    "labels",
    [
        "(1)|(2)|(4)|(5)",
        "(11) |(13) |(15) |(17) ",
        "(3) |(1) |(4) |(2) ",
        "(3) |(4) |(3) |(5) ",
        "(1) |(2) |(2) |(4) ",
        "(1a) |(1b) |(2a) |(2b) ",
        "(1). |(2). |(4). |(5). ",
        "(1) |(2) ||",
        "1. |2. |(1) |(2) ",
        "1. (a) |(b) |2. (a) |(b) ",
        "[2] |[4] |[6] |[8] ",
        "（１）|（２）|（４）|（５）",
        "(A) |(B) |(D) |(E) ",
        "(i) |(ii) |(iv) |(v) ",
        "②|⑤|⑫|㉑",
        "❶ |⑵ |⒊ |ⓓ ",
        "1.|2. |3.|4.",
        "1: |2: |4: |5: ",
        "Example 1: |Q2 |Task 3. |#4 ",
    ],
)
def test_other_ways_of_labelling(read, labels):
    assert [row.equations for row in read("list.txt", "\n".join(labelled(labels)))] == EQUATIONS


@pytest.mark.parametrize(
    "lines",
    [
        ["(2)(3) = x", "(3)(4) = x", "(4)(5) = x"],
        ["(1)(-5) = x", "(4)(-2) = x", "(7)(3) = x"],
        ["(5) (3) = x", "(2) (4) = x"],
        ["(2)x = 8", "(5)x = 10", "(9)x = 18"],
        ["(1) + x = 3", "(2) × y = 8"],
        ["(1) x + y = 5, (2) x - y = 1", "(1) x + y = 9; (2) x - y = 3"],
        ["1) x + y = 5; 2) x - y = 1", "① x + y = 5 ② x - y = 1"],
        ["1 + x = 5", "2 + x = 7", "3 + x = 9"],
        ["3.(x + 1) = 12", "x = 4"],
    ],
    ids=str,
)
def test_what_belongs_to_the_equations_stays(read, lines):
    assert [row.equations for row in read("list.txt", "\n".join(lines))] == lines


@pytest.mark.parametrize(
    ("content", "equations", "note"),
    [
        ("(1) 2x = 8\n(4) x + 5 = 2", "x + 5 = 2", "'(4)' was read as the row's label"),
        ("(2)x = 8\n(5)x = 10", "(5)x = 10", "'(5)' was read as mathematics"),
        ("- 2x = 8\n- 3x = 9\n- x + 5 = 2", "x + 5 = 2", "read as a bullet"),
        ("– 2x = 8\n– x + 5 = 2", "x + 5 = 2", "read as a bullet"),
        ("- 2x = 8\n- 3x = 9\n-x + 5 = 2", "-x + 5 = 2", "read as a minus"),
        ("2x = 8\n3x = 9\n- x + 5 = 2", "- x + 5 = 2", "read as a minus"),
        ("equations\ttext\n- 2x = 8\n- x + 5 = 2", "- x + 5 = 2", "read as a minus"),
        ("1.1 x + 2 = 8\n1.2 x + 3 = 9\n2.1 x - 4 = 5", "2.1 x - 4 = 5", "the 2.1 at the start"),
        ("11 x + 2 = 8\n12 x + 3 = 9\n14 x - 4 = 5", "14 x - 4 = 5", "the 14 at the start"),
        ("1 - 2x = 8\n2 - x + 3 = 9\n4 - 3x = 9", "4 - 3x = 9", "the 4 at the start"),
        ("2 x = 8\n7 x = 14\n5 x = 5", "5 x = 5", None),
        ("· 2x = 8\n·\tx + 5 = 2", "x + 5 = 2", None),
        ("1- 2x = 8\n2- x + 5 = 2", "x + 5 = 2", None),
        ("(1) 2x = 8\n(2) x + 5 = 2", "x + 5 = 2", None),
        ("- 2x = 8\n- -x + 5 = 2", "-x + 5 = 2", None),
        ("1. - 2x = 8\n2. - x + 5 = 2", "- x + 5 = 2", None),
        ("2x = 8\n-x + 5 = 2", "-x + 5 = 2", None),
    ],
)
def test_a_choice_between_a_mark_and_mathematics_is_noted(read, content, equations, note):
    row = read("list.txt", content)[-1]
    assert row.equations == equations
    assert [note in text for text in row.notes] == ([True] if note else [])


@pytest.mark.parametrize("line", ["2.3x = 9", "2 x + 3 = 9", "2-x = 9", "(2)x + 1 = 9"])
def test_a_label_that_runs_into_its_equation_is_refused(read, line):
    _, row, _ = read("list.txt", f"1. x = 4\n{line}\n3. x = 5")
    assert "label or mathematics" in row.error


def test_a_column_that_counts_up_is_mathematics_with_a_note(read):
    row = read("table.csv", "equations\n1 x 7 =\n2 x 7 =\n3 x 7 =")[-1]
    assert row.equations == "3 x 7 ="
    assert "not as a label" in row.notes[0]


def test_a_plain_equation_has_no_notes(read):
    (row,) = read("list.txt", "x + y = 9; 2x - y = 3")
    assert [*row.notes, *parse(row.equations).notes] == []
