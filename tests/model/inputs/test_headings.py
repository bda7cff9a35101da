import datetime

import pytest

from tests.support.workbooks import workbook

HEADINGS = [
    "Part B",
    "PART II",
    "part 2",
    "Part Two",
    "Section 2: Two-step equations",
    "Part B - Multiplying by 10",
    "Part B (10 marks)",
    "Part C: Solve for x.",
    "**Part B**",
    "=== Part B ===",
    "B. Fractions",
    "Exercise 4.2",
    "Problem 3",
    "Pages 12-14",
    "Challenge problems",
    "2-step equations",
    "Times tables",
    "Solve for x.",
    "bonus:",
    "Name: ________ Date: ____",
    "Übungen",
    "Week 3 - 12/26",
    "12/26/2026",
    "2026-12-26",
    "26.12.26",
    "26/12/2026 10:30",
    "Mon 12/26",
    "Week of 12/26",
    "Part 2 of 3",
    "26 Dec 2026",
    "Saturday, December 26, 2026",
    "Date: 12/26/2026",
]
TITLES = ["Mrs. Smith's 7th grade", "Homework due 12/26", "Adding 1/2 and 1/4", "homework", "Algebra 1, #1-10"]
MISTYPED = [
    "2x + 5 17",
    "2x 5 17",
    "3x plus 5 is 26",
    "x plus five is nine",
    "Twice a number is eight",
    "Half of 12",
    "Square root of 49",
    "20 percent of eighty",
    "adults + kids 40",
    "cost - 5",
    "Solve 2x - 3",
    "Part B: 2x + 5 17",
    "Problem 3: Tom has 5 apples",
    "Step 3 + y",
    "Day 1 x 5",
    "a. x y",
    "2) Fractions",
    "sin x",
    "Solve 48/6",
    "1/2 plus 1/4 is",
    "sqrt(x",
    "x",
    "xy",
    "Area = ",
    "x > 5",
]
DOUBTFUL = ["oops", "Cost + tax", "Total 40", "Tom has five apples.", "How many are left?", "Cost minus tax"]


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_in_a_list_is_skipped_with_a_note(read, heading):
    notes = []
    rows = read("list.txt", f"x = 1\n{heading}\nx = 2", notify=notes.append)
    assert [(row.number, row.equations) for row in rows] == [(1, "x = 1"), (2, "x = 2")]
    assert "skipped line 2" in notes[0]


@pytest.mark.parametrize("title", HEADINGS + TITLES)
def test_a_title_is_skipped(read, title):
    assert [row.equations for row in read("list.txt", f"{title}\nx = 1")] == ["x = 1"]


@pytest.mark.parametrize("line", MISTYPED)
def test_a_mistyped_equation_is_no_title(read, line):
    assert len(read("list.txt", f"{line}\nx = 1")) == 2


@pytest.mark.parametrize("line", MISTYPED + DOUBTFUL)
def test_a_mistyped_equation_is_no_heading(read, line):
    assert len(read("list.txt", f"x = 1\n{line}\nx = 2")) == 3


@pytest.mark.parametrize(
    "heading",
    [
        [None, "Part B"],
        ["Fractions"],
        [None, None, "Part B"],
        [2, "Part B"],
        [None, "Part B", "Solve each equation"],
        [None, "12/26/2026"],
        [datetime.date(2026, 12, 26)],
    ],
    ids=str,
)
def test_a_heading_in_a_sheet_is_skipped(read, heading):
    rows = read("a.xlsx", workbook([["#", "equations", "text"], [1, "x = 1"], heading, [2, "x = 2"]]))
    assert [row.equations for row in rows] == ["x = 1", "x = 2"]


@pytest.mark.parametrize("line", [",Tom shares his apples.", "Part B,Tom has 5 apples.", "12/26/2026,Tom has 5."])
def test_a_text_whose_equations_are_lacking_is_no_heading(read, line):
    assert len(read("a.csv", f"equations,text\nx = 1,One\n{line}")) == 2


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "12/26/26"),
        ("a.txt", "26-12-26"),
        ("a.txt", "12 / 26 / 2026"),
        ("a.txt", "1. 12/26/2026"),
        ("a.csv", "equations,text\n2026-12-26,Tom has 5 apples."),
        ("a.json", '["12/26/2026"]'),
    ],
)
def test_a_date_that_is_not_skipped_is_refused(read, name, content):
    (row,) = read(name, content)
    assert "looks like a date" in row.error


@pytest.mark.parametrize("line", ["100/5/2", "48/6/24", "12/6/24 =", "2026 - 12", "x = 12/26/2026", "50-20-10"])
def test_arithmetic_is_no_date(read, line):
    row, _ = read("a.txt", f"{line}\nx = 1")
    assert (row.equations, row.error, row.notes) == (line, None, ())


@pytest.mark.parametrize("line", ["12/26", "2026-27", "2026"])
def test_part_of_a_date_among_equations_is_noted(read, line):
    row, _ = read("a.txt", f"{line}\nx = 1")
    assert "not as a date" in row.notes[0]
