"""The documents' links lead somewhere, and their maps of the docs and of the code are complete."""

import re

import pytest

from tests.support.imports import ROOT

DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", *DOCS, ROOT / "model/pretrained/README.md", ROOT / "results/public/README.md"]


def prose_of(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    """Return the anchors that GitHub gives the page's headings."""
    anchors = []
    for heading in re.findall(r"(?m)^#+ (.+)", prose_of(page)):
        anchors.append(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-"))
    return anchors


def local_links_of(page):
    without_code = re.sub(r"`[^`\n]*`", "", prose_of(page))
    links = re.findall(r"\]\(([^)\s]+)\)", without_code)
    return [link for link in links if "://" not in link]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = []
    for link in local_links_of(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    assert broken == []


def test_the_readmes_table_lists_every_page():
    table = prose_of(ROOT / "README.md").split("\n## Docs\n")[1]
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in table] == []


@pytest.mark.parametrize("top", ["model", "pipeline"])
def test_the_architecture_names_every_folder_at_the_top_of_the_code(top):
    architecture = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    missing = []
    for package_file in ROOT.glob(f"{top}/*/__init__.py"):
        name = package_file.parent.name
        if f"\n  {name}/ " not in architecture and f"python -m {top}.{name}" not in architecture:
            missing.append(name)
    assert missing == []
