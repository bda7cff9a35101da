"""Runs one DVC experiment in a temporary copy of the workspace. queue.py starts this module as a process.

It needs a process of its own because DVC changes the working directory and the signal handlers. Standard output carries
only replies, a line each: COPIED once the workspace is free again, and the reason if the experiment fails. All that DVC
and the stages print goes to standard error.
"""

import json
import os
import sys
import traceback
from dataclasses import dataclass
from typing import TextIO

from dvc.exceptions import DvcException
from dvc.repo import Repo, lock_repo
from dvc.ui import ui
from dvc.utils.cli_parse import to_path_overrides

COPIED = "copied"


@dataclass(frozen=True)
class Experiment:
    name: str
    assignments: list[str]  # as for `dvc exp run -S`
    stages: list[str]


def run_experiment(experiment: Experiment, replies: TextIO) -> None:
    """Do the work of `dvc exp run --temp`, a step at a time.

    `repo.experiments.run` can't tell its caller when it is done with the workspace. It also goes on to run whatever
    another process has just stashed.
    """
    with Repo() as repo:
        queue = repo.experiments.tempdir_queue
        with lock_repo(repo):
            params = to_path_overrides(experiment.assignments)
            repo.experiments.queue_one(queue, name=experiment.name, params=params, targets=experiment.stages)
            entry, executor = queue.get()  # this makes the copy

        status_file = queue.get_infofile_path(entry.stash_rev)  # where `dvc exp show` looks for running experiments
        try:
            print(COPIED, file=replies, flush=True)
            result = executor.reproduce(info=executor.info, rev=entry.stash_rev, infofile=status_file, log_errors=False)
            queue.collect_executor(repo.experiments, executor, result)
        finally:
            executor.cleanup(status_file)


def _reason(error: BaseException) -> str:
    """Return the messages of the error and of its causes, on one line."""
    message = " ".join(str(error).split())
    if error.__cause__ is None:
        return message
    return f"{message}: {_reason(error.__cause__)}"


def main() -> None:
    experiment = Experiment(**json.loads(sys.argv[1]))
    with open(os.dup(sys.stdout.fileno()), "w", encoding="utf-8") as replies:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        ui.enable()
        try:
            run_experiment(experiment, replies)
        except KeyboardInterrupt:
            sys.exit("interrupted")
        except Exception as error:
            if not isinstance(error, DvcException):
                traceback.print_exc()
            print(_reason(error), file=replies)
            sys.exit(1)


if __name__ == "__main__":
    main()
