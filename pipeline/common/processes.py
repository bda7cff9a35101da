"""Helper processes that do not outlive a killed stage."""

import os
import signal
import threading
import time


def exit_with_parent() -> None:
    """Call it in the helper. Ctrl-C is left to the parent, which reports it once."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
