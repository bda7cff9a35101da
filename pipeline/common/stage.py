"""What every stage shares: reading its params, reporting, and ending cleanly on bad input."""

import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import yaml

from model.common.console import print_any_character, say
from model.common.errors import UserError
from model.common.settings import Settings, from_mapping

PARAMS = Path("params.yaml")
_INTERRUPTED_STATUS = 130  # what a shell reports after Ctrl-C


def read_params(section: str, kind: type[Settings]) -> Settings:
    """Read one section of params.yaml into the settings class `kind`."""
    try:
        sections = yaml.safe_load(PARAMS.read_bytes())
    except yaml.YAMLError as error:
        cause_on_one_line = " ".join(str(error).split())
        raise UserError(f"{PARAMS} is not valid YAML: {cause_on_one_line}") from None
    if not isinstance(sections, dict):
        raise UserError(f"{PARAMS} must hold one section of settings for each stage")
    return from_mapping(kind, sections.get(section, {}), section)


def say_counts(title: str, counts: Counter[str]) -> None:
    """Print a title and a line for each count, the largest first."""
    lines = [f"{title}:"]
    for name, count in counts.most_common():
        lines.append(f"{count:>9,}  {name}")
    say("\n".join(lines))


def run(main: Callable[[], None]) -> None:
    """Run a script's `main`. Bad input, a failed read or write, and Ctrl-C end it with one line and no traceback."""
    print_any_character()
    try:
        main()
    except (UserError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        say("interrupted")
        sys.exit(_INTERRUPTED_STATUS)
