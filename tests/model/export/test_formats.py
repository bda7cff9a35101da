"""Each format is read back by a library that did not write it."""

import csv
import io
import json
import re
import sys
import types
from dataclasses import replace
from fractions import Fraction

import pytest
from lxml import etree

from model import Amount, Problem, UserError
from model.algebra import parse, solve
from model.export import FORMATS, Sheet, save
from model.export.fields import field_of
from model.export.sheet import as_taught
from model.inputs import read_rows
from model.systems.amounts import solution_amounts, story_amounts
from tests.support.sheets import pages, shown

AWKWARD_TEXT = r"=1+1 costs $5 <b>&amp;</b> {1:NUMERICAL:=7} #2: a~b \ or -3?"
PRINTED_TEXT = AWKWARD_TEXT.replace("-3", "\N{MINUS SIGN}3")
AWKWARD_TITLE = "-Quiz <1> {a=b}: #2 & $3"
ONE_VALUE = Problem(
    text=AWKWARD_TEXT,
    equations="-x + 9 = 4.5",
    solutions=[],
    answer="$4.50",
    method="model",
    checked=True,
    domain=None,
    instance=None,
    amounts=story_amounts([Fraction(9, 2)], units=["$"]),
)
TWO_VALUES = replace(
    ONE_VALUE,
    answer="30 figs and 10 pears",
    amounts=story_amounts([Fraction(30), Fraction(10)], units=["figs", "pears"]),
)
UNCHECKED = replace(ONE_VALUE, text="How many now?", answer="77 cats", checked=False)


@pytest.fixture
def saved(tmp_path):
    def saved(format_name, problems=(ONE_VALUE, TWO_VALUES), title=AWKWARD_TITLE, key=True):
        path = tmp_path / f"sheet{FORMATS[format_name].extensions[0]}"
        save(problems, path, sheet=Sheet(title=title, key=key))
        return path

    return saved


@pytest.mark.parametrize("format_name", ["pdf", "docx", "html"])
@pytest.mark.filterwarnings("ignore:these problems are not confirmed")
def test_a_sheet_has_its_versions_then_their_keys_each_on_its_own_page(saved, format_name):
    problems = [[ONE_VALUE, UNCHECKED], [TWO_VALUES]]
    version_a, version_b, key_a, key_b = pages(saved(format_name, problems))

    assert f"{AWKWARD_TITLE} – Version A" in version_a
    assert "Name:" in version_a
    assert version_a.count(PRINTED_TEXT) == 2
    assert "4.5" not in version_a

    assert "How many now?" in version_b
    assert version_b.count(PRINTED_TEXT) == 1
    assert "4.5" not in version_b

    assert "Answer key" in key_a
    assert "$4.50" in key_a
    assert "−x + 9 = 4.5" in key_a
    assert "not checked" not in key_a
    assert "77 cats (the text is not checked" in key_b

    assert pages(saved(format_name, problems, key=False)) == [version_a, version_b]


@pytest.mark.parametrize("format_name", ["pdf", "docx", "html"])
def test_a_key_says_who_vouched_for_each_answer(saved, format_name):
    confirmed = replace(TWO_VALUES, vouched_by="teacher")
    own = replace(confirmed, answer="Tom", amounts=(), own_answer=True)
    _, key = pages(saved(format_name, [ONE_VALUE, confirmed, own]))
    assert "disk-mwp checked each answer" in key
    assert "$4.50 from −x + 9" in key
    assert "10 pears (confirmed by the teacher) from −x + 9" in key
    assert "Tom (the teacher's own answer)" in key
    assert key.count("−x + 9") == 2


