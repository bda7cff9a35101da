"""Topics, names, currency, units and grade, and no repeats on a sheet."""

import json
import random
import re

import pytest

from model.cli import main
from model.common.errors import UserError
from model.stories.audience import suits_the_grade

SHAPES = ["3x + 5 = 26", "48 ÷ 6", "x + y = 40; 5x + 3y = 180", "2.5 + 1.75 = x", "60t = 45(t + 1)", "12 × 8"]
US_UNITS = re.compile(r"\b(inch|inches|foot|feet|yards?|miles?|ounces?|pounds?|quarts?|gallons?|mph)\b")
METRIC_UNITS = re.compile(r"meters?\b|grams?\b|liters?\b|\b(km|cm|kg)\b")


def texts(packaged, **options):
    written = []
    for equations in SHAPES:
        for problem in packaged.generate(equations, n=6, seed=0, fast=True, **options):
            written.append(f"{problem.text} {problem.answer}")
    return written


@pytest.mark.parametrize(
    ("word", "theme"), [("soccer", "soccer"), ("Football", "soccer"), ("baking", "baking"), ("planets", "space")]
)
@pytest.mark.slow
def test_a_theme_is_found_by_its_name_or_a_synonym(packaged, word, theme):
    (problem,) = packaged.generate("3x + 5 = 26", topic=word, seed=0)
    assert problem.instance.endswith(f"@{theme}")


def test_a_broad_word_finds_several_themes(packaged):
    problems = packaged.generate("3x + 5 = 26", n=5, topic="sports", seed=0)
    assert {problem.topic for problem in problems} == {"sports"}
    assert len({problem.instance.partition("@")[2] for problem in problems}) >= 3


@pytest.mark.parametrize("name", ["An", "de'Andre", "<b>Al</b>", "{a}", "=SUM(A)", "Ana/Maria", "李明", "\\g<x>"])
def test_a_name_stays_as_typed(packaged, name):
    problems = packaged.generate("3x + 5 = 26", n=4, names=[name], seed=0, fast=True)
    assert any(f"{name} " in problem.text for problem in problems)


@pytest.mark.slow
def test_no_pronoun_is_guessed_from_a_name(packaged):
    for text in texts(packaged, names=["Alex", "Sasha", "Kim"]):
        if re.search("Alex|Sasha|Kim", text):
            assert not re.search(r"\b(he|she|him|his|her)\b", text, re.IGNORECASE), text


@pytest.mark.parametrize("currency", ["£", "gbp"])
def test_no_dollars_are_left_in_another_currency(packaged, currency):
    written = " ".join(texts(packaged, currency=currency))
    assert "£" in written
    assert not re.search(r"\$|dollar|\bcents?\b", written)


def test_a_typed_currency_goes_before_the_option(packaged):
    assert packaged.generate("€20 - 3 × €4.25 = c", currency="£", seed=0)[0].answer == "€7.25"


@pytest.mark.parametrize(
    ("units", "wanted", "other"), [("metric", METRIC_UNITS, US_UNITS), ("us", US_UNITS, METRIC_UNITS)]
)
def test_the_units_are_of_one_system(packaged, units, wanted, other):
    written = texts(packaged, units=units)
    assert any(wanted.search(text) for text in written)
    assert [text for text in written if other.search(text)] == []


def test_a_low_grade_gets_short_sentences(packaged):
    for problem in packaged.generate("4 × 6 + 3", n=5, grade=3, seed=0):
        assert suits_the_grade(problem.text, 3), problem.text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"grade": 2}, "3 to 9"),
        ({"currency": "doubloon"}, "currency"),
        ({"units": "si"}, "metric or us"),
        ({"names": ["R2"]}, "digit"),
    ],
)
def test_a_bad_option_is_refused(packaged, options, message):
    with pytest.raises(UserError, match=message):
        packaged.generate("3x + 5 = 26", **options)


@pytest.mark.slow
def test_twenty_rows_of_one_shape_get_twenty_stories(tmp_path, capsys):
    rng = random.Random(0)
    rows = []
    for _ in range(20):
        factor, answer, constant = rng.randint(2, 9), rng.randint(2, 12), rng.randint(2, 20)
        rows.append(f"{factor}x + {constant} = {factor * answer + constant}")
    (tmp_path / "rows.txt").write_text("\n".join(rows))
    assert main(["generate", "--input", str(tmp_path / "rows.txt"), "--format", "jsonl", "--names", "Kim"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len({re.sub(r"[0-9]+", "#", record["text"]) for record in records}) == 20
