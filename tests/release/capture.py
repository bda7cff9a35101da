"""Record what a checkout stores and prints: `python tests/release/capture.py CHECKOUT OUTPUT`.

The folder `v1` beside this file is its output for commit 97eb61a. It uses released commands only, so it runs on any
later commit too, and comparing two outputs shows whether a change altered behaviour.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import transformers
import yaml

TINY = {
    "crawl": {"corpus": "starter", "starter_size": 100},
    "filter": {"max_tokens": 60},
    "label": {"pool_size": 12, "layer": 1},
    "model": {"width": 16, "heads": 2, "feed_forward": 32, "domains": 3, "adversarial_epochs": 1, "rollouts": 1},
    "train": {"epochs": 4, "min_count": 2, "batch_size": 8, "learning_rate": 0.01, "device": "cpu", "threads": 1},
    "bart": {"model": "tiny-bart"},
    "plus": {
        "precedents": True,
        "frame_instances": 1,
        "composed_instances": 30,
        "stories": 200,
        "feed_forward": 32,
        "writer_steps": 6,
        "reader_steps": 6,
    },
    "evaluate": {"bertscore_layer": 1},
}
DATA_STAGES = ["crawl", "filter", "split", "parse", "graph", "label"]
SYSTEMS = ["disk", "transformer", "seq2seq", "seqgan", "deepgcn", "dualcg", "bart", "retrieval", "disk-plus"]
CHECKPOINT_EQUATIONS = ["x + y = 40; 5x + 3y = 180", "3x + 5 = 26"]


def run(workspace, *arguments, typed=""):
    environment = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONPATH": "", "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=workspace,
        env=environment,
        input=typed,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return done.stdout


def change_params(workspace, changes):
    params = yaml.safe_load((workspace / "params.yaml").read_text())
    for section, values in changes.items():
        params[section].update(values)
    (workspace / "params.yaml").write_text(yaml.safe_dump(params))


def save_tiny_bart(folder):
    sizes = {}
    for side in ("encoder", "decoder"):
        sizes |= {f"{side}_layers": 1, f"{side}_attention_heads": 2, f"{side}_ffn_dim": 24}
    torch.manual_seed(0)
    transformers.BartModel(transformers.BartConfig(d_model=16, **sizes)).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained("facebook/bart-base").save_pretrained(folder)


def keep_only_the_ticket_frames(workspace):
    for path in [*workspace.glob("data/starter/*.yaml"), *workspace.glob("model/stories/library/frames/*.yaml")]:
        if path.name not in ("tickets.yaml", "words.yaml"):
            path.unlink()


def capture_system(name, workspace, output):
    change_params(workspace, {"model": {"name": name}})
    if name == "disk-plus":
        keep_only_the_ticket_frames(workspace)
    run(workspace, "pipeline.train")
    shutil.copytree(workspace / "data/checkpoint", output / "checkpoints" / name)
    shutil.copy(workspace / "data/curves.csv", output / "curves" / f"{name}.csv")
    options = ["--model", "data/checkpoint", "--input", "-", "--format", "jsonl", "--seed", "1"]
    problems = run(workspace, "model", "generate", *options, typed="\n".join(CHECKPOINT_EQUATIONS))
    (output / "outputs" / f"{name}.jsonl").write_text(problems)


def capture_packaged_model(checkout, output):
    equations = (checkout / "data/evaluation/classroom.development.txt").read_text().splitlines()
    runs = {
        "packaged": (equations[::5], ["-n", "2"]),
        "packaged-fast": (equations, ["--fast"]),
        "packaged-variants": (equations[2::20], ["--variants", "3", "--topic", "money"]),
    }
    for name, (rows, options) in runs.items():
        common = ["--input", "-", "--format", "jsonl", "--seed", "1"]
        problems = run(checkout, "model", "generate", *common, *options, typed="\n".join(rows))
        (output / "outputs" / f"{name}.jsonl").write_text(problems)


def main(checkout, output):
    for name in ("checkpoints", "curves", "outputs", "tables"):
        (output / name).mkdir(parents=True)
    shutil.copy(checkout / "params.yaml", output / "params.yaml")
    (output / "tiny.json").write_text(json.dumps(TINY, indent=2) + "\n")
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Path(scratch) / "workspace"
        run(checkout, "model", "init", str(workspace), "--no-download")
        change_params(workspace, TINY)
        save_tiny_bart(workspace / "tiny-bart")
        for stage in DATA_STAGES:
            run(workspace, f"pipeline.{stage}")
        for name in SYSTEMS:
            capture_system(name, workspace, output)
            if name == "disk":
                run(workspace, "pipeline.generate")
                run(workspace, "pipeline.evaluate")
        for table in (workspace / "data").glob("*.parquet"):
            shutil.copy(table, output / "tables")
    capture_packaged_model(checkout, output)


if __name__ == "__main__":
    main(checkout=Path(sys.argv[1]).resolve(), output=Path(sys.argv[2]).resolve())
