"""`disk-mwp generate`."""

from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from .. import load
from ..common.console import say
from ..common.errors import UserError
from ..export import entries_of_row
from ..export.formats import FORMATS
from ..export.listings import Failure
from ..export.sheet import Entry, Sheet, Space
from ..problem import Problem
from ..stories.audience import Audience
from ..systems.base import Draft, GenerationOptions
from . import options, sheets
from .batch import Batch, say_notes
from .output import open_output
from .parsing import Command

if TYPE_CHECKING:
    from ..api import ProblemGenerator
    from ..inputs import Row

# Each row has a seed of its own, or rows of one shape would all get the same story.
_SEED_STEP_BETWEEN_ROWS = 2**32
_PROBLEMS_REMEMBERED = 100  # a row avoids the stories of so many earlier problems
_ROWS_AT_ONCE = 32  # that the network rewords in one batch
_FORMATS_WITH_NOTES = ("text", "jsonl", "csv")


@click.command(cls=Command)
@options.equations_argument
@options.input_option
@options.output_option
@options.model_option
@options.stories_option
@sheets.format_option
@click.option("-n", "count", default=1, metavar="N", help="How many different problems to write. Default: 1.")
@sheets.topic_option
@options.names_option
@options.currency_option
@options.units_option
@options.grade_option
@sheets.seed_option
@sheets.variants_option
@click.option("--title", default=Sheet.title, help="The title of the sheet, or of the quiz's category.")
@sheets.no_key_option
@sheets.paper_option
@options.space_option
@options.solutions_option
@options.choices_option
@click.option("--fast", is_flag=True, help="Skip the networks, which only reword the stories.")
def generate(
    equations: str | None,
    input_file: Path | None,
    output_file: Path | None,
    model_folder: Path | None,
    stories_folder: Path | None,
    format_name: str | None,
    count: int,
    topic: str | None,
    names: str,
    currency: str | None,
    units: str | None,
    grade: int | None,
    seed: int | None,
    version_count: int,
    title: str,
    no_key: bool,
    paper: Literal["letter", "a4"],
    space: Space,
    solutions: bool,
    choice_count: int | None,
    fast: bool,
) -> int:
    """Write problems, a worksheet or a quiz.

    Give EQUATIONS in quotes, such as "x + y = 40; 5x + 3y = 180", or a file of them with --input.
    """
    options.require_one_input(equations, input_file)
    sheet = Sheet(title=title, key=not no_key, paper=paper, space=space)
    format_name = sheets.checked_format(format_name, output_file, sheet, version_count, solutions=solutions)
    audience = Audience.of(names=names, currency=currency, units=units, grade=grade)

    batch = Batch(input_file, equations)
    with open_output(output_file, batch) as output:
        generator = load(model_folder, stories=stories_folder)
        generator.refuse_bad_options(n=count, topic=topic, seed=seed)
        run = _Run(
            generator=generator,
            batch=batch,
            count=count,
            topic=topic,
            audience=audience,
            seed=seed,
            version_count=version_count,
            solutions=solutions and sheet.key,
            choice_count=choice_count,
            fast=fast,
            output_shows_notes=sheet.key and format_name in _FORMATS_WITH_NOTES,
        )
        FORMATS[format_name].write(run.entries(), sheet, output)

    if format_name == "gift" and run.asks_for_several_values:
        sheets.say_that_gift_splits_questions()
    if output_file:
        say(run.summary(output_file))
    return batch.exit_status


