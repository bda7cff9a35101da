"""The released pipeline: its tables, params, stages, Makefile targets and `python -m` commands.

The stages refuse a key that they don't know. So a stage that runs on the released params accepts every key of the
sections that it reads. `parse`, `label` and `evaluate` use the language models that `make setup` fetches.
"""

import importlib.util
import json
import re
import runpy
import shutil
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
import pytest
import yaml

import model
from tests.release import support
from tests.release.support import ROOT, V1, python_m

STAGE_OUTPUTS = {
    "crawl": ["data/raw.parquet"],
    "filter": ["data/pairs.parquet", "data/rejected.parquet"],
    "split": ["data/splits.parquet"],
    "parse": ["data/trees.parquet"],
    "graph": ["data/nodes.parquet", "data/edges.parquet"],
    "label": ["data/pool.parquet", "data/labels.parquet"],
    "train": ["data/checkpoint", "data/curves.csv", "data/domain_use.csv"],
    "generate": ["data/candidates.parquet"],
    "evaluate": ["data/scores.parquet", "results/metrics.json"],
    "report": ["data/report.html"],
}
TABLES = "raw pairs rejected splits trees nodes edges pool labels candidates scores".split()
METRICS = "n bleu bleu4 rouge_l meteor bertscore dist1 dist2 number_recall synthetic signature".split()
MAKE_TARGETS = "repro test lint pytest setup starter dolphin public plus experiments export parser bench scale".split()
EXPERIMENT_ROWS = """seq2seq seqgan deepgcn transformer dualcg bart retrieval disk no-dg no-qcg no-mtc no-cs
disk-as-written disk-plus disk.seed1 disk.seed2 transformer.seed1 transformer.seed2""".split()

# What each command's `--help` must mention.
FLAGS = {
    "pipeline.benchmarks": "--only label train decode",
    "pipeline.experiments": "--again --jobs -S --print",
    "pipeline.experiments.sweep": "--systems --rates --seeds --jobs",
    "pipeline.export": "--name",
    "pipeline.inspect": "--rows --draw --samples",
    "pipeline.judging": "write score measure",
    "pipeline.judging write final": "--model --plain --folder --add",
    "pipeline.judging score final": "--folder --add",
    "pipeline.judging measure final": "--model",
    "pipeline.rating export": "--corpus --items --raters --seed --folder",
    "pipeline.rating score": "--by people models --add --folder",
    "pipeline.stories.lint": "--show",
}
# These take no arguments, and would download or run for minutes. So they are imported, and never started.
LONG_COMMANDS = [
    "pipeline.prepare",
    "pipeline.benchmarks.scale",
    "pipeline.corpora.score_checks",
    "pipeline.syntax.score_cells",
    "pipeline.syntax.train_parser",
]

DOCUMENTED_FRAME = """
- id: tickets-two-prices
  text: "{venue} [sold|handed out] {total} tickets for {takings:money}, at {a:money} or {b:money} each.
    How many cost {a:money}?"
  equations: "x + y = {total}; {a}*x + {b}*y = {takings}"
  words: {venue: [A cinema, A museum]}
  numbers:
    x: 10..90
    y: 10..90
    a: 5..15 by 0.5
    b: [2, 3, 4.5]
    total: x + y
    takings: a*x + b*y
  require: [a > b]
  whole: [x, y]
  unknowns: {x: dearer tickets sold, y: cheaper tickets sold}
  asks: [x]
  units: {x: tickets}
"""
TEST_ITEM = "starter.animals-before-some-left.0"


@pytest.fixture
def workspace(tmp_path):
    return support.lay_out_workspace(tmp_path, support.tiny_params())


@pytest.fixture(scope="module")
def evaluated(tmp_path_factory):
    """A workspace in which `evaluate` has scored the stored candidates."""
    folder = support.lay_out_workspace(tmp_path_factory.mktemp("evaluated"), support.tiny_params())
    rerun_stage("evaluate", folder)
    return folder


def succeed(module, *arguments, folder):
    outcome = python_m(module, *arguments, folder=folder)
    assert outcome.status == 0, outcome.messages
    return outcome.output


def rerun_stage(stage, folder):
    for output in STAGE_OUTPUTS[stage]:
        (folder / output).unlink(missing_ok=True)
    succeed(f"pipeline.{stage}", folder=folder)


def stored_table(name):
    return pq.read_table(V1 / "tables" / f"{name}.parquet")


