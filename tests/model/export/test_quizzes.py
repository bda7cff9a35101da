"""Choices, feedback and tolerances in the quiz formats. A QTI item is marked by its own rules, as a player would."""

import io
import operator
import re
import sys
import types
import zipfile
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from lxml import etree

from model.export import FORMATS, Sheet, save
from model.export.fields import field_of, spellings_of
from model.problem import Amount
from tests.support.sheets import CHOSEN, MARKED_UP, MARKUP, PLAIN, WORKED, shown

THIRDS = Amount(label="answer", value="7/3", decimal="2.33333333333333", unit="hours")
TWO_VALUES = replace(WORKED, amounts=(Amount("figs", "1200", "1200", "figs"), replace(THIRDS, label="time")))
MIXED = replace(WORKED, answer="1 6/8 = 1 3/4 cups", amounts=(Amount("answer", "7/4", "1.75", "cups"),))
COMPARISONS = {"varequal": operator.eq, "vargte": operator.ge, "varlte": operator.le}


@pytest.fixture
def saved(tmp_path):
    def saved(format_name, problems, **layout):
        path = tmp_path / f"quiz{FORMATS[format_name].extensions[0]}"
        save(problems, path, Sheet(**layout))
        return path

    return saved


def qti_of(path):
    """Returns the quiz that the package's manifest points to."""
    package = zipfile.ZipFile(path)
    manifest = etree.fromstring(package.read("imsmanifest.xml"))
    file = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file")
    return etree.fromstring(package.read(file.get("href")))


def holds(test, responses):
    kind = etree.QName(test).localname
    if kind == "other":
        return True
    if kind in COMPARISONS:
        response = responses.get(test.get("respident"))
        return response is not None and COMPARISONS[kind](Decimal(response), Decimal(test.text))
    return (any if kind == "or" else all)(holds(part, responses) for part in test)


def marked(item, **responses):
    """Returns the score and the feedback for some responses."""
    score = 0
    feedback = []
    for condition in item.iter("{*}respcondition"):
        if not holds(condition.find("{*}conditionvar"), responses):
            continue
        score += float(condition.findtext("{*}setvar", default="0"))
        for link in condition.iter("{*}displayfeedback"):
            feedback.append(shown(item.findtext(f"{{*}}itemfeedback[@ident='{link.get('linkrefid')}']//{{*}}mattext")))
        if condition.get("continue") == "No":
            break
    return score, " ".join(feedback)


def labels_of(response):
    return {shown(label.findtext(".//{*}mattext")): label.get("ident") for label in response.iter("{*}response_label")}


