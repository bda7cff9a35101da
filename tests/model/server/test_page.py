"""`disk-mwp serve`, in a real Chromium."""

import re
import shutil
import signal
import subprocess
import sys
from functools import partial

import pypdf
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.imports import ROOT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
TIMEOUT_MS = 120_000
PHONE = {"width": 360, "height": 740}
MAX_TAB_PRESSES = 40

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


@pytest.fixture
def page(address):
    """Yield the open page. It must raise no error, load nothing from elsewhere, and fit a phone's width."""
    script_errors = []
    foreign_urls = []

    def note_request(request):
        if not request.url.startswith((address, "blob:")):
            foreign_urls.append(request.url)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport=PHONE)
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: script_errors.append(error))
        page.on("request", note_request)
        page.goto(address)
        yield page
        assert script_errors == []
        assert foreign_urls == []
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        browser.close()


def tab_to(page, name):
    """Press Tab until the button with this name has the focus, and then Enter."""
    for _ in range(MAX_TAB_PRESSES):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.matches('button') && document.activeElement.textContent") == name:
            page.keyboard.press("Enter")
            return
    raise AssertionError(f"the keyboard does not reach {name}")


def download_moodle_quiz(page, versions):
    """Reload the page, which must keep its sheet, and download that as a quiz."""
    page.reload()
    page.get_by_label("Format").select_option("moodle")
    page.get_by_label("Versions").fill(str(versions))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "worksheet.xml"
    return download.value.path().read_text()


def test_from_equations_to_a_pdf_by_keyboard_on_a_phone(page):
    page.keyboard.type("3x + = 26")
    expect(page.locator("#solution mark")).to_have_text("=")
    page.keyboard.press("Control+A")
    page.keyboard.type("3x + 5 = 26\n")
    expect(page.locator("#solution")).to_have_text("Solution: x = 7")
    cards = page.locator("#problems .card")
    expect(cards).to_have_count(3)
    expect(cards.first).to_contain_text("checked against 3*x + 5 = 26")
    tab_to(page, "Edit")
    page.keyboard.press("Control+A")
    page.keyboard.type("<img src=x> Ana has 9 figs. How many?")
    tab_to(page, "Save and check")
    expect(cards.first).to_contain_text("Edited by you, not confirmed")
    expect(cards.first.locator(".text")).to_have_text("<img src=x> Ana has 9 figs. How many?")
    tab_to(page, "Add to sheet")
    tab_to(page, "Write another")
    expect(cards).to_have_count(4)
    assert len(set(cards.locator(".text").all_inner_texts())) == 4
    with page.expect_download() as download:
        tab_to(page, "Download")
    sheet, key = pypdf.PdfReader(download.value.path()).pages
    assert cards.nth(1).locator(".text").inner_text() in " ".join(sheet.extract_text().split())
    assert "3x + 5 = 26" in key.extract_text()


def edit_text(card, text):
    card.get_by_role("button", name="Edit").click()
    card.get_by_label("The problem's text").fill(text)
    card.get_by_role("button", name="Save and check").click()


def test_an_edit_waits_for_the_teachers_word(page):
    page.keyboard.type("x + y = 40; 5x + 3y = 180\n")
    page.get_by_role("button", name="Add to sheet").first.click()
    card = page.locator("#sheet .card")
    edit_text(card, "Of 40 seats, front ones cost $5 and back ones $3, $180 in all. How many are at the back?")
    expect(card).to_contain_text("not confirmed")

    warnings = []
    page.once("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Download").click()
    expect(page.locator("#sheet-progress")).to_contain_text("Nothing was downloaded")
    assert warnings[0].startswith("Problem 1 is not confirmed")

    card.get_by_label("x = 30").uncheck()
    card.get_by_label("y = 10").check()
    card.get_by_role("button", name="Confirm the answer").click()
    expect(card).to_contain_text("confirmed by you")
    expect(card.locator(".answer")).to_contain_text("Answer: 10")

    edit_text(card, "Of 40 seats, front ones cost $5 and back ones $3, $180 in all. What do the back ones bring in?")
    expect(card).to_contain_text("not confirmed")
    card.get_by_label("Your own answer").fill("$30")
    card.get_by_role("button", name="Confirm the answer").click()
    expect(card).to_contain_text("with your own answer")
    assert "Answer: $30 (the teacher's own answer)" in download_moodle_quiz(page, versions=1)


def test_a_file_becomes_a_quiz_in_two_versions(page, tmp_path):
    (tmp_path / "week.csv").write_text("Name;Equation\nfirst;x = 14 + 9\nsecond;x + = 4\n")
    page.get_by_label("Add a problem for each row").set_input_files(tmp_path / "week.csv")
    expect(page.locator("#sheet-progress")).to_have_text("Added 1 of 2 rows.")
    expect(page.locator("#notes")).to_contain_text("Row 3 (x + = 4): position 5")

    two_versions = download_moodle_quiz(page, versions=2)
    answers = re.findall(r'fraction="100">\s*<text>(\d+)', two_versions)
    assert answers[0] == "23"
    assert answers[1] != "23"
    three_versions = download_moodle_quiz(page, versions=3)
    assert three_versions.startswith(two_versions.removesuffix("</quiz>\n"))

    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#count")).to_have_text("0")
