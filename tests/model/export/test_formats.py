"""Each format is read back by a library that did not write it."""

import csv
import io
import json
import re
import sys
import types
import zipfile
from dataclasses import replace
from fractions import Fraction

import pypdf
import pytest
from bs4 import BeautifulSoup
from lxml import etree

from model import Amount, Problem, UserError
from model.algebra import parse, solve
from model.export import FORMATS, Sheet, save
from model.export.quiz import field_of
from model.export.sheet import as_taught
from model.inputs import read_rows
from model.systems.amounts import solution_amounts, story_amounts

AWKWARD = r"=1+1 costs $5 <b>&amp;</b> {1:NUMERICAL:=7} #2: a~b \ or -3?"
TITLE = "-Quiz <1> {a=b}: #2 & $3"
ONE = Problem(
    AWKWARD, "-x + 9 = 4.5", [], "$4.50", "model", True, None, None, None, story_amounts([Fraction(9, 2)], "$")
)
TWO = replace(
    ONE, answer="30 figs and 10 pears", amounts=story_amounts([Fraction(30), Fraction(10)], ["figs", "pears"])
)


def saved(tmp_path, name, problems=(ONE, TWO), **options):
    path = tmp_path / f"sheet{FORMATS[name].extensions[0]}"
    save(problems, path, Sheet(**{"title": TITLE} | options))
    return path


def shown(markup):
    return BeautifulSoup(markup, "html.parser").get_text(" ")


def pages(path):
    """The text of each part that starts a new page."""
    if path.suffix == ".pdf":
        found = [page.extract_text() for page in pypdf.PdfReader(path).pages]
    elif path.suffix == ".html":
        found = [section.get_text(" ") for section in BeautifulSoup(path.read_bytes(), "html.parser")("section")]
    else:
        found = []
        for paragraph in etree.fromstring(zipfile.ZipFile(path).read("word/document.xml")).iter("{*}p"):
            found += [""] * (paragraph.find(".//{*}pStyle") is not None)
            found[-1] += " ".join(text.text for text in paragraph.iter("{*}t")) + " "
    return [" ".join(text.split()) for text in found]


@pytest.mark.parametrize("name", ["pdf", "docx", "html"])
def test_a_sheet_has_its_versions_then_their_keys_each_on_its_own_page(tmp_path, name):
    problems = [[ONE, replace(ONE, text="How many now?", answer="77 cats", checked=False)], [TWO]]
    first, second, first_key, second_key = pages(saved(tmp_path, name, problems))
    assert f"{TITLE} – Version A" in first and "Name:" in first and first.count(AWKWARD) == 2
    assert "How many now?" in second and second.count(AWKWARD) == 1 and "4.5" not in first + second
    assert "Answer key" in first_key and "$4.50" in first_key and "-x + 9 = 4.5" in first_key
    assert "77 cats (the text is not checked" in second_key and "not checked" not in first_key
    assert pages(saved(tmp_path, name, problems, key=False)) == [first, second]


@pytest.mark.parametrize("name", ["text", "jsonl", "csv", "moodle", "gift"])
def test_the_key_can_be_left_out(tmp_path, name):
    assert "4.50" in saved(tmp_path, name).read_text() and "4.50" not in saved(tmp_path, name, key=False).read_text()


def test_lists_keep_the_text_and_csv_runs_no_formula(tmp_path):
    assert saved(tmp_path, "text").read_text().startswith(f"1. {AWKWARD}\nAnswer: $4.50\n2. ")
    assert json.loads(saved(tmp_path, "jsonl").read_text().splitlines()[1])["text"] == AWKWARD
    assert ",'3/4," in saved(tmp_path, "csv", [replace(ONE, answer="3/4")]).read_text()
    path = saved(tmp_path, "csv")
    row = next(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))
    assert (row["text"], row["equations"]) == (f"'{AWKWARD}", "'-x + 9 = 4.5")
    assert [(it.equations, it.text) for it in read_rows(path, need_text=True)] == [(ONE.equations, AWKWARD)] * 2


def test_moodle_xml_has_a_numerical_question_and_a_labelled_field_for_each_value(tmp_path):
    category, numerical, cloze = etree.parse(saved(tmp_path, "moodle", title="a/b <c>")).getroot()
    assert [it.get("type") for it in (category, numerical, cloze)] == ["category", "numerical", "cloze"]
    assert category.findtext("category/text") == "$course$/top/a//b <c>"
    assert shown(numerical.findtext("questiontext/text")) == f"{AWKWARD} Answer (in dollars):"
    assert [numerical.findtext(f"answer[@fraction='100']/{it}") for it in ("text", "tolerance")] == ["4.5", "0.0051"]
    text = cloze.findtext("questiontext/text")
    assert re.findall(r"(\w+): \{1:NUMERICAL:=(\d+):0\}", text) == [("Figs", "30"), ("Pears", "10")]
    assert text.count("{") == 2 and shown(text).startswith(AWKWARD)


def test_gift_gives_each_value_a_question_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "markdown", types.ModuleType("markdown"))  # only its renderer needs that
    from pygiftparser.parser import parseFile

    path = saved(tmp_path, "gift")
    found = parseFile(io.StringIO(path.read_text()))
    assert [it.title for it in found] == ["Problem 1", "Problem 2, part 1", "Problem 2, part 2"]
    assert all(it.valid and it.numeric for it in found)
    assert path.read_text().startswith(f"$CATEGORY: $course$/top/{TITLE}\n\n")
    assert [(answer.value, answer.tolerance) for it in found for answer in it.answers.answers] == [
        (4.5, 0.0051),
        (30, 0),
        (10, 0),
    ]
    assert shown(re.sub(r"\\(.)", r"\1", found[2].text)) == f"{AWKWARD} Pears:"
    assert "// GIFT holds one value" in path.read_text()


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
    field = field_of(*solution_amounts(solve(parse(equations)), by_name=True))
    errors = [abs(Fraction(typed) - Fraction(field.answer)) for typed in (right, wrong)]
    assert errors[0] <= Fraction(field.tolerance) < errors[1] and field.prompt == prompt


def test_values_that_nothing_else_tells_apart_are_labelled_by_size():
    assert story_amounts([Fraction(9), Fraction(4)], "$$") == (
        Amount("smaller answer", "4", "4", "$"),
        Amount("larger answer", "9", "9", "$"),
    )
    amounts = solution_amounts(solve(parse("x*y = 6; x + y = 5")), by_name=False)
    assert [it.value for it in amounts] == [*"2332"] and len({it.label for it in amounts}) == 4


@pytest.mark.parametrize("equations", ["5*x + 3*(y + 1) = 2*3", "1/2*x = 2^3*y", "x2*y = 4*rate"])
def test_the_keys_equations_read_back_the_same(equations):
    assert parse(as_taught(equations)) == parse(equations)


def test_a_pdf_repeats_exactly_and_refuses_what_it_cannot_print(tmp_path):
    assert saved(tmp_path, "pdf").read_bytes() == saved(tmp_path, "pdf").read_bytes()
    with pytest.raises(UserError, match="no font was found"):
        saved(tmp_path, "pdf", title="\U0010fffd")


@pytest.mark.parametrize("name", ["docx", "moodle"])
def test_control_characters_do_not_break_xml(tmp_path, name):
    path = saved(tmp_path, name, [replace(ONE, text="one\x0btwo\n\nthree \ud800")])
    assert "one two three" in (pages(path)[0] if name == "docx" else "".join(etree.parse(path).getroot().itertext()))
