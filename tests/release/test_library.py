"""The released Python interface: `model`, `model.export`, `model.inputs` and `model.algebra`."""

import dataclasses
import importlib
import inspect
import json
from fractions import Fraction
from pathlib import Path

import openpyxl
import pandas as pd
import pypdf
import pytest

import model
from model import algebra, export, inputs
from model.library import ProblemGenerator
from tests.release import support
from tests.release.support import SHELLS, TICKETS

EXPORTED_NAMES = {
    "model": ["Amount", "Problem", "UserError", "load"],
    "model.algebra": ["EquationError", "Solution", "System", "parse", "shape", "solve"],
    "model.export": ["FORMATS", "Sheet", "save"],
    "model.inputs": ["Row", "read_rows"],
}

# Each lambda has the released signature. A default of `...` stands for one whose value is not promised.
SIGNATURES = {
    model.load: lambda path=None: None,
    model.Amount: lambda label, value, decimal, unit="": None,
    model.Problem: (
        lambda text, equations, solutions, answer, method, checked, domain, instance, topic=None, amounts=(): None
    ),
    ProblemGenerator.generate: lambda self, equations, n=1, topic=None, seed=None, *, fast=False: None,
    ProblemGenerator.variants: lambda self, problem, n, seed=None, *, fast=False: None,
    ProblemGenerator.check: lambda self, equations, text: None,
    ProblemGenerator.edit: lambda self, problem, text, asks=None: None,
    export.save: lambda problems, path, sheet=None, format=None: None,
    export.Sheet: lambda title="Word problems", key=True, paper="letter": None,
    inputs.read_rows: lambda path, need_text=False, notify=...: None,
    inputs.Row: lambda number, equations, text=None, answer=None, error=None: None,
    algebra.parse: lambda text: None,
    algebra.solve: lambda system, seconds=...: None,
    algebra.shape: lambda system: None,
    algebra.System: lambda equations: None,
    algebra.EquationError: lambda cause, message, position=None: None,
}

SOLVED = {
    "x + y = 40\n5x + 3y = 180": [{"x": "30", "y": "10"}],
    "(1) x + y = 5, (2) x - y = 1": [{"x": "3", "y": "2"}],
    "x + y = 5 and x - y = 1": [{"x": "3", "y": "2"}],
    "unkn: x\nequ: x + 1 = 3": [{"x": "2"}],
    "Solve for x: 2x = 9": [{"x": "9/2"}],
    "2(n + 4) = 18": [{"n": "5"}],
    "3[x - 2] = 6": [{"x": "4"}],
    "x = 6 ÷ 1/2": [{"x": "12"}],
    "1/2x = 4": [{"x": "8"}],
    "x = 2 1/2 + ½": [{"x": "3"}],
    "x plus 2 equals 3 times 4": [{"x": "10"}],
    "20% of p = $2.50": [{"p": "25/2"}],
    "x = 1,250 + 1.5e-3": [{"x": "2500003/2000"}],
    r"$\frac{x}{2} = \sqrt{9}$": [{"x": "6"}],
    "red pens + 2 = 5": [{"red_pens": "3"}],
    "7 + ? = 15": [{"x": "8"}],
    "48 / 6": [{"x": "8"}],
    "12 x 4": [{"x": "48"}],
    "x² + 3x = 54": [{"x": "-9"}, {"x": "6"}],
    "(x - 1)^2 = 2": [{"x": "1 - sqrt(2)"}, {"x": "1 + sqrt(2)"}],
    "120/n - 120/(n + 2) = 3": [{"n": "-10"}, {"n": "8"}],
}

REFUSED = {
    "": "empty",
    "2(x + 3 = 10": "syntax",
    "x @ 2 = 4": "character",
    "x + 1:2 = 4": "ambiguous",
    "x > 5": "inequality",
    "sin(x)": "function",
    "5!": "function",
    "π": "function",
    "2^x = 8": "unsupported",
    "x^5 + x = 3": "unsupported",
    "2 + 2 = 4": "no_unknown",
    "x + y = 10": "underdetermined",
    "x + 1 = x": "no_solution",
    "x^2 = -4": "no_real_solution",
    "x = 5/0": "division_by_zero",
    "x = 9^9^9^9": "limit",
}

