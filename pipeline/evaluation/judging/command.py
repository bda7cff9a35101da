"""Write problems for a blind judge, then score the judge's labels. See docs/disk-plus.md."""

import argparse
from pathlib import Path

from model import PACKAGED_MODEL
from model.common.atomic import write_json
from pipeline.evaluation.judging.automatic import measure
from pipeline.evaluation.judging.labels import RESULTS, prepare_for_judge, score_labels
from pipeline.evaluation.judging.outputs import all_outputs
from pipeline.evaluation.judging.school import score_list, write_for_judge
from pipeline.evaluation.judging.sets import PARTS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.judging", description=__doc__)
    parser.add_argument("step", choices=("write", "score", "measure"))
    parser.add_argument("part", metavar="SET", help="development, final, or a teacher's list such as school.final")
    parser.add_argument("--per-row", type=int, default=1, metavar="N", help="problems for each row of a list")
    parser.add_argument("--model", type=Path, default=PACKAGED_MODEL, metavar="DIR", help="a disk-plus checkpoint")
    parser.add_argument("--plain", type=Path, metavar="DIR", help="a checkpoint of plain DISK, to compare with")
    parser.add_argument("--folder", type=Path, default=Path("data/judging"), help="for the outputs and the labels")
    parser.add_argument("--add", action="store_true", help="keep the labels of unchanged texts, and of other systems")
    parser.add_argument("--no-parts", action="store_true", help="leave out the slow writer, and renumbering alone")
    arguments = parser.parse_args()
    part = arguments.part

    if part not in PARTS:
        if arguments.step == "write":
            write_for_judge(part, model_folder=arguments.model, folder=arguments.folder, per_row=arguments.per_row)
        elif arguments.step == "score":
            score_list(part, folder=arguments.folder)
        else:
            parser.error(f"measure takes {' or '.join(PARTS)}")
    elif arguments.step == "write":
        outputs = all_outputs(
            part, plus_folder=arguments.model, plain_folder=arguments.plain, with_parts=not arguments.no_parts
        )
        prepare_for_judge(outputs, part=part, folder=arguments.folder, add=arguments.add)
    elif arguments.step == "score":
        score_labels(part, folder=arguments.folder, add=arguments.add)
    else:
        write_json(RESULTS / f"{part}.measured.json", measure(part, plus_folder=arguments.model))
