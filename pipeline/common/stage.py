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


def read_params(section: str, kind: type[Settings]) -> Settings:
    try:
        sections = yaml.safe_load(PARAMS.read_bytes())
    except yaml.YAMLError as error:
        raise UserError(f"{PARAMS} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(sections, dict):
        raise UserError(f"{PARAMS} must hold one section of settings for each stage")
    return from_mapping(kind, sections.get(section, {}), section)


def say_counts(title: str, counts: Counter[str]) -> None:
    say("\n".join([f"{title}:", *(f"{count:>9,}  {name}" for name, count in counts.most_common())]))


def run(main: Callable[[], None]) -> None:
    print_any_character()
    try:
        main()
    except (UserError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        say("interrupted")
        sys.exit(130)
