"""The `disk-mwp` command. Each subcommand has a file, and imports slow libraries only when it runs."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence

import click

from .. import __version__
from ..common.console import discard_unwritable_output, print_any_character, say
from ..common.errors import UserError
from . import check, generate, init, serve, skills, solve, worksheet
from .parsing import Group

_INTERRUPTED = 130  # the shell's exit status for Ctrl-C
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000  # Python's default is 700


@click.group(
    cls=Group,
    commands=[worksheet.worksheet, skills.skills, generate.generate, solve.solve, check.check, serve.serve, init.init],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
@click.version_option(__version__, message="disk-mwp %(version)s")
def disk_mwp() -> None:
    """Turn equations into math word problems."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0, 1 for a failure, 2 for a usage error, or 130 for Ctrl-C."""
    _collect_garbage_less_often()
    print_any_character()
    words = sys.argv[1:] if argv is None else list(argv)
    try:
        # Click's own `main` would end both Ctrl-C and a closed pipe in its own way.
        with disk_mwp.make_context("disk-mwp", words) as context:
            return disk_mwp.invoke(context)
    except click.exceptions.Exit as stop:  # after --help or --version
        return stop.exit_code
    except click.UsageError as error:
        usage = io.StringIO()
        error.show(usage)
        say(usage.getvalue().rstrip())
        return error.exit_code
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        return 1
    except (UserError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted")
        return _INTERRUPTED
    finally:
        discard_unwritable_output()


def _collect_garbage_less_often() -> None:
    """Starting up makes many objects that last. Searching them for garbage, then and at exit, takes a fifth longer."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