def gift_questions(path, monkeypatch):
    monkeypatch.setitem(sys.modules, "markdown", types.ModuleType("markdown"))  # only its renderer needs that
    from pygiftparser.parser import parseFile

    return parseFile(io.StringIO(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(("typed", "score"), [("2.33", 100), ("2.3333", 100), ("2.3", 0), ("2.34", 0)])
def test_canvas_marks_a_number_within_its_tolerance(saved, typed, score):
    item = qti_of(saved("qti", [replace(PLAIN, amounts=(THIRDS,))])).find(".//{*}item")
    assert marked(item, response1=typed)[0] == score


def test_canvas_marks_a_choice_and_names_the_mistake(saved):
    item = qti_of(saved("qti", [CHOSEN])).find(".//{*}item")
    results = {text: marked(item, response1=label) for text, label in labels_of(item).items()}
    assert {text: score for text, (score, _) in results.items()} == {"A. $36": 0, "B. $4": 100, "C. $9": 0}
    assert results["C. $9"][1].endswith("x = 4 So a pen costs four dollars. Subtracted instead.")


def test_canvas_has_a_blank_for_each_of_several_values(saved):
    item = qti_of(saved("qti", [TWO_VALUES])).find(".//{*}item")
    figs, time = (labels_of(response) for response in item.iter("{*}response_lid"))
    assert re.findall(r"(\w+)[^:.]*: \[(\w+)\]", shown(item.findtext(".//{*}mattext"))) == [
        ("Figs", "value1"),
        ("Time", "value2"),
    ]
    assert marked(item, response_value1=figs["1,200"], response_value2=time["2.33"])[0] == 100
    assert marked(item, response_value1=figs["1200"])[0] == 50


def test_canvas_gets_no_numeric_box_for_a_value_that_it_would_round_away(saved):
    tiny = replace(PLAIN, amounts=(Amount(label="answer", value="1/3000", decimal="0.000333333333333333"),))
    assert "0.000333" in labels_of(qti_of(saved("qti", [tiny])))


@pytest.mark.parametrize("format_name", ["moodle", "gift", "qti"])
def test_a_fraction_may_be_typed_as_one(saved, monkeypatch, format_name):
    path = saved(format_name, [MIXED], key=False)
    if format_name == "moodle":
        accepted = etree.parse(path).xpath("//question[@type='shortanswer']/answer[@fraction='100']/text/text()")
    elif format_name == "gift":
        (question,) = gift_questions(path, monkeypatch)
        accepted = [answer.answer for answer in question.answers.answers if answer.fraction == 100]
    else:
        accepted = list(labels_of(qti_of(path)))
    assert {"7/4", "1 3/4", "1 6/8", "1.75"} <= set(accepted)
    assert {sum(Fraction(part) for part in text.split()) for text in accepted} == {Fraction(7, 4)}


@pytest.mark.parametrize(
    ("value", "worded", "fractions"),
    [
        ("-7/4", "-1 3/4 m", ("-7/4", "-1 3/4")),
        ("32*pi/3", "32π/3 m (about 33.51)", ("32/3", "10 2/3")),
        ("7/4", "1.75 m (solution set: x ≤ 7/4)", ()),
        ("1/2 + pi", "1/2 + π", ()),
    ],
)
def test_a_box_takes_fractions_where_the_key_gives_one(value, worded, fractions):
    assert field_of(Amount("answer", value, "1.75"), worded_answer=worded, may_take_text=True).fractions == fractions


def test_a_prompt_names_the_remainder_and_does_not_betray_a_one(saved):
    problem = replace(
        PLAIN,
        text="How many teams can 29 players form, and how many players are left over?",
        answer="full: 7 teams; left over: 1 player (29 ÷ 4 = 7 R 1)",
        amounts=(Amount("teams", "7", "7", "teams"), Amount("player", "1", "1", "player")),
    )
    assert "Left over (in players): {1:NUMERICAL:=1:0}" in saved("moodle", [problem]).read_text(encoding="utf-8")


def test_a_users_brackets_are_no_blank(saved):
    item = qti_of(saved("qti", [replace(TWO_VALUES, text="See [value1].")])).find(".//{*}item")
    assert "response_value1" not in [response.get("ident") for response in item.iter("{*}response_lid")]


def test_versions_are_a_group_from_which_one_question_is_drawn(saved):
    groups = qti_of(saved("qti", [[PLAIN, WORKED], [CHOSEN]])).findall(".//{*}section/{*}section")
    titles = [[item.get("title") for item in group.iter("{*}item")] for group in groups]
    assert titles == [["Problem 1A", "Problem 1B"], ["Problem 2A", "Problem 2B"]]
    assert [group.findtext(".//{*}selection_number") for group in groups] == ["1", "1"]


def test_a_package_repeats_exactly_and_shares_no_identifier_with_another(saved):
    first = saved("qti", [PLAIN]).read_bytes()
    assert saved("qti", [PLAIN]).read_bytes() == first
    identifier = qti_of(io.BytesIO(first)).find(".//{*}item").get("ident")
    assert qti_of(saved("qti", [WORKED])).find(".//{*}item").get("ident") != identifier


def test_markup_stays_text_in_canvas(saved):
    quiz = qti_of(saved("qti", [MARKED_UP], title=MARKUP))
    text, choice, _, feedback, mistake = (shown(element.text) for element in quiz.iter("{*}mattext"))
    assert quiz[0].get("title") == MARKUP
    assert (text, choice, mistake) == (f"text {MARKUP}", f"A. %50% {MARKUP}", f"[plain] {MARKUP}")
    assert feedback.endswith(f"step {MARKUP}")


def test_moodle_has_the_choices_their_mistakes_and_the_steps_as_text(saved):
    _, question = etree.parse(saved("moodle", [MARKED_UP])).getroot()
    answers = []
    for answer in question.iter("answer"):
        answers.append(
            (answer.get("fraction"), shown(answer.findtext("text")), shown(answer.findtext("feedback/text")))
        )
    assert question.get("type") == "multichoice"
    assert answers == [("0", f"%50% {MARKUP}", f"[plain] {MARKUP}"), ("100", "=$4", "")]
    assert shown(question.findtext("generalfeedback/text")).endswith(f"step {MARKUP}")


def test_gift_has_the_choices_and_their_mistakes(saved, monkeypatch):
    (question,) = gift_questions(saved("gift", [CHOSEN]), monkeypatch)
    answers = [(answer.fraction, shown(answer.answer), shown(answer.feedback)) for answer in question.answers.answers]
    assert answers == [(0, "$36", "Multiplied instead."), (100, "$4", ""), (0, "$9", "Subtracted instead.")]


def test_gift_escapes_every_special_character_of_the_users(saved):
    _, question = saved("gift", [MARKED_UP]).read_text(encoding="utf-8").split("\n\n", 1)
    assert "".join(re.findall(r"[~=#{}:]", re.sub(r"\\.", "", question))) == "::::{~#=####}"
    assert shown(re.sub(r"\\(.)", r"\1", question)).count(MARKUP) == 4


def test_gift_keeps_the_solution_for_a_problems_last_part(saved):
    _, first, last = saved("gift", [TWO_VALUES]).read_text(encoding="utf-8").strip().split("\n\n")
    assert ["Divide by three" in part for part in (first, last)] == [False, True]


@pytest.mark.parametrize("command", [r"\(", "$$", "_____"])
def test_no_text_becomes_latex_or_a_box(saved, command):
    assert command not in saved("moodle", [MARKED_UP]).read_text(encoding="utf-8")


@pytest.mark.parametrize("format_name", ["moodle", "gift", "qti"])
def test_without_the_key_there_is_no_feedback(saved, format_name):
    path = saved(format_name, [CHOSEN, TWO_VALUES], key=False)
    content = etree.tostring(qti_of(path)) if format_name == "qti" else path.read_bytes()
    assert re.findall(rb"instead|Divide|3x", content) == []


@pytest.mark.parametrize(
    ("amount", "worded", "answer", "prompt"),
    [
        (("25*pi", "78.5398", "m²"), "25π m²", "25", "Answer (in m², just the number that multiplies π):"),
        (("-pi/4", "-0.785398", ""), "-π/4", "-0.25", "Answer (just the number that multiplies π, as a decimal):"),
        (("1 + pi", "4.14159", ""), "1 + π", "4.14159", "Answer (using a calculator's π, to 2 decimal places):"),
        (("19/2", "9.5", "kg"), "at most 9.5 kg", "9.5", "Answer (in kg, just the number at the limit):"),
        (("6", "6", "days"), "6 days (solution set: x > 17/3)", "6", "Answer (in days):"),
        (("3/4", "0.75", "cups"), "3/4 cup", "0.75", "Answer (in cups, as a decimal):"),
        (("1/3", "0.333333", "$"), "about $0.33", "0.333333", "Answer (in dollars, to 2 decimal places):"),
    ],
)
def test_a_prompt_says_which_number_to_type(amount, worded, answer, prompt):
    field = field_of(Amount("answer", *amount), worded_answer=worded)
    assert (field.answer, field.prompt) == (answer, prompt)


@pytest.mark.parametrize(
    ("decimal", "right", "wrong"),
    [
        ("30", {"30", "30.0", "30.00"}, {"31", "30.1"}),
        ("4.5", {"4.5", "4.50"}, {"4", "5", "4.51"}),
        ("1.125", {"1.125", "1.12", "1.13"}, {"1.1", "1.126"}),
        ("-0.666666666666667", {"-0.667", "-.667", "-0.6667"}, {"-0.666", "-0.7", "0.667"}),
    ],
)
def test_a_blank_takes_the_roundings_of_its_value(decimal, right, wrong):
    spellings = set(spellings_of(field_of(Amount(label="answer", value=decimal, decimal=decimal))))
    assert spellings & (right | wrong) == right
