"""Problems for the tests of the output formats, and ways to read the printed ones back."""

import zipfile
from dataclasses import replace

import pypdf
from bs4 import BeautifulSoup
from lxml import etree

from model.problem import Amount, Choice, Problem, Step

MARKUP = r"<b>&amp;</b> </style><script>a()</script> {=7} #2: a~b \(x\) $$y$$ %50% [value1] ______ ]]> -> //"

PLAIN = Problem(
    text="Ana pays $12 for 3 pens. What does one pen cost?",
    equations="3*x = 12",
    solutions=[{"x": "4"}],
    answer="$4",
    method="renumbered",
    checked=True,
    domain=None,
    instance=None,
    amounts=(Amount(label="answer", value="4", decimal="4", unit="$"),),
)
WORKED = replace(PLAIN, steps=(Step("Divide by three.", "x = 4"), Step("So a pen costs four dollars.")))
CHOSEN = replace(
    WORKED,
    choices=(
        Choice("$36", is_right=False, mistake="Multiplied instead."),
        Choice("$4", is_right=True),
        Choice("$9", is_right=False, mistake="Subtracted instead."),
    ),
)
MARKED_UP = replace(
    PLAIN,
    text=f"text {MARKUP}",
    steps=(Step(f"step {MARKUP}"),),
    choices=(Choice(f"%50% {MARKUP}", is_right=False, mistake=f"[plain] {MARKUP}"), Choice("=$4", is_right=True)),
)


def shown(markup):
    """Returns the text that a browser shows for some paragraphs."""
    page = BeautifulSoup(markup, "html.parser")
    paragraphs = page.find_all("p") or [page]
    return " ".join(paragraph.get_text() for paragraph in paragraphs)


def pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def word_part(path, name="document"):
    return etree.fromstring(zipfile.ZipFile(path).read(f"word/{name}.xml"))


def pages(path):
    """Returns the text of each part that starts a new page."""
    if path.suffix == ".pdf":
        return [text for text in pdf_pages(path) if "(left blank)" not in text]
    if path.suffix == ".html":
        sections = BeautifulSoup(path.read_bytes(), "html.parser").find_all("section")
        texts = [section.get_text(" ") for section in sections]
    else:
        texts = _word_pages(path)
    return [" ".join(text.split()) for text in texts]


def _word_pages(path):
    texts = []
    for paragraph in word_part(path).iter("{*}p"):
        style = paragraph.find(".//{*}pStyle")
        if style is not None and "Heading1" in style.values():
            texts.append("")
        for run in paragraph.iter("{*}t"):
            texts[-1] += run.text + " "
    return texts
