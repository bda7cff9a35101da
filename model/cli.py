"""The `disk-mwp` command."""

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, TextIO

from . import __version__, load
from .algebra import EquationError, parse, solve
from .algebra.solving import describe, solution_texts
from .atomic import atomic_path
from .console import print_any_character, say
from .errors import UserError
from .inputs import Row, read_rows
from .problem import Problem

Result = tuple[dict[str, Any], str]  # a JSON Lines record's fields, and the same for people
Command = Callable[[Row], list[Result]]
_NOT_AN_OPTION = "\0"


def main(argv: Sequence[str] | None = None) -> int:
    typed = sys.argv[1:] if argv is None else argv
    print_any_character()
    parser = _parser()
    arguments = parser.parse_args([_NOT_AN_OPTION + word if _is_negative(word) else word for word in typed])
    if (arguments.equations is None) == (arguments.input is None):
        parser.error("give either the equations, in quotes, or --input FILE")
    checks = arguments.command == "check"
    if checks and arguments.input is None and arguments.text is None:
        parser.error("give the problem's text, in quotes, after the equations")
    try:
        if arguments.input:
            rows = read_rows(arguments.input, need_text=checks, notify=say)
        else:
            text = arguments.text.removeprefix(_NOT_AN_OPTION) if checks else None
            rows = [Row(1, arguments.equations.removeprefix(_NOT_AN_OPTION), text)]
        command = _solve if arguments.command == "solve" else (_checker if checks else _generator)(arguments)
        with _output(arguments.output, arguments.input) as output:
            failures = sum(not _answer(row, command, arguments, output) for row in rows)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again at exit
        return 1
    except (UserError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted")
        return 130
    return 1 if failures else 0


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("equations", nargs="?", help='such as "x + y = 40; 5x + 3y = 180"')
    shared.add_argument("--input", type=Path, metavar="FILE", help="CSV, TSV, xlsx, JSON, Parquet or text; - is stdin")
    shared.add_argument("--output", type=Path, metavar="FILE", help="write here instead of to standard output")
    shared.add_argument("--format", choices=("text", "jsonl"), help="default: jsonl for a .jsonl output, else text")
    parser = argparse.ArgumentParser(prog="disk-mwp", description="Turn equations into math word problems.")
    parser.add_argument("--version", action="version", version=f"disk-mwp {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("solve", parents=[shared], help="solve equations exactly")
    generate = commands.add_parser("generate", parents=[shared], help="write a word problem for equations")
    generate.add_argument("-n", type=int, default=1, help="how many different problems to write (default 1)")
    generate.add_argument("--topic", help="prefer stories on this topic, such as money")
    generate.add_argument("--seed", type=int, help="the same seed gives the same problems")
    check = commands.add_parser("check", parents=[shared], help="check that a problem says what its equations say")
    check.add_argument("text", nargs="?", help="the problem, in quotes")
    for command in (generate, check):
        command.add_argument(
            "--model", type=Path, metavar="DIR", help="a checkpoint folder (default: the packaged one)"
        )
    return parser


def _is_negative(word: str) -> bool:
    """`-x+9=2` is an equation, which argparse would take for an option."""
    return bool(re.match(r"-[^-].*[-+*/=]|-[0-9(]\S*[-+*/]", word)) and not re.fullmatch(r"-n=[0-9]+", word)


def _solve(row: Row) -> list[Result]:
    system = parse(row.equations)
    solutions = solve(system)
    return [({"equations": str(system), "solutions": solution_texts(solutions)}, describe(solutions))]


def _generator(arguments: argparse.Namespace) -> Command:
    generator, count, topic = load(arguments.model), arguments.n, arguments.topic
    generator.refuse_bad_options(count, topic, arguments.seed)

    def generate(row: Row) -> list[Result]:
        # Each row has a seed of its own, or rows of one shape would all get the same story.
        seed = None if arguments.seed is None else arguments.seed + (row.number - 1) * 2**32
        problems = generator.generate(row.equations, count, topic, seed)
        if not problems:
            raise UserError("no text passed the check, and this model has its fallbacks turned off")
        if len(problems) < count:
            say(f"note: there are only {len(problems)} different problem(s) for {problems[0].equations}")
        if topic and (others := sum(problem.topic != topic.strip().lower() for problem in problems)):
            say(f"note: {others} problem(s) for {problems[0].equations} had to be on another topic than {topic}")
        return [(asdict(problem), _shown(problem)) for problem in problems]

    return generate


def _shown(problem: Problem) -> str:
    if problem.checked:
        return f"{problem.text}\nAnswer: {problem.answer}"
    return f"{problem.text}\nSolution: {problem.answer} (the text is not checked, and may not match the equations)"


def _checker(arguments: argparse.Namespace) -> Command:
    generator = load(arguments.model)

    def check(row: Row) -> list[Result]:
        ((fields, _),), verdict = _solve(row), generator.check(row.equations, row.text or "")
        shown = f"{'agrees' if verdict.agrees else 'not confirmed'}: {verdict.reason}"
        return [(fields | {"agrees": verdict.agrees, "reason": verdict.reason}, shown)]

    return check


def _answer(row: Row, command: Command, arguments: argparse.Namespace, output: TextIO) -> bool:
    as_jsonl = (arguments.format or (arguments.output and arguments.output.suffix[1:].lower())) == "jsonl"
    failure: UserError | None = None
    try:
        if row.error:
            raise UserError(row.error)
        results = command(row)
    except UserError as error:
        failure, results = error, [({"error": str(error)}, "")]
        say(f"{f'row {row.number}' if arguments.input else 'error'}: {error}{_pointer(row.equations, error)}")
    for fields, text in results:
        if as_jsonl:
            print(json.dumps({"row": row.number, "input": row.equations, **fields}), file=output)
        elif failure is None:
            print(f"{row.number}. {text}" if arguments.input else text, file=output)
    return failure is None


def _pointer(typed: str, error: UserError) -> str:
    """The input around an error, with a caret under the place."""
    if not isinstance(error, EquationError) or error.position is None:
        return ""
    start = max(0, error.position - 60)
    shown = "".join(char if char.isprintable() else " " for char in typed[start : error.position + 20])
    return f"\n  {shown}\n  {' ' * (error.position - start)}^"


@contextmanager
def _output(path: Path | None, source: Path | None) -> Iterator[TextIO]:
    if path is None:
        yield sys.stdout
        return
    if source and path.resolve() == source.resolve():
        raise UserError(f"--output would overwrite the input, {source}")
    if path.suffix.lower() not in ("", ".txt", ".jsonl") or (path.exists() and not path.is_file()):
        raise UserError(f"--output must name a .txt or .jsonl file, not {path}")
    try:
        with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8") as file:
            yield file
    except OSError as error:
        raise UserError(f"could not write {path}: {error.strerror}") from None