@pytest.mark.parametrize(("name", "mark"), [("list.txt", "(confirmed by the teacher)"), ("list.csv", ",teacher")])
def test_a_list_says_where_the_teacher_vouched(tmp_path, name, mark):
    save([ONE_VALUE, replace(TWO_VALUES, vouched_by="teacher")], tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8").count(mark) == 1


def test_a_quiz_refuses_an_own_answer_that_is_no_number(saved):
    own = replace(ONE_VALUE, answer="Tom", amounts=(), vouched_by="teacher", own_answer=True)
    with pytest.raises(UserError, match=r"Problem 2 .* is not plain numbers"):
        saved("moodle", [ONE_VALUE, own])


@pytest.mark.parametrize(("sign", "name"), [("£", "pounds"), ("€", "euros")])
def test_a_prompt_names_the_currency(sign, name):
    assert field_of(Amount(label="answer", value="4", decimal="4", unit=sign)).prompt == f"Answer (in {name}):"


def test_saving_warns_of_unconfirmed_problems(saved):
    with pytest.warns(UserWarning, match="not confirmed.*: 2$"):
        saved("text", [ONE_VALUE, UNCHECKED])


@pytest.mark.parametrize("format_name", ["text", "jsonl", "csv", "moodle", "gift"])
def test_the_key_can_be_left_out(saved, format_name):
    assert "4.50" in saved(format_name).read_text()
    assert "4.50" not in saved(format_name, key=False).read_text()


def test_plain_text_numbers_each_problem_and_gives_its_answer(saved):
    assert saved("text").read_text().startswith(f"1. {AWKWARD_TEXT}\nAnswer: $4.50\n2. ")


def test_json_lines_keep_the_text(saved):
    second_line = saved("jsonl").read_text().splitlines()[1]
    assert json.loads(second_line)["text"] == AWKWARD_TEXT


def test_csv_keeps_a_fraction_from_becoming_a_date(saved):
    path = saved("csv", [replace(ONE_VALUE, answer="3/4")])
    assert ",'3/4," in path.read_text()


def test_csv_runs_no_formula(saved):
    row = next(csv.DictReader(io.StringIO(saved("csv").read_text("utf-8-sig"))))
    assert row["text"] == f"'{AWKWARD_TEXT}"
    assert row["equations"] == "'-x + 9 = 4.5"


def test_csv_is_read_back_as_input(saved):
    rows = read_rows(saved("csv"), need_text=True)
    assert [row.equations for row in rows] == [ONE_VALUE.equations, TWO_VALUES.equations]
    assert [row.text for row in rows] == [AWKWARD_TEXT, AWKWARD_TEXT]


def test_moodle_xml_starts_with_the_title_as_its_category(saved):
    category, _, _ = etree.parse(saved("moodle", title="a/b <c>")).getroot()
    assert category.get("type") == "category"
    assert category.findtext("category/text") == "$course$/top/a//b <c>"


def test_moodle_xml_has_a_numerical_question_for_one_value(saved):
    _, question, _ = etree.parse(saved("moodle")).getroot()
    assert question.get("type") == "numerical"
    assert shown(question.findtext("questiontext/text")) == f"{AWKWARD_TEXT} Answer (in dollars):"
    assert question.findtext("answer[@fraction='100']/text") == "4.5"
    assert question.findtext("answer[@fraction='100']/tolerance") == "0.0051"


def test_moodle_xml_has_a_labelled_field_for_each_of_several_values(saved):
    _, _, question = etree.parse(saved("moodle")).getroot()
    text = question.findtext("questiontext/text")
    assert question.get("type") == "cloze"
    assert re.findall(r"(\w+): \{1:NUMERICAL:=(\d+):0\}", text) == [("Figs", "30"), ("Pears", "10")]
    assert text.count("{") == 2
    assert shown(text).startswith(AWKWARD_TEXT)


def test_gift_gives_each_value_a_question_and_says_so(saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "markdown", types.ModuleType("markdown"))  # only its renderer needs that
    from pygiftparser.parser import parseFile

    gift = saved("gift").read_text()
    assert gift.startswith(f"$CATEGORY: $course$/top/{AWKWARD_TITLE}\n\n")
    assert "// GIFT holds one value" in gift

    questions = parseFile(io.StringIO(gift))
    assert [question.title for question in questions] == ["Problem 1", "Problem 2, part 1", "Problem 2, part 2"]
    answers = []
    for question in questions:
        assert question.valid
        assert question.numeric
        answers.extend(question.answers.answers)
    assert [answer.value for answer in answers] == [4.5, 30, 10]
    assert [answer.tolerance for answer in answers] == [0.0051, 0, 0]
    unescaped = re.sub(r"\\(.)", r"\1", questions[2].text)
    assert shown(unescaped) == f"{AWKWARD_TEXT} Pears:"


@pytest.mark.parametrize(
    ("equations", "right", "wrong", "prompt"),
    [
        ("x = 12", "12", "12.001", "Answer:"),
        ("x = 4.35", "4.35", "4.36", "Answer:"),
        ("3x = 7", "2.33", "2.3", "Answer (to 2 decimal places):"),
        ("8x = 9", "1.13", "1.14", "Answer (to 2 decimal places):"),
        ("3000x = 1", "0.000333", "0", "Answer (to 6 decimal places):"),
        ("x^3 = -2", "-1.26", "1.26", "Answer (to 2 decimal places):"),
    ],
)
def test_the_tolerance_takes_a_rounded_answer_and_no_wrong_one(equations, right, wrong, prompt):
    (amount,) = solution_amounts(solve(parse(equations)), by_name=True)
    field = field_of(amount)
    answer = Fraction(field.answer)
    tolerance = Fraction(field.tolerance)
    assert abs(Fraction(right) - answer) <= tolerance
    assert abs(Fraction(wrong) - answer) > tolerance
    assert field.prompt == prompt


def test_values_that_nothing_else_tells_apart_are_labelled_by_size():
    assert story_amounts([Fraction(9), Fraction(4)], units=["$", "$"]) == (
        Amount(label="larger answer", value="9", decimal="9", unit="$"),
        Amount(label="smaller answer", value="4", decimal="4", unit="$"),
    )


def test_each_value_of_several_solutions_has_a_label_of_its_own():
    amounts = solution_amounts(solve(parse("x*y = 6; x + y = 5")), by_name=False)
    assert [amount.value for amount in amounts] == ["2", "3", "3", "2"]
    assert len({amount.label for amount in amounts}) == 4


@pytest.mark.parametrize("equations", ["5*x + 3*(y + 1) = 2*3", "1/2*x = 2^3*y", "x2*y = 4*rate"])
def test_the_keys_equations_read_back_the_same(equations):
    assert parse(as_taught(equations)) == parse(equations)


def test_a_pdf_repeats_exactly(saved):
    first = saved("pdf").read_bytes()
    assert saved("pdf").read_bytes() == first


def test_a_pdf_refuses_what_it_cannot_print(saved):
    with pytest.raises(UserError, match="no font was found"):
        saved("pdf", title="\U0010fffd")


@pytest.mark.parametrize("format_name", ["docx", "moodle"])
def test_control_characters_do_not_break_xml(saved, format_name):
    path = saved(format_name, [replace(ONE_VALUE, text="one\x0btwo\n\nthree \ud800")])
    text = pages(path)[0] if format_name == "docx" else "".join(etree.parse(path).getroot().itertext())
    assert "one two three" in text
