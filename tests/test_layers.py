"""Imports point one way. The layers are listed in pyproject.toml."""

from graphlib import TopologicalSorter

import pytest
from importlinter.cli import lint_imports

from tests.support.imports import ROOT, closure, imported_by, source_of


def modules_in(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_each_layer_imports_only_those_below_it(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert lint_imports(no_cache=True) == 0


def test_no_modules_import_each_other():
    sorter = TopologicalSorter()
    for module in [*modules_in("model"), *modules_in("pipeline")]:
        imported = [name for name in imported_by(module) if name != module and source_of(name)]
        # `from . import sibling` names the package, but needs only the sibling.
        sorter.add(module, *(name for name in imported if not module.startswith(f"{name}.")))
    assert len(list(sorter.static_order())) > 100  # a cycle raises, and names its members


@pytest.mark.parametrize("folder", ["model/stories", "model/text", "model/algebra"])
def test_stories_text_and_algebra_need_no_torch(folder):
    assert [module for module in modules_in(folder) if "torch" in closure(module)] == []
