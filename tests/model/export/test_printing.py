"""The printed sheets: their room to work, their leaves, their mathematics, and their keys."""

import shutil
import subprocess
from dataclasses import replace

import pypdf
import pytest
from bs4 import BeautifulSoup

from model import UserError
from model.export import Sheet, save
from model.problem import Choice, Step
from tests.support.sheets import CHOSEN, MARKED_UP, MARKUP, PLAIN, pages, pdf_pages, word_part

PRINTED = ["pdf", "docx", "html"]
ORDINARY = replace(
    PLAIN,
    text="A climbing gym charges a $15 membership fee plus $4 for each visit. Kwame has saved $55, and does not want "
    "to spend any more than that. What is the greatest whole number of visits that he can pay for?",
)
FRACTIONS = replace(PLAIN, text="Add 17/23 cup.", equations="x = sqrt(49) + 6^5", answer="2 19/29 cups")


@pytest.fixture
def saved(tmp_path):
    def saved(extension, problems, **layout):
        path = tmp_path / f"sheet.{extension}"
        save(problems, path, Sheet(**layout))
        return path

    return saved


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("layout", "count"), [({"space": "none"}, 1), ({}, 2), ({"space": "medium"}, 3)])
def test_the_working_space_sets_the_pages_of_twelve_problems(saved, paper, layout, count):
    assert len(pdf_pages(saved("pdf", [ORDINARY] * 12, key=False, paper=paper, **layout))) == count


def test_an_unknown_working_space_is_refused():
    with pytest.raises(UserError, match="none, small, medium, large"):
        Sheet(space="huge")


@pytest.mark.parametrize("count", [1, 12, 20])
def test_each_version_and_the_key_start_on_a_new_leaf(saved, count):
    texts = pdf_pages(saved("pdf", [[ORDINARY] * 3] * count))
    starts = [index for index, text in enumerate(texts) if "Name:" in text or text.startswith("Answer key")]
    assert [index % 2 for index in starts[:4]] == [0, 0, 0, 0]


def test_every_page_of_a_pdf_names_its_version(saved):
    texts = pdf_pages(saved("pdf", [[ORDINARY] * 2] * 20, key=False))
    assert [text.partition("Version ")[2][0] for text in texts] == list("AAAABBB")


def test_word_starts_each_version_and_the_key_on_an_odd_page(saved):
    sections = word_part(saved("docx", [[PLAIN] * 2])).iter("{*}sectPr")
    assert [section.find("{*}type") is not None for section in sections] == [False, True, True, False]


def test_word_names_the_version_in_each_footer(saved):
    path = saved("docx", [[PLAIN] * 2], title="Quiz", key=False)
    footers = ["".join(word_part(path, name).itertext()).strip() for name in ("footer1", "footer2")]
    assert footers == ["Quiz – Version A", "Quiz – Version B"]


def test_a_pdf_puts_a_numerator_over_its_denominator(saved):
    heights = {}

    def note_height(text, _matrix, text_matrix, _font, _size):
        heights[text.strip()] = text_matrix[5]

    pypdf.PdfReader(saved("pdf", [FRACTIONS])).pages[0].extract_text(visitor_text=note_height)
    assert heights["17"] > heights["cup."] > heights["23"]


def test_word_holds_equations(saved):
    document = word_part(saved("docx", [FRACTIONS]))
    parts = [(element.tag.partition("}")[2], list(element.itertext())) for element in document.iter("{*}oMath")]
    assert [texts for _, texts in parts] == [["17", "23"], ["2", "19", "29"], ["49"], ["6", "5"]]
    assert [len(document.findall(f".//{{*}}{tag}")) for tag in ("f", "rad", "sSup")] == [2, 1, 1]


def test_a_web_page_holds_mathml(saved):
    page = BeautifulSoup(saved("html", [FRACTIONS]).read_bytes(), "html.parser")
    found = [element.get_text(" ") for element in page.find_all(["mfrac", "msqrt", "msup"])]
    assert found == ["17 23", "19 29", "49", "6 5"]


@pytest.mark.parametrize("extension", PRINTED)
def test_the_sheet_has_the_choices_and_the_key_explains_them(saved, extension):
    sheet, key = pages(saved(extension, [CHOSEN]))
    assert "A. $36 B. $4 C. $9" in sheet
    assert "B. $4 from 3x = 12" in key
    assert "Divide by three. x = 4 So a pen costs four dollars." in key
    assert "Multiplied instead. C. $9" in key


