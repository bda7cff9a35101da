"""`disk-mwp serve`, in a real Chromium at a phone's width."""

import json
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from functools import partial

import pypdf
import pytest
from playwright.sync_api import expect, sync_playwright

from model.export import FORMATS
from model.sheet_file import open_sheet, save_sheet
from tests.support.imports import ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
CHEAP_DRAWING = ["--disable-gpu", "--disable-software-rasterizer"]
TIMEOUT_MS = 120_000
PHONE = {"width": 360, "height": 740}
MAX_TAB_PRESSES = 60
SEATS = "Of 40 seats, front ones cost $5 and back ones $3, $180 in all."

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")]
expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "model", "serve", "--port", "0", "--no-browser"]
    # A background job ignores Ctrl-C, and so would the server that it starts.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            server.send_signal(signal.SIGINT)
            _, messages = server.communicate(timeout=30)
            assert messages == ""
            assert server.returncode == 0
        finally:
            server.kill()


@pytest.fixture(scope="module")
def idle_tab(address):
    """Yield a tab of the page's site that runs no script. All tests share its window, since a new one is slow."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=CHEAP_DRAWING)
        context = browser.new_context(viewport=PHONE)
        context.set_default_timeout(TIMEOUT_MS)
        tab = context.new_page()
        tab.goto(f"{address}static/style.css")
        yield tab
        browser.close()


@pytest.fixture
def new_tab(address, idle_tab):
    """Yield a function that opens the page. No tab may raise an error, load from elsewhere, or outgrow a phone."""
    tabs = []
    script_errors = []
    urls = []

    def open_tab():
        page = idle_tab.context.new_page()
        tabs.append(page)
        page.on("pageerror", lambda error: script_errors.append(error))
        page.on("request", lambda request: urls.append(request.url))
        page.goto(address)
        wait_until_started(page)
        return page

    idle_tab.evaluate("localStorage.clear()")
    yield open_tab
    widths = []
    for page in tabs:
        if not page.is_closed():
            widths.append(page.evaluate("document.documentElement.scrollWidth"))
            page.close()
    assert script_errors == []
    assert [url for url in urls if not url.startswith((address, "blob:"))] == []
    assert max(widths) <= PHONE["width"]


@pytest.fixture
def page(new_tab):
    return new_tab()


@pytest.fixture
def open_with(page, packaged, tmp_path):
    """Return a function that puts a problem for each of some equations on the sheet, by way of a saved file."""

    def open_with(*all_equations, **settings):
        problems = []
        for equations in all_equations:
            problems += packaged.generate(equations, seed=1, fast=True, avoid=problems)
        save_sheet(problems, tmp_path / "start.sheet.json", **settings)
        open_file(page, tmp_path / "start.sheet.json")
        expect(page.locator("#status")).to_contain_text("Opened start.sheet.json")
        return page.locator("#sheet .card")

    return open_with


def wait_until_started(page):
    page.locator("main:not([inert])").wait_for()


def reload(page):
    page.reload()
    wait_until_started(page)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def tab_to(page, name, key="Enter", backwards=False):
    """Press Tab until the control with this name has the focus, and then the key."""
    name_of_focus = """() => {
        const control = document.activeElement;
        return (control.ariaLabel ?? (control.labels?.[0] ?? control).innerText).trim().split("\\n")[0];
    }"""
    for _ in range(MAX_TAB_PRESSES):
        page.keyboard.press("Shift+Tab" if backwards else "Tab")
        if page.evaluate(name_of_focus) == name:
            page.keyboard.press(key)
            return
    raise AssertionError(f"the keyboard does not reach {name}")


def texts(page):
    return page.locator("#sheet .text").all_inner_texts()


def texts_of_version(page, letter):
    page.get_by_label(f"Version {letter}").check()
    expect(page.locator("#following")).to_be_empty()
    return texts(page)


def download(page, format_name, button="Download"):
    page.get_by_label("Format").select_option(format_name)
    with page.expect_download() as started:
        press(page, button)
    return started.value


def downloaded_records(page):
    return [json.loads(line) for line in download(page, "jsonl").path().read_text().splitlines()]


def open_file(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved sheet")
    chooser.value.set_files(path)


def edit_text(card, text):
    press(card, "Edit")
    card.get_by_label("The problem's text").fill(text)
    press(card, "Save and check")
    expect(card.get_by_label("The problem's text")).to_be_hidden()


def refuse_next_question(page):
    """Return a list that will hold the question."""
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    return questions


def pdf_text(file):
    return " ".join(" ".join(leaf.extract_text() for leaf in pypdf.PdfReader(file.path()).pages).split())


def test_from_a_skill_to_a_pdf_by_keyboard(page):
    tab_to(page, "Grade 5", key="ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#skills .code").first).to_contain_text("3.")
    skill = page.locator("#skills .name").first.inner_text()
    tab_to(page, skill, key="Space")
    tab_to(page, "Problems", key="4")
    tab_to(page, "Make the sheet")
    expect(page.locator("#sheet .card")).to_have_count(4)
    expect(page.get_by_label("Title")).to_have_value(skill)
    first, second, third, fourth = texts(page)

    tab_to(page, "Move down")
    page.keyboard.press("Enter")
    assert texts(page) == [second, third, first, fourth]
    tab_to(page, "Another story")
    expect(page.locator("#status")).to_have_text("Problem 4 has another story.")
    fifth = texts(page)[3]
    assert fifth not in (first, second, third, fourth)
    tab_to(page, "Remove", backwards=True)
    assert texts(page) == [second, third, fifth]
    page.keyboard.press("Control+z")

    with page.expect_download() as started:
        tab_to(page, "Download", backwards=True)
    printed = pdf_text(started.value)
    places = [printed.index(text) for text in (skill, second, third, first, fifth)]
    assert places == sorted(places)
    tab_to(page, "Empty the sheet", backwards=True)
    expect(page.get_by_label("Title")).to_have_value("Word problems")


def test_skills_of_two_grades_mix_with_the_names_of_the_class(page):
    page.get_by_label("Grade 3", exact=True).check()
    page.locator("#skills input").first.check()
    page.get_by_label("Search the skills").fill("7.EE.B.4a")
    page.get_by_role("checkbox", name="Two-step equations").first.check()
    page.get_by_text("Your class").click()
    page.get_by_label("Pupils' names").fill("<b>Zoë</b>")
    page.get_by_label("Title").fill("Week 3")
    press(page, "Make the sheet")

    records = downloaded_records(page)
    assert len({record["skill"] for record in records}) == 2
    assert "<b>Zoë</b>" in " ".join(texts(page))
    expect(page.get_by_label("Title")).to_have_value("Week 3")


def test_from_equations_to_the_sheet_by_keyboard(page):
    tab_to(page, "A skill", key="ArrowRight")
    page.keyboard.press("Tab")
    page.keyboard.type("3x + = 26")
    expect(page.locator("#solution mark")).to_have_text("=")
    page.keyboard.press("Control+A")
    page.keyboard.type("3x + 5 = 26\n")
    expect(page.locator("#solution")).to_have_text("Solution: x = 7")
    offers = page.locator("#problems .card")
    expect(offers).to_have_count(3)
    expect(offers.first).to_contain_text("checked against 3x + 5 = 26")

    tab_to(page, "Add to sheet")
    expect(offers.first.locator(".add")).to_have_text("Added")
    tab_to(page, "Edit")
    page.keyboard.press("Control+A")
    page.keyboard.type("<img src=x> Ana has 9 figs. How many?")
    tab_to(page, "Save and check")
    expect(page.locator("#sheet .card")).to_contain_text("Edited by you, not confirmed")
    assert texts(page) == ["<img src=x> Ana has 9 figs. How many?"]

    tab_to(page, "Write another")
    expect(offers).to_have_count(4)
    assert len(set(offers.locator(".text").all_inner_texts())) == 4
    tab_to(page, "Remove")
    expect(offers.first.locator(".add")).to_have_text("Add to sheet")


def test_an_editor_that_is_left_open_does_not_take_back_an_edit_of_the_same_problem(page):
    page.get_by_label("Equations", exact=True).check()
    page.get_by_label("Equations, with").fill("x = 14 + 9")
    press(page, "Write problems")
    offer = page.locator("#problems .card").first
    press(offer, "Add to sheet")
    press(offer, "Edit")
    edit_text(page.locator("#sheet .card"), "What is 14 plus 9?")
    press(page.locator("#sheet .card"), "Confirm the answer")
    assert downloaded_records(page)[0]["text"] == "What is 14 plus 9?"


def test_an_edit_waits_for_the_teachers_word(page, open_with):
    card = open_with("x + y = 40; 5x + 3y = 180")
    edit_text(card, f"{SEATS} How many are at the back?")
    expect(card).to_contain_text("not confirmed")

    questions = refuse_next_question(page)
    press(page, "Download")
    expect(page.locator("#status")).to_contain_text("Nothing was downloaded")
    assert questions[0].startswith("Problem 1 is not confirmed")

    card.get_by_label("x = 30").check()
    card.get_by_label("y = 10").uncheck()
    press(card, "Confirm the answer")
    expect(card).to_contain_text("confirmed by you")
    press(card, "Edit")
    card.get_by_label("x = 30").uncheck()
    card.get_by_label("y = 10").check()
    press(card, "Save and check")
    expect(card.locator(".answer")).to_contain_text("Answer: 10")

    edit_text(card, f"{SEATS} What do the back ones bring in?")
    expect(card).to_contain_text("not confirmed")
    card.get_by_label("Your own answer").fill("$30")
    press(card, "Confirm the answer")
    expect(card).to_contain_text("with your own answer")
    assert "Answer: $30 (the teacher's own answer)" in download(page, "moodle").path().read_text()


def test_the_checker_advises_but_does_not_confirm(page, open_with):
    replies = {
        "The checker disagrees: it says x = 5.": {"agrees": False, "verdict": "disagrees", "reason": "it says x = 5"},
        "The checker can't tell: it is odd.": {"agrees": False, "reason": "it is odd"},
        "The checker agrees: it matches.": {"agrees": True, "verdict": "agrees", "reason": "it matches"},
    }
    waiting = list(replies.values())
    page.route("**/api/check", lambda route: route.fulfill(json=waiting.pop(0)))
    card = open_with("x = 14 + 9")
    for number, shown in enumerate(replies):
        edit_text(card, f"What is 14 and {number}?")
        expect(card.locator(".reading")).to_have_text(shown)
        expect(card.locator(".verdict")).to_contain_text("not confirmed")


def test_an_edit_can_be_cancelled_and_another_story_undone(page, open_with):
    card = open_with("3x + 5 = 26")
    written = texts(page)
    for cancel in (lambda: press(card, "Cancel"), lambda: page.keyboard.press("Escape")):
        press(card, "Edit")
        page.keyboard.type("Never mind.")
        cancel()
        expect(card.get_by_role("button", name="Edit")).to_be_focused()
    assert [record["text"] for record in downloaded_records(page)] == written

    edit_text(card, "Three times my age, and 5, is 26. How old am I?")
    press(card, "Another story")
    expect(page.locator("#status")).to_contain_text("in place of the one that you edited")
    press(page, "Undo that")
    assert texts(page) == ["Three times my age, and 5, is 26. How old am I?"]


def test_another_story_is_never_one_on_the_sheet(page, open_with, tmp_path):
    cards = open_with("3x + 5 = 26", "3x + 5 = 26")
    before = texts(page)
    neighbour = open_sheet(tmp_path / "start.sheet.json").problems[1][0].as_record()
    renamed = {**neighbour, "text": f"Kim: {neighbour['text']}"}
    page.route("**/api/generate", lambda route: route.fulfill(json={"problems": [neighbour, renamed]}))
    press(cards.first, "Another story")
    expect(page.locator("#status")).to_have_text("There is no other story for these equations.")
    assert texts(page) == before


def test_further_versions_are_shown_and_follow_version_a(page, open_with):
    cards = open_with("x = 14 + 9", "3x + 5 = 26")
    page.get_by_label("Versions").fill("2")
    version_b = texts_of_version(page, "B")
    page.get_by_label("Versions").fill("3")
    assert texts_of_version(page, "B") == version_b
    assert len({texts_of_version(page, letter)[0] for letter in "CBA"}) == 3

    edit_text(cards.first, "Our newt ate 14 flies and then 9 more. How many flies did it eat?")
    press(cards.first, "Confirm the answer")
    press(cards.first, "Move down")
    records = downloaded_records(page)
    for letter in "ABC":
        shown = texts_of_version(page, letter)
        assert shown == [record["text"] for record in records if record["version"] == letter]
        numbers = re.fullmatch(r"Our newt ate (\d+) flies and then (\d+) more\..*", shown[1]).groups()
        expect(cards.last.locator(".answer")).to_contain_text(f"Answer: {sum(map(int, numbers))}")

    page.get_by_label("Version A").check()
    press(cards.last, "Another story")
    expect(page.locator("#status")).to_contain_text("has another story")
    assert "newt" not in texts_of_version(page, "C")[1]


def test_the_sheet_and_its_options_outlast_the_tab(page, open_with, new_tab):
    open_with("3x + 5 = 26")
    chosen = {"Answers": "3", "Working space": "large", "Paper": "a4", "Format": "docx"}
    for label, value in chosen.items():
        page.get_by_label(label).select_option(value)
    page.get_by_label("Title").fill("Week 3")
    page.get_by_label("Versions").fill("2")
    page.get_by_label("Answer key").uncheck()
    version_b = texts_of_version(page, "B")
    page.close()

    page = new_tab()
    for label, value in {**chosen, "Title": "Week 3", "Versions": "2"}.items():
        expect(page.get_by_label(label)).to_have_value(value)
    assert texts_of_version(page, "B") == version_b
    with page.expect_request("**/api/sheet") as request:
        printed = pdf_text(download(page, "pdf"))
    assert request.value.post_data_json["space"] == "large"
    assert request.value.post_data_json["key"] is False
    assert version_b[0] in printed
    assert "3x + 5" not in printed

    other_tab = new_tab()
    press(other_tab, "Empty the sheet")
    expect(page.locator("#sheet .card")).to_have_count(0)


def test_the_page_says_when_the_browser_cannot_keep_the_sheet(page):
    page.evaluate("localStorage.setItem('disk-mwp page', '{')")
    reload(page)
    expect(page.locator("#notes")).to_contain_text("could not give back your last sheet")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.get_by_label("Title").fill("Week 3")
    expect(page.get_by_role("alert")).to_contain_text("can't keep this sheet")


def test_a_saved_sheet_opens_as_it_was(page, open_with, tmp_path):
    open_with("3x + 5 = 26", "x = 14 + 9", title="Week 3/4", versions=2, choices=4, solutions=True, names=["Zoë", "Al"])
    records = downloaded_records(page)
    saved = download(page, "jsonl", button="Save for later")
    assert saved.suggested_filename == "Week 3 4.sheet.json"
    assert open_sheet(saved.path()).settings.names == ["Zoë", "Al"]

    page.evaluate("localStorage.clear()")
    reload(page)
    open_file(page, saved.path())
    expect(page.get_by_label("Title")).to_have_value("Week 3/4")
    assert downloaded_records(page) == records

    (tmp_path / "cut.json").write_bytes(saved.path().read_bytes()[:900])
    open_file(page, tmp_path / "cut.json")
    expect(page.locator("#status")).to_contain_text("cut.json: it is damaged or cut off")
    assert len(texts(page)) == 2


def test_the_choices_and_the_solution_that_are_shown_reach_canvas(page, open_with):
    card = open_with("3x + 5 = 26")
    assert page.get_by_label("Format").locator("option").count() == len(FORMATS)
    page.get_by_label("Answers").select_option("4")
    page.get_by_label("Worked solutions").check()
    card.get_by_text("Worked solution", exact=True).click()
    expect(card.locator(".solution")).to_contain_text("3x = 21")
    choices = card.locator(".choices li").all_inner_texts()
    assert len(choices) == 4

    with zipfile.ZipFile(download(page, "qti").path()) as package:
        quiz = "".join(package.read(name).decode() for name in package.namelist())
    assert [choice for choice in choices if choice not in quiz] == []
    assert "3x = 21" in quiz

    press(card, "Edit")
    card.get_by_label("Your own answer").fill("it depends")
    assert downloaded_records(page)[0]["answer"] == "it depends"
    expect(card.locator(".notes")).to_contain_text("It has no choices")
    expect(page.locator("#status")).to_contain_text("Problem 1 lacks something that you asked for")


def upload_and_hold_the_last_row(page, tmp_path):
    """Return a list that holds the request for that row, once it is made."""
    held = []

    def hold(route):
        if route.request.post_data_json["equations"] == "x = 6 * 7" and not held:
            held.append(route)
        else:
            route.continue_()

    page.route("**/api/generate", hold)
    (tmp_path / "week.csv").write_text("Name;Equation\nfirst;x = 14 + 9\nsecond;x + = 4\nthird;x = 6 * 7\n")
    page.get_by_label("A file", exact=True).check()
    page.get_by_label("Add a problem for each row").set_input_files(tmp_path / "week.csv")
    expect(page.locator("#upload")).to_contain_text("2 of 3 rows done")
    return held


def test_a_download_waits_for_an_upload(page, tmp_path):
    held = upload_and_hold_the_last_row(page, tmp_path)
    page.get_by_label("Format").select_option("moodle")
    with page.expect_download() as started:
        press(page, "Download")
        expect(page.locator("#status")).to_contain_text("Waiting until the whole sheet is written")
        held[0].continue_()
    assert started.value.suggested_filename == "worksheet.xml"
    assert re.findall(r'fraction="100">\s*<text>(\d+)', started.value.path().read_text()) == ["23", "42"]


def test_an_upload_that_a_reload_cuts_short_says_so_and_can_go_on(page, tmp_path):
    upload_and_hold_the_last_row(page, tmp_path)
    reload(page)
    expect(page.locator("#upload")).to_contain_text("The sheet lacks 1 of the 3 rows of week.csv.")
    for giving_up in ("Empty the sheet", "Leave them out"):
        press(page, giving_up)
        expect(page.locator("#upload")).to_be_hidden()
        press(page, "Undo")
    expect(page.locator("#notes")).to_contain_text("Row 3 (x + = 4): position 5")

    questions = refuse_next_question(page)
    press(page, "Download")
    expect(page.locator("#status")).to_have_text("Nothing was downloaded.")
    assert questions == ["The sheet lacks 1 of the 3 rows of week.csv. Download anyway?"]

    press(page.locator("#sheet"), "Remove")
    press(page, "Add the rest")
    expect(page.locator("#status")).to_have_text("Added 2 of 3 rows.")
    press(page, "Undo")
    assert len(texts(page)) == 2