def assert_tables_keep_their_columns(stage, folder):
    for output in STAGE_OUTPUTS[stage]:
        if not output.endswith(".parquet"):
            continue
        written = pq.read_schema(folder / output)
        assert b"disk_mwp.format_version" in written.metadata
        for column in stored_table(Path(output).stem).schema:
            assert written.field(column.name).type == column.type, column.name


def declared_outputs(stage):
    """Return the paths that a stage of dvc.yaml writes. An entry is a path, or maps one to its options."""
    paths = []
    for section in ("outs", "metrics", "plots"):
        for entry in stage.get(section, []):
            if isinstance(entry, dict):
                paths.extend(entry)
            else:
                paths.append(entry)
    return paths


def source_of_command(module):
    spec = importlib.util.find_spec(module)
    if spec.submodule_search_locations is not None:
        spec = importlib.util.find_spec(f"{module}.__main__")
    return Path(spec.origin).read_text()


def every_command():
    modules = set(LONG_COMMANDS)
    for stage in STAGE_OUTPUTS:
        modules.add(f"pipeline.{stage}")
    for command in FLAGS:
        modules.add(command.split()[0])
    return sorted(modules)


class TestDeclarations:
    @pytest.mark.parametrize("section", support.released_params())
    def test_params_keep_every_key(self, section):
        present = yaml.safe_load((ROOT / "params.yaml").read_text())
        assert set(support.released_params()[section]) <= set(present[section])

    @pytest.mark.parametrize("stage", STAGE_OUTPUTS)
    def test_a_stage_keeps_its_name_and_outputs(self, stage):
        stages = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
        assert set(STAGE_OUTPUTS[stage]) <= set(declared_outputs(stages[stage]))

    def test_the_makefile_keeps_its_targets_and_variables(self):
        makefile = (ROOT / "Makefile").read_text()
        targets = set()
        for names in re.findall(r"^([\w -]+):(?!=)", makefile, flags=re.MULTILINE):
            targets.update(names.split())
        assert set(MAKE_TARGETS) <= targets
        assert "$(PYTHON)" in makefile
        assert "$(ROWS)" in makefile


@pytest.mark.slow
class TestStages:
    @pytest.mark.parametrize("stage", ["crawl", "filter", "split", "graph", "label", "generate"])
    def test_a_stage_runs_on_the_released_params_and_tables(self, stage, workspace):
        rerun_stage(stage, workspace)
        assert_tables_keep_their_columns(stage, workspace)

    def test_parse_runs_on_the_released_params_and_pairs(self, workspace):
        pq.write_table(stored_table("pairs").slice(0, 2), workspace / "data/pairs.parquet")
        rerun_stage("parse", workspace)
        assert_tables_keep_their_columns("parse", workspace)

    def test_crawl_reads_the_example_file(self, tmp_path):
        params = support.released_params()
        params["crawl"]["corpus"] = "file"
        rerun_stage("crawl", support.lay_out_workspace(tmp_path, params))
        assert pd.read_parquet(tmp_path / "data/raw.parquet")["id"][0] == "row.1"

    def test_train_writes_its_outputs_from_the_released_tables(self, tmp_path):
        params = support.tiny_params()
        params["train"]["epochs"] = 1
        support.remove_training_outputs(support.lay_out_workspace(tmp_path, params))
        succeed("pipeline.train", folder=tmp_path)
        assert model.load(tmp_path / "data/checkpoint").generate(support.SHELLS)
        assert set(pd.read_csv(V1 / "curves/disk.csv")) <= set(pd.read_csv(tmp_path / "data/curves.csv"))
        assert {"domain", "share"} <= set(pd.read_csv(tmp_path / "data/domain_use.csv"))

    def test_train_accepts_the_bart_section(self, tmp_path):
        """Reaching the pretrained model shows that the section was accepted. It is no BART, which stops the run."""
        params = support.released_params()
        params["model"]["name"] = "bart"
        params["bart"]["model"] = str(tmp_path / "other-model")
        (tmp_path / "other-model").mkdir()
        (tmp_path / "other-model/config.json").write_text('{"model_type": "bert"}')
        outcome = python_m("pipeline.train", folder=support.lay_out_workspace(tmp_path, params))
        assert outcome.status == 1
        assert "other-model" in outcome.messages

    def test_train_accepts_the_plus_section(self, tmp_path):
        """`plus.packaged` needs the values that today's packaged model was trained with, under the released keys."""
        params = support.released_params()
        present = yaml.safe_load((ROOT / "params.yaml").read_text())
        for section in ("model", "plus"):
            for key in params[section]:
                params[section][key] = present[section][key]
        params["model"]["name"] = "disk-plus"
        params["plus"].update(packaged=True, precedents=True)
        support.remove_training_outputs(support.lay_out_workspace(tmp_path, params))
        succeed("pipeline.train", folder=tmp_path)
        assert (tmp_path / "data/checkpoint/config.json").is_file()

    def test_evaluate_scores_the_released_candidates(self, evaluated):
        assert_tables_keep_their_columns("evaluate", evaluated)
        metrics = json.loads((evaluated / "results/metrics.json").read_text())
        assert set(METRICS) <= set(metrics)
        assert metrics["n"] == len(stored_table("scores"))

    def test_report_reads_the_released_tables(self, evaluated, workspace):
        shutil.copy(evaluated / "results/metrics.json", workspace / "results")
        rerun_stage("report", workspace)
        support.assert_is_in_format((workspace / "data/report.html").read_bytes(), "html")


