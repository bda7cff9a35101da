"""torchrun, ending when the stage that started it is killed, and without a traceback when a worker fails."""

import sys

from torch.distributed.elastic.multiprocessing.errors import ChildFailedError
from torch.distributed.run import main

from pipeline.common.processes import exit_with_parent

if __name__ == "__main__":
    exit_with_parent()
    try:
        main()
    except ChildFailedError:
        sys.exit(1)  # the worker has said why