@pytest.mark.parametrize("extension", [*PRINTED, "txt", "csv", "jsonl"])
def test_without_the_key_nothing_tells_which_choice_is_right(saved, extension):
    other_choices = (Choice("$36", is_right=True), Choice("$4", False, "Divided."), Choice("$9", False, "Guessed."))
    other = replace(CHOSEN, choices=other_choices, answer="$36", equations="x/3 = 12", steps=(), amounts=())
    contents = []
    for problem in (CHOSEN, other):
        path = saved(extension, [problem], key=False)
        contents.append(pages(path) if extension == "docx" else path.read_bytes())
    assert contents[0] == contents[1]


@pytest.mark.parametrize(
    ("extension", "key"),
    [
        ("txt", "C. $9\nAnswer: B. $4\n   Divide by three. x = 4\n"),
        ("txt", "Not A: Multiplied instead.\n"),
        ("csv", "A. $36 | B. $4 | C. $9,B,Not A: Multiplied instead. | Not C: Subtracted instead.,Divide by three."),
    ],
)
def test_a_list_has_the_choices_and_the_steps(saved, extension, key):
    assert key in saved(extension, [CHOSEN]).read_text(encoding="utf-8")


def test_choices_without_a_right_one_are_refused(saved):
    with pytest.raises(UserError, match="just one choice must be right"):
        saved("pdf", [replace(CHOSEN, choices=CHOSEN.choices[:1])])


@pytest.mark.parametrize("extension", PRINTED)
def test_markup_stays_text(saved, extension):
    sheet, key = pages(saved(extension, [MARKED_UP], title=f'"{MARKUP}'))
    for start in ('"', "text ", "%50% "):
        assert start + MARKUP in sheet
    for start in ("step ", "[plain] "):
        assert start + MARKUP in key


def test_no_line_ends_inside_a_formula(saved):
    problems = [replace(PLAIN, text="i" * length + " is 16t² + 64t + 80.") for length in range(160, 200, 4)]
    text = pypdf.PdfReader(saved("pdf", problems, space="none")).pages[0].extract_text()
    assert sum("16t² + 64t + 80" in " ".join(line.split()) for line in text.splitlines()) == len(problems)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_starts_each_version_on_a_new_leaf(saved, tmp_path):
    path = saved("docx", [[FRACTIONS] * 2], title="Quiz")
    with_blank_pages = 'pdf:writer_pdf_Export:{"IsSkipEmptyPages":{"type":"boolean","value":"false"}}'
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", with_blank_pages, path.name], cwd=tmp_path, check=True)
    headings = [text.partition(" Name")[0].partition(" disk")[0] for text in pdf_pages(path.with_suffix(".pdf"))]
    assert headings[:5] == ["Quiz – Version A", "", "Quiz – Version B", "", "Answer key: Quiz – Version A"]


def test_long_cases_get_a_row_each(saved):
    step = Step("Use the formula.", "x = (-4 - √(4² - 4 × 1 × (-7)))/2 or x = (-4 + √(4² - 4 × 1 × (-7)))/2")
    page = BeautifulSoup(saved("html", [replace(PLAIN, steps=(step,))]).read_bytes(), "html.parser")
    assert [row.contents[0] for row in page.select(".step p:last-child")] == ["x = ", "or x = "]


def test_a_text_longer_than_a_page_is_printed_whole(saved):
    text = "W" * 3000 + " 1/2" * 600
    assert "".join(pdf_pages(saved("pdf", [replace(PLAIN, text=text)], key=False, title="T"))).count("W") == 3000


def test_a_pdf_prints_the_signs_with_no_font_of_the_computers(saved, monkeypatch):
    monkeypatch.setattr("model.export.pdf_fonts._FONT_FILES", ())
    assert "×÷−π≤≥≈√" in pdf_pages(saved("pdf", [replace(PLAIN, text="×÷−π≤≥≈√")]))[0].replace(" ", "")


@pytest.mark.parametrize("name", ["محمد", "דוד", "प्रिया"])
def test_a_pdf_refuses_a_name_that_it_would_garble(saved, name):
    with pytest.raises(UserError, match=rf"'{name}'.*\.docx or \.html"):
        saved("pdf", [replace(PLAIN, text=f"How many pens does {name} have?")])


@pytest.mark.parametrize("extension", ["docx", "html"])
def test_the_other_formats_take_any_script(saved, extension):
    names = "प्रिया 小明 Nguyễn Мария محمد"
    assert names in pages(saved(extension, [replace(PLAIN, text=names)]))[0]