@pytest.mark.slow
class TestInspect:
    def test_every_table_is_listed(self, workspace):
        listing = succeed("pipeline.inspect", folder=workspace)
        for name in TABLES:
            assert support.mentions(listing, name), name

    @pytest.mark.parametrize("name", TABLES)
    def test_a_stored_table_opens_whole(self, name, workspace):
        summary = succeed("pipeline.inspect", name, "--rows", "1", folder=workspace)
        assert f"{len(stored_table(name)):,}" in summary
        for column in stored_table(name).column_names:
            assert support.mentions(summary, column), column

    def test_a_stage_names_its_tables(self, workspace):
        summary = succeed("pipeline.inspect", "graph", folder=workspace)
        assert "nodes" in summary
        assert "edges" in summary

    def test_a_problem_is_followed_through_the_stages(self, workspace):
        labels = stored_table("labels").to_pandas().set_index("id")
        assert labels["match"][TEST_ITEM] in succeed("pipeline.inspect", TEST_ITEM, folder=workspace)

    @pytest.mark.parametrize(("name", "mark"), [("graph.png", b"PNG"), ("graph.svg", b"<svg"), ("graph.pdf", b"%PDF")])
    def test_a_graph_is_drawn(self, name, mark, workspace):
        succeed("pipeline.inspect", TEST_ITEM, "--draw", name, folder=workspace)
        assert mark in (workspace / name).read_bytes()

    def test_samples_come_with_the_metrics(self, evaluated):
        samples = succeed("pipeline.inspect", "--samples", "--rows", "100", folder=evaluated)
        assert stored_table("candidates")["equations"][0].as_py() in samples
        assert "bleu" in samples.lower()

    def test_a_table_of_a_newer_format_is_refused(self, workspace):
        newer = stored_table("pool").replace_schema_metadata({"disk_mwp.format_version": "999"})
        pq.write_table(newer, workspace / "data/pool.parquet")
        assert python_m("pipeline.inspect", "pool", folder=workspace).status == 1


@pytest.mark.slow
class TestCommands:
    @pytest.mark.parametrize("module", every_command())
    def test_a_command_has_a_main_guard_and_imports(self, module):
        assert 'if __name__ == "__main__":' in source_of_command(module)
        if module in LONG_COMMANDS:  # other tests run the rest
            runpy.run_module(module, run_name="not_main", alter_sys=True)

    @pytest.mark.parametrize("command", FLAGS)
    def test_a_command_takes_its_flags(self, command, tmp_path):
        usage = succeed(*command.split(), "--help", folder=tmp_path)
        for flag in FLAGS[command].split():
            assert support.mentions(usage, flag), flag

    def test_experiments_prints_the_command_of_every_row(self, workspace):
        options = ["--print", "--again", "--jobs", "1", "-S", "evaluate.split=validation"]
        commands = succeed("pipeline.experiments", *options, *EXPERIMENT_ROWS, folder=workspace)
        assert commands.count("exp run") == len(EXPERIMENT_ROWS)
        assert commands.count("evaluate.split=validation") == len(EXPERIMENT_ROWS)

    def test_sweep_takes_several_values_after_a_flag(self, tmp_path):
        """Wrong usage would have status 2. Status 1 is for the tables, which the empty folder lacks."""
        options = ["--systems", "disk", "seq2seq", "--rates", "0.001", "0.002", "--seeds", "1", "--jobs", "1"]
        assert python_m("pipeline.experiments.sweep", *options, folder=tmp_path).status == 1

    def test_lint_passes_the_documented_frame(self, workspace):
        (workspace / "frames.yaml").write_text(DOCUMENTED_FRAME)
        stories = succeed("pipeline.stories.lint", "--show", "2", "frames.yaml", folder=workspace)
        assert stories.count("How many cost") == 2