# Each of these files holds the same two equations.
INPUT_FILES = {
    "commas.csv": "equations,text\nx + 1 = 2,One\n2y = 6,Two\n",
    "semicolons.csv": "sep=;\nWeek 3\nEquation;Question\nx + 1 = 2;One\n\n2y = 6;Two\n",
    "bars.csv": "formula|story\nx + 1 = 2|One\n2y = 6|Two\n",
    "headless.csv": "x + 1 = 2\n2y = 6\n",
    "tabs.tsv": "SYSTEMS\tWord problem\nx + 1 = 2\tOne\n2y = 6\tTwo\n",
    "strings.json": '["x + 1 = 2", "2y = 6"]',
    "nested.json": '{"rows": [{"equations": ["x + 1 = 2"]}, {"equations": "2y = 6"}]}',
    "records.jsonl": '{"expression": "x + 1 = 2"}\n{"expression": "2y = 6"}\n',
    "marked.txt": "# a comment\n1. x + 1 = 2\n2. 2y = 6\n",
}
TWO_EQUATIONS = ["x + 1 = 2", "2y = 6"]


@pytest.fixture(scope="module")
def generator():
    return model.load()


@pytest.fixture(scope="module")
def tickets(generator):
    return generator.generate(TICKETS, topic="tickets", seed=1, fast=True)[0]


@pytest.fixture
def handmade():
    amount = model.Amount(label="answer", value="23", decimal="23", unit="shells")
    return model.Problem(
        text=support.SHELLS_RIGHT,
        equations=SHELLS,
        solutions=[{"x": "23"}],
        answer="23 shells",
        method="model",
        checked=True,
        domain=None,
        instance=None,
        amounts=(amount,),
    )


def equations_in(path):
    return [row.equations for row in inputs.read_rows(path)]


@pytest.mark.parametrize("module_name", EXPORTED_NAMES)
def test_a_module_exports_its_released_names(module_name):
    module = importlib.import_module(module_name)
    for name in EXPORTED_NAMES[module_name]:
        assert name in module.__all__
        assert hasattr(module, name), name


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__name__)
def test_arguments_keep_their_names_places_and_defaults(function):
    released = inspect.signature(SIGNATURES[function]).parameters
    present = inspect.signature(function).parameters
    for place, (name, parameter) in enumerate(released.items()):
        assert name in present
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            assert present[name].kind is parameter.POSITIONAL_OR_KEYWORD, name
            assert list(present).index(name) == place, name
        if parameter.default is ...:
            assert present[name].default is not parameter.empty, name
        elif parameter.default is not parameter.empty:
            assert present[name].default == parameter.default, name


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__name__)
def test_new_arguments_are_optional(function):
    released_names = inspect.signature(SIGNATURES[function]).parameters
    inspect.signature(function).bind(**dict.fromkeys(released_names))


def test_the_package_has_a_version_types_and_a_model():
    assert isinstance(model.__version__, str)
    assert Path(model.__file__).with_name("py.typed").is_file()
    assert (model.PACKAGED_MODEL / "config.json").is_file()


