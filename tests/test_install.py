"""The built wheel, used outside the checkout, and the documents' examples run against it."""

import ast
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import pytest

from tests.support.imports import ROOT

pytestmark = pytest.mark.slow

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


@pytest.fixture
def run(installed, tmp_path):
    (tmp_path / "model.py").write_text("raise SystemExit('the package imported its user\\'s model.py')")
    environment = os.environ | {"PATH": f"{installed}{os.pathsep}{os.defpath}", "PYTHONPATH": ""}

    def run(*command, status=0):
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    return run


def blocks(document, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / document).read_text())


def test_the_wheel_holds_every_source_file_under_one_name(wheel):
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    homes = {name: f"disk_mwp/_workspace/{name}" for name in ("pipeline", "data/starter", "data/families")}
    homes["model"] = "disk_mwp"
    wanted = {
        f"{home}/{path.relative_to(ROOT / folder).as_posix()}"
        for folder, home in homes.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    assert wanted <= held
    assert len(held - wanted) < 10
    assert all(name.startswith("disk_mwp/") for name in held)


@pytest.mark.parametrize(
    ("folder", "extra"), [("model", []), ("pipeline", PROJECT["optional-dependencies"]["pipeline"])]
)
def test_every_import_is_a_declared_dependency(folder, extra):
    declared = {re.match(r"[\w.-]+", line)[0].lower() for line in PROJECT["dependencies"] + extra}
    sources = [path for path in (ROOT / folder).rglob("*.py") if "benchmarks" not in path.parts]
    # This one module of the package needs the extra, and says so when it is missing.
    needs_extra = ROOT / "model/systems/encoder_decoder.py"
    if extra:
        sources.append(needs_extra)
    else:
        sources.remove(needs_extra)
    names = set()
    for node in (node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
            names |= {(getattr(node, "module", None) or alias.name).split(".")[0] for alias in node.names}
    providers = packages_distributions()
    foreign = names - sys.stdlib_module_names - ({"model", "pipeline"} if extra else set())
    for module in foreign:
        assert declared & {name.lower().replace("_", "-") for name in providers[module]}, module


def test_help_and_version_import_no_library(run):
    assert run("disk-mwp", "--version").startswith("disk-mwp 0.")
    imported = run("python", "-X", "importtime", "-m", "disk_mwp", "generate", "--help")
    assert "--variants" in imported
    assert not re.search(r"torch|sympy|numpy|flask|reportlab|jinja2", imported)


def test_the_readmes_example_gives_the_answer_that_it_shows(run):
    command = next(line for line in "".join(blocks("README.md", "sh")).splitlines() if "--seed" in line)
    # The wording can differ between processors.
    assert re.search(r"Answer: 30 .* and 10 ", run("sh", "-c", command))
    assert "Answer: 30 " in blocks("README.md", "text")[0]


def test_the_librarys_examples_run(run, tmp_path):
    run("python", "-c", "\n".join(blocks("docs/library.md", "python")))
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


def test_init_takes_a_users_problems_and_spares_a_folder_in_use(run, tmp_path):
    run("disk-mwp", "init", "mine", "--data", ROOT / "data/starter/example.csv", "--no-download")
    params = (tmp_path / "mine/params.yaml").read_text()
    assert 'corpus: "file"' in params
    assert 'file: "problems.csv"' in params
    assert (tmp_path / "mine/problems.csv").exists()
    assert "not an empty folder" in run("disk-mwp", "init", "mine", "--no-download", status=1)
    assert (tmp_path / "mine/params.yaml").read_text() == params
