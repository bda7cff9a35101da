"""The `disk-mwp` command: its arguments, and ending cleanly. Each command's code is imported only when it runs."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from .. import __version__
from ..common.console import print_any_character, say
from ..common.errors import UserError
from ..export import FORMATS, Sheet

_NOT_AN_OPTION = "\0"
_MODULES = {"solve": "solve_and_check", "check": "solve_and_check"}


def main(argv: Sequence[str] | None = None) -> int:
    print_any_character()
    arguments = _arguments(sys.argv[1:] if argv is None else argv)
    try:
        return import_module(f".{_MODULES.get(arguments.command, arguments.command)}", __package__).run(arguments)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again at exit
        return 1
    except (UserError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted")
        return 130


def _arguments(typed: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    arguments, rest = parser.parse_known_args([_NOT_AN_OPTION + word if _is_negative(word) else word for word in typed])
    if rest and getattr(arguments, "text", "") is None and not rest[0].startswith("-"):
        arguments.text = rest.pop(0)  # argparse loses a second positional that follows an option
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest).replace(_NOT_AN_OPTION, '')}")
    if getattr(arguments, "output", None) == Path("-"):
        arguments.output = None
    for name, value in vars(arguments).items():
        if isinstance(value, str | Path):
            setattr(arguments, name, type(value)(str(value).removeprefix(_NOT_AN_OPTION)))
    if "equations" in arguments and (arguments.equations is None) == (arguments.input is None):
        parser.error("give either the equations, in quotes, or --input FILE")
    if arguments.command == "check" and arguments.input is None and arguments.text is None:
        parser.error("give the problem's text, in quotes, after the equations")
    return arguments


def _is_negative(word: str) -> bool:
    """`-x+9=2` is an equation, which argparse would take for an option."""
    return bool(re.match(r"-[^-].*[-+*/=]|-[0-9(]\S*[-+*/]", word)) and not re.fullmatch(r"-n=[0-9]+", word)


def _parser() -> argparse.ArgumentParser:
    rows, model = argparse.ArgumentParser(add_help=False), argparse.ArgumentParser(add_help=False)
    rows.add_argument("equations", nargs="?", help='such as "x + y = 40; 5x + 3y = 180"')
    rows.add_argument("--input", type=Path, metavar="FILE", help="CSV, TSV, xlsx, JSON, Parquet or text; - is stdin")
    rows.add_argument("--output", type=Path, metavar="FILE", help="write here instead of to standard output")
    model.add_argument("--model", type=Path, metavar="DIR", help="a checkpoint folder (default: the packaged one)")
    parser = argparse.ArgumentParser(prog="disk-mwp", description="Turn equations into math word problems.")
    parser.add_argument("--version", action="version", version=f"disk-mwp {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    generate = commands.add_parser("generate", parents=[rows, model], help="write problems, a worksheet or a quiz")
    generate.add_argument("--format", choices=FORMATS, help="default: what the output's extension says, else text")
    generate.add_argument("-n", type=int, default=1, help="how many different problems to write (default 1)")
    generate.add_argument("--topic", help="prefer stories on this topic, such as money")
    generate.add_argument("--seed", type=int, help="the same seed gives the same problems")
    generate.add_argument("--variants", type=int, default=1, metavar="N", help="versions A, B, ... with new numbers")
    generate.add_argument("--title", default=Sheet.title, help="of the sheet, or of the quiz's category")
    generate.add_argument("--no-key", dest="key", action="store_false", help="leave out the answers and equations")
    generate.add_argument("--paper", choices=("letter", "a4"), default=Sheet.paper, help="default: letter")
    generate.add_argument("--fast", action="store_true", help="use stored stories as they are; for long files")

    solve = commands.add_parser("solve", parents=[rows], help="solve equations exactly")
    check = commands.add_parser("check", parents=[rows, model], help="check that a problem says what its equations say")
    check.add_argument("text", nargs="?", help="the problem, in quotes")
    for command in (solve, check):
        command.add_argument(
            "--format", choices=("text", "jsonl"), help="default: jsonl for a .jsonl output, else text"
        )

    serve = commands.add_parser("serve", parents=[model], help="open a page for making worksheets, on this computer")
    serve.add_argument("--port", type=int, default=8765, help="default: 8765; 0 takes any free port")
    serve.add_argument("--no-browser", dest="browser", action="store_false", help="only print the address")

    init = commands.add_parser("init", help="lay out a DVC workspace, for training on your own problems")
    init.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    init.add_argument("--data", type=Path, metavar="FILE", help="your problems, in columns equations and text")
    init.add_argument("--no-download", dest="download", action="store_false", help="don't fetch the language models")
    return parser