@pytest.mark.slow
class TestGenerator:
    def test_load_gives_a_problem_generator(self, generator):
        assert isinstance(generator, ProblemGenerator)

    def test_no_topic_is_lost(self, generator):
        released = "ages arithmetic averages coins comparison counting fractions geometry interest measurement"
        released += " mixtures money motion numbers percent quadratics ratio tickets work"
        assert isinstance(generator.topics, list)
        assert set(released.split()) <= set(generator.topics)

    def test_generate_gives_different_checked_problems(self, generator):
        problems = generator.generate(TICKETS, n=2, topic="tickets", seed=1)
        assert isinstance(problems, list)
        assert len(problems) == 2
        assert problems[0].text != problems[1].text
        assert problems[0].topic == "tickets"
        for problem in problems:
            assert isinstance(problem, model.Problem)
            assert isinstance(problem.amounts[0], model.Amount)
            support.assert_is_problem_record(dataclasses.asdict(problem))
            assert problem.equations == support.TICKETS_AS_PRINTED
            assert problem.solutions == support.TICKETS_SOLUTIONS
            assert problem.checked

    def test_a_seed_repeats_the_problems(self, generator):
        assert generator.generate(SHELLS, seed=7) == generator.generate(SHELLS, seed=7)

    def test_fast_uses_no_network(self, tickets):
        assert tickets.method in ("renumbered", "literal")
        assert tickets.checked

    def test_an_amount_is_exact_and_decimal(self, generator):
        amount = generator.generate("2x = 9", seed=1, fast=True)[0].amounts[0]
        assert amount.value == "9/2"
        assert float(amount.decimal) == 4.5

    def test_variants_keep_the_shape_and_change_the_numbers(self, generator, tickets):
        variants = generator.variants(tickets, 2, seed=1, fast=True)
        assert len(variants) == 2
        for variant in variants:
            assert isinstance(variant, model.Problem)
            assert variant.solutions != tickets.solutions
            assert algebra.shape(algebra.parse(variant.equations)).text == "# = #*v0+#*v1; # = v0+v1"

    def test_check_confirms_a_right_text(self, generator):
        verdict = generator.check(SHELLS, support.SHELLS_RIGHT)
        assert verdict.agrees is True
        assert isinstance(verdict.reason, str)
        assert 0 < verdict.confidence <= 1.001
        assert verdict.asks == ("x",)

    def test_check_turns_down_a_wrong_text(self, generator):
        verdict = generator.check(SHELLS, support.SHELLS_WRONG)
        assert verdict.agrees is False
        assert verdict.reason

    def test_edit_follows_what_is_asked(self, generator, tickets):
        edited, verdict = generator.edit(tickets, support.TICKETS_ASKING_FOR_Y, asks=["y"])
        assert edited.text == support.TICKETS_ASKING_FOR_Y
        assert [amount.value for amount in edited.amounts] == ["10"]
        assert edited.checked == verdict.agrees

    def test_a_wrong_edit_is_not_checked(self, generator, handmade):
        edited, verdict = generator.edit(handmade, support.SHELLS_WRONG)
        assert not verdict.agrees
        assert not edited.checked
        assert edited.method == "edited"
        assert edited.solutions == handmade.solutions

    @pytest.mark.parametrize("options", [{"n": 0}, {"seed": -1}, {"topic": "no such topic"}], ids=str)
    def test_a_bad_option_is_a_user_error(self, generator, options):
        with pytest.raises(model.UserError):
            generator.generate(SHELLS, **options)

    def test_bad_equations_are_an_equation_error(self, generator):
        with pytest.raises(algebra.EquationError):
            generator.generate("x + = 4")

    def test_a_folder_without_a_checkpoint_is_a_user_error(self, tmp_path):
        with pytest.raises(model.UserError):
            model.load(tmp_path)


class TestExport:
    @pytest.mark.parametrize("name", support.FORMATS)
    def test_a_format_is_listed(self, name):
        extension, _ = support.FORMATS[name]
        assert export.FORMATS[name].extensions[0] == extension
        assert export.FORMATS[name].description
        assert "/" in export.FORMATS[name].media_type

    @pytest.mark.parametrize("name", support.FORMATS)
    def test_the_extension_chooses_the_format(self, name, handmade, tmp_path):
        extension, _ = support.FORMATS[name]
        path = tmp_path / f"sheet{extension}"
        export.save([handmade], str(path))
        support.assert_is_in_format(path.read_bytes(), name)

    def test_a_named_format_needs_no_extension(self, handmade, tmp_path):
        export.save([handmade], tmp_path / "quiz", format="moodle")
        support.assert_is_in_format((tmp_path / "quiz").read_bytes(), "moodle")

    def test_a_sheet_sets_the_title_the_key_and_the_paper(self, handmade, tmp_path):
        export.save([handmade], tmp_path / "sheet.pdf", export.Sheet(title="Week 3", key=True, paper="a4"))
        pages = pypdf.PdfReader(tmp_path / "sheet.pdf").pages
        assert round(pages[0].mediabox.width) == 595
        assert "Week 3" in pages[0].extract_text()
        assert "23 shells" not in pages[0].extract_text()
        assert "23 shells" in pages[-1].extract_text()

    def test_a_heading_holds_the_title_and_the_version(self):
        heading = export.Sheet(title="Week 3").heading(version="B")
        assert "Week 3" in heading
        assert support.mentions(heading, "B")

    def test_a_problem_with_too_few_versions_repeats_them(self, handmade, tmp_path):
        export.save([[handmade, handmade], handmade], tmp_path / "sheet.jsonl")
        records = support.parse_json_lines((tmp_path / "sheet.jsonl").read_text())
        places = [(record["row"], record["version"]) for record in records]
        assert places == [(1, "A"), (1, "B"), (2, "A"), (2, "B")]

    def test_an_unknown_paper_is_a_user_error(self):
        with pytest.raises(model.UserError):
            export.Sheet(paper="no such paper")

    def test_an_unknown_extension_is_a_user_error(self, handmade, tmp_path):
        with pytest.raises(model.UserError):
            export.save([handmade], tmp_path / "sheet.unknown")


