"""`disk-mwp worksheet`."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path
from typing import Literal

import click

from .. import load
from ..common.console import say
from ..export import entries_of
from ..export.formats import FORMATS
from ..export.sheet import Sheet, Space
from ..stories.audience import Audience
from . import options, sheets
from .output import open_output
from .parsing import Command


@click.command(cls=Command)
@click.argument("queries", metavar="SKILL...", nargs=-1)
@options.output_option
@sheets.format_option
@click.option("-n", "count", default=10, metavar="N", help="How many problems to write. Default: 10.")
@click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Default: from easy to hard.",
)
@click.option("--grade", type=int, metavar="N", help="3 to 9; chooses among the skills that words match.")
@sheets.topic_option
@options.names_option
@options.currency_option
@options.units_option
@options.stories_option
@sheets.seed_option
@sheets.variants_option
@options.solutions_option
@options.choices_option
@click.option("--title", help="Default: the skill's name.")
@sheets.no_key_option
@sheets.paper_option
@options.space_option
def worksheet(
    queries: tuple[str, ...],
    output_file: Path | None,
    format_name: str | None,
    count: int,
    level: str | None,
    grade: int | None,
    topic: str | None,
    names: str,
    currency: str | None,
    units: str | None,
    stories_folder: Path | None,
    seed: int | None,
    version_count: int,
    solutions: bool,
    choice_count: int | None,
    title: str | None,
    no_key: bool,
    paper: Literal["letter", "a4"],
    space: Space,
) -> int:
    """Write a worksheet or a quiz that practises some skills.

    A SKILL is a Common Core code, such as 7.EE.B.4 or 5.NF, or plain words, such as "adding fractions".
    `disk-mwp skills` lists them.
    """
    from ..skills import skills_named

    sheet = Sheet(title=Sheet.title if title is None else title, key=not no_key, paper=paper, space=space)
    format_name = sheets.checked_format(format_name, output_file, sheet, version_count, solutions=solutions)
    audience = Audience.of(names=names, currency=currency, units=units, grade=grade)
    skills = skills_named(_with_loose_words_joined(queries), grade=grade)

    with open_output(output_file) as output:
        written = load(stories=stories_folder).worksheet(
            skills,
            n=count,
            level=level,
            topic=topic,
            seed=seed,
            versions=version_count,
            solutions=solutions and sheet.key,
            choices=choice_count,
            **asdict(audience),
        )
        for skill in written.skills:
            say(f"skill: {skill.code} {skill.name} (grade {skill.grade})")
        for note in written.notes:
            say(f"note: {note}")
        if title is None:
            sheet = replace(sheet, title=written.title)
        FORMATS[format_name].write(entries_of(written.problems), sheet, output)

    if format_name == "gift" and sheets.asks_for_several_values(chain.from_iterable(written.problems)):
        sheets.say_that_gift_splits_questions()
    if output_file:
        say(sheets.summary(len(written.problems), version_count, output_file))
    return 0


def _with_loose_words_joined(queries: Sequence[str]) -> Sequence[str]:
    """Take `adding fractions` without its quotes for one skill, where there is such a skill."""
    from ..skills import search_skills

    phrase = " ".join(queries)
    if len(phrase.split()) == len(queries) > 1 and search_skills(phrase):
        return [phrase]
    return queries
