"""`disk-mwp generate`."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from .. import load
from ..common.console import say
from ..common.errors import UserError
from ..export import versioned
from ..export.formats import FORMATS, choose_format
from ..export.gift import SPLIT_NOTE
from ..export.sheet import NOTHING_TO_SAVE, Entry, Sheet
from ..inputs import Row
from ..problem import VERSIONS
from .rows import Batch, opened


def run(arguments: argparse.Namespace) -> int:
    kind = choose_format(arguments.format, arguments.output)
    sheet = Sheet(arguments.title, arguments.key, arguments.paper)
    if not 1 <= arguments.variants <= len(VERSIONS):
        raise UserError(f"--variants must be between 1 and {len(VERSIONS)}, not {arguments.variants}")
    if FORMATS[kind].is_binary and not arguments.output and sys.stdout.isatty():
        raise UserError(f"name a file for the {FORMATS[kind].description} document with --output")
    batch = Batch(arguments)
    with opened(arguments.output, arguments.input) as output:
        author = _Author(arguments, batch)
        FORMATS[kind].write(author.entries(), sheet, output)
        if arguments.output and not output.tell():
            raise UserError(NOTHING_TO_SAVE)
    if kind == "gift" and author.counts["several values"]:
        say(f"note: {SPLIT_NOTE}; Moodle XML keeps them together")
    if arguments.output:
        versions = f", in {arguments.variants} versions" * (arguments.variants > 1)
        failures = f"; {batch.failures:,} row(s) failed" * bool(batch.failures)
        say(f"wrote {author.counts['problems']:,} problem(s){versions} to {arguments.output}{failures}")
    return 1 if batch.failures else 0


class _Author:
    def __init__(self, arguments: argparse.Namespace, batch: Batch) -> None:
        self.arguments, self.batch, self.generator = arguments, batch, load(arguments.model)
        self.generator.refuse_bad_options(arguments.n, arguments.topic, arguments.seed)
        self.counts: Counter[str] = Counter()

    def entries(self) -> Iterator[Entry]:
        for row, result in self.batch.results(self._write):
            yield from (
                [Entry(row.number, row.equations, error=str(result))] if isinstance(result, UserError) else result
            )

    def _write(self, row: Row) -> list[Entry]:
        given, entries = self.arguments, []
        # Each row has a seed of its own, or rows of one shape would all get the same story.
        seed = None if given.seed is None else given.seed + (row.number - 1) * 2**32
        problems = self.generator.generate(row.equations, given.n, given.topic, seed, fast=given.fast)
        if not problems:
            raise UserError("no text passed the check, and this model has its fallbacks turned off")
        subject, more = f"row {row.number}" if self.batch.is_file else problems[0].equations, given.variants - 1
        if len(problems) < given.n:
            say(f"note: there are only {len(problems)} different problem(s) for {subject}")
        if given.topic and (others := sum(it.topic != given.topic.strip().lower() for it in problems)):
            say(f"note: {others} problem(s) for {subject} had to be on another topic than {given.topic}")
        for at, problem in enumerate(problems):
            own_seed = None if seed is None else seed + at
            variants = self.generator.variants(problem, more, own_seed, fast=given.fast) if more else []
            if len(variants) < more:
                say(f"note: only {len(variants)} other set(s) of numbers suit {subject}, so some versions repeat")
            number = row.number if self.batch.is_file else None
            entries += versioned(number, row.equations, [problem, *variants], given.variants)
            self.counts.update(
                {"problems": 1, "several values": any(len(it.amounts) > 1 for it in (problem, *variants))}
            )
        return entries