class TestInputs:
    def test_a_row_has_its_fields(self, tmp_path):
        path = tmp_path / "pairs.csv"
        path.write_text("equations,text,answer\nx + 1 = 2,One,1\n")
        rows = inputs.read_rows(path, need_text=True)
        assert isinstance(rows, list)
        assert isinstance(rows[0], inputs.Row)
        released = {"number": 1, "equations": "x + 1 = 2", "text": "One", "answer": "1", "error": None}
        support.assert_has_fields(dataclasses.asdict(rows[0]), released)

    @pytest.mark.parametrize("name", INPUT_FILES)
    def test_a_text_file_opens(self, name, tmp_path):
        (tmp_path / name).write_text(INPUT_FILES[name])
        assert equations_in(tmp_path / name) == TWO_EQUATIONS

    def test_a_workbook_opens(self, tmp_path):
        workbook = openpyxl.Workbook()
        for cell in ["equations", *TWO_EQUATIONS]:
            workbook.active.append([cell])
        workbook.save(tmp_path / "homework.xlsx")
        assert equations_in(tmp_path / "homework.xlsx") == TWO_EQUATIONS

    def test_a_parquet_file_opens(self, tmp_path):
        pd.DataFrame({"equations": TWO_EQUATIONS}).to_parquet(tmp_path / "homework.parquet")
        assert equations_in(tmp_path / "homework.parquet") == TWO_EQUATIONS

    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "windows-1252"])
    def test_an_encoding_opens(self, encoding, tmp_path):
        (tmp_path / "homework.csv").write_text("equations\n3 × x = €12\nx ÷ 2 = ½\n", encoding=encoding)
        assert equations_in(tmp_path / "homework.csv") == ["3 × x = €12", "x ÷ 2 = ½"]

    def test_a_guess_is_noted(self, tmp_path):
        (tmp_path / "homework.csv").write_text("equations\n3 × x = €12\n", encoding="windows-1252")
        notes = []
        inputs.read_rows(tmp_path / "homework.csv", notify=notes.append)
        assert isinstance(notes[0], str)

    def test_a_bad_row_has_an_error_and_the_rest_go_on(self, tmp_path):
        (tmp_path / "pairs.json").write_text(
            json.dumps([{"equations": "x = 1"}, {"equations": "x = 2", "text": "Two"}])
        )
        without_text, whole = inputs.read_rows(tmp_path / "pairs.json", need_text=True)
        assert isinstance(without_text.error, str)
        assert whole.error is None
        assert whole.number == 2

    def test_a_missing_file_is_a_user_error(self, tmp_path):
        with pytest.raises(model.UserError):
            inputs.read_rows(tmp_path / "missing.csv")


class TestAlgebra:
    def test_a_system_prints_and_names_its_parts(self):
        system = algebra.parse(TICKETS)
        assert isinstance(system, algebra.System)
        assert str(system) == support.TICKETS_AS_PRINTED
        assert system.unknowns == ["x", "y"]
        assert len(system.equations) == 2
        assert algebra.System(system.equations) == system
        assert list(system.nodes())
        assert "=" in list(system.symbols())

    def test_a_solution_maps_unknowns_to_exact_values(self):
        (solution,) = algebra.solve(algebra.parse("2x = 9"), seconds=5)
        assert isinstance(solution, dict)
        assert solution["x"].text == "9/2"
        assert solution["x"].number == Fraction(9, 2)
        assert solution["x"].is_rational

    @pytest.mark.parametrize("typed", SOLVED)
    def test_documented_notation_is_solved(self, typed):
        texts = []
        for solution in algebra.solve(algebra.parse(typed)):
            texts.append({name: value.text for name, value in solution.items()})
        assert texts == SOLVED[typed]

    def test_a_shape_has_its_text_numbers_and_unknowns(self):
        shape = algebra.shape(algebra.parse(TICKETS))
        assert shape.text == "# = #*v0+#*v1; # = v0+v1"
        assert shape.numbers == (180, 3, 5, 40)
        assert shape.unknowns == ("y", "x")

    @pytest.mark.parametrize("typed", REFUSED)
    def test_a_refusal_has_its_documented_cause(self, typed):
        with pytest.raises(algebra.EquationError) as caught:
            algebra.solve(algebra.parse(typed))
        assert caught.value.cause == REFUSED[typed]

    def test_a_position_counts_from_zero(self):
        with pytest.raises(algebra.EquationError) as caught:
            algebra.parse("x + = 4")
        assert caught.value.position == 4

    def test_an_equation_error_is_a_user_error(self):
        error = algebra.EquationError("syntax", "a term is missing")
        assert isinstance(error, model.UserError)
        assert error.position is None
        assert "a term is missing" in str(error)
