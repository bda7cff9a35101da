from dataclasses import asdict

import pytest

from model.algebra import parse
from model.common.errors import UserError
from pipeline.corpora.cleaning import clean, report_rejected
from pipeline.corpora.quality import gives_answer
from pipeline.corpora.records import Record
from pipeline.corpora.settings import FilterSettings
from pipeline.corpora.user_file import places_in, read_user_file

STORY = "A farm stand sold 14 melons on Monday and 9 on Tuesday, with 3 helpers. How many melons did it sell?"
SUM_OF_17_NUMBERS = "+".join(str(number) for number in range(17))


def raw_row(record_id, equations, text, **fields):
    return vars(Record(id=record_id, source="test", equations=equations, text=text, **fields))


def test_every_record_is_kept_or_rejected_with_its_reason():
    doubtful_copy = raw_row("third party", "x = 14 + 9", STORY.lower().replace("9", "nine"), training_only=True)
    good = raw_row("kept", "x = 14 + 9*1", STORY, answer="23")
    named_by_their_reason = [
        raw_row("no equations", " ", STORY),
        raw_row("equations: inequality", "x > 1", STORY),
        raw_row("equations: too large for the model", f"x = {SUM_OF_17_NUMBERS}", STORY),
        raw_row("no text", "x = 1", None),
        raw_row("text too short", "x = 1", "Find it."),
        raw_row("text too long", "x = 1", STORY * 3),
    ]
    (pair,), rejected = clean([doubtful_copy, good, *named_by_their_reason], FilterSettings())

    reasons = [row["id"] for row in named_by_their_reason]
    assert [row["reason"] for row in rejected] == [*reasons, "duplicate"]
    assert pair["id"] == "kept"
    assert pair["gives_answer"] is True
    assert pair["unmentioned_numbers"] == ["1"]
    assert pair["unused_numbers"] == ["3"]
    assert pair["n_unknowns"] == 1


def test_crossed_length_limits_are_refused():
    with pytest.raises(UserError, match="min_tokens is greater"):
        clean([], FilterSettings(min_tokens=20, max_tokens=10))


@pytest.mark.parametrize(
    ("equations", "answer", "expected"),
    [
        ("x + y = 15; x - y = 3", "6; 9", True),
        ("x + y = 15; x - y = 3", "{6; 10}", False),
        ("x + y = 15; x - y = 3", "x = 9 and y = 7", False),
        ("2x = 5", "2½", True),
        ("3x = 1", "0.33", True),
        ("3x = 1", "0.4", False),
        ("x^2 = 4", "5 or -2", True),
        ("2x = 2500", "1,250 dollars", True),
        ("unkn: 2*k, 2*k+2\nequ: 4k + 2 = 14", "6; 8", True),
        ("2^x = 8", "3", None),
        ("x = 1", None, None),
    ],
)
def test_whether_equations_give_the_stated_answer(equations, answer, expected):
    assert gives_answer(parse(equations), written_equations=equations, answer=answer) is expected


def test_a_users_rows_are_reported_by_their_places(tmp_path, capsys):
    path = tmp_path / "mine.csv"
    text = "Ana has 14 shells and finds 9 more on the beach. How many shells does she have now?"
    path.write_text(f"Week 3\n\nequations,text\nx = 14 + 9,{text}\nx = 14 + 9,{text}\n")
    _, rejected = clean([asdict(record) for record in read_user_file(path)], FilterSettings())
    report_rejected(rejected, places=places_in(path))
    assert "row 5 is left out: same text as row 4" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("equations", "answer", "agrees"),
    [("4x = 7", "1,75", True), ("4x = 7", "1,5", False), ("x = 50*25", "1,250", True), ("x = 2*6", "１２", True)],
)
def test_a_users_answer_is_read_as_a_spreadsheet_saved_it(tmp_path, equations, answer, agrees):
    path = tmp_path / "own.csv"
    path.write_text(f"equations;text;answer\n{equations};{STORY};{answer}\n", encoding="utf-8")
    (record,) = read_user_file(path)
    assert gives_answer(parse(equations), equations, record.answer) is agrees