@dataclass
class _Run:
    """Writes the problems for a batch, says where they fall short of the options, and keeps count."""

    generator: "ProblemGenerator"
    batch: Batch
    count: int
    topic: str | None
    audience: Audience
    seed: int | None
    version_count: int
    solutions: bool
    choice_count: int | None
    fast: bool
    output_shows_notes: bool
    problems_written: int = 0
    asks_for_several_values: bool = False
    recent: deque[Problem] = field(default_factory=lambda: deque(maxlen=_PROBLEMS_REMEMBERED))

    def entries(self) -> Iterator[Entry]:
        """Yield the rows' entries, a few rows at a time. A row that fails has one entry, with its error."""
        drafted = self.batch.results(self._draft_for)
        group_size = 1  # it grows, so that the first rows come at once
        while group := list(islice(drafted, group_size)):
            group_size = 1 if self.fast else min(2 * group_size, _ROWS_AT_ONCE)
            finished = iter(self.generator.finish([draft for _, draft in group if not isinstance(draft, Failure)]))
            for row, draft in group:
                if isinstance(draft, Failure):
                    yield draft
                    continue
                result = self.batch.attempt(row, partial(self._entries_for, problems=next(finished)))
                yield from [result] if isinstance(result, Failure) else result

    def summary(self, output_file: Path) -> str:
        message = sheets.summary(self.problems_written, self.version_count, output_file)
        if self.batch.failures:
            message += f"; {self.batch.failures:,} row(s) failed"
        return message

    def _seed_of(self, row: "Row") -> int | None:
        return _offset_seed(self.seed, (row.number - 1) * _SEED_STEP_BETWEEN_ROWS)

    def _draft_for(self, row: "Row") -> Draft:
        row_options = GenerationOptions(
            count=self.count,
            topic=self.topic,
            seed=self._seed_of(row),
            fast=self.fast,
            audience=self.audience,
            used=[problem.instance for problem in self.recent if problem.instance],
        )
        draft = self.generator.draft(row.equations, row_options)
        problems = draft.problems
        self.recent.extend(problems)
        if not problems:
            raise UserError("no text passed the check, and this model has its fallbacks turned off")
        if not self.output_shows_notes:
            say_notes(row, row.notes + problems[0].notes)
        self._note_shortfalls(problems, subject=row.place or problems[0].equations)
        return draft

    def _entries_for(self, row: "Row", problems: list[Problem]) -> list[Entry]:
        subject = row.place or problems[0].equations
        row_number = row.number if self.batch.is_file else None
        entries = []
        for index, problem in enumerate(problems):
            problem_seed = _offset_seed(self._seed_of(row), index)
            versions = self._versions_of(problem, seed=problem_seed, subject=subject)
            versions = self.generator.with_choices_and_solutions(
                versions,
                choices=self.choice_count,
                solutions=self.solutions,
                grade=self.audience.grade,
                seed=problem_seed,
            )
            versions = [replace(version, notes=row.notes + version.notes) for version in versions]
            entries += entries_of_row(row=row_number, typed=row.equations, versions=versions, count=self.version_count)
            self.problems_written += 1
            if sheets.asks_for_several_values(versions):
                self.asks_for_several_values = True
        return entries

    def _note_shortfalls(self, problems: list[Problem], subject: str) -> None:
        """Say so if there are too few problems, or some on another topic. `subject` names the row or its equations."""
        if len(problems) < self.count:
            say(f"note: there are only {len(problems)} different problem(s) for {subject}")
        if self.topic:
            wanted = self.generator.topic_named(self.topic)
            off_topic = sum(problem.topic != wanted for problem in problems)
            if off_topic:
                say(f"note: {off_topic} problem(s) for {subject} had to be on another topic than {self.topic}")

    def _versions_of(self, problem: Problem, seed: int | None, subject: str) -> list[Problem]:
        """Return the problem itself as version A, followed by its variants with other numbers."""
        wanted = self.version_count - 1
        if wanted == 0:
            return [problem]
        variants = self.generator.variants(problem, n=wanted, seed=seed, fast=self.fast, **asdict(self.audience))
        if len(variants) < wanted:
            say(f"note: only {len(variants)} other set(s) of numbers suit {subject}, so some versions repeat")
        return [problem, *variants]


def _offset_seed(seed: int | None, offset: int) -> int | None:
    return None if seed is None else seed + offset
