"""`disk-mwp skills`."""

import json
import textwrap

import click

from ..common.errors import UserError
from .parsing import Command

_WIDTH = 100


@click.command(cls=Command)
@click.argument("words", nargs=-1)
@click.option("--grade", type=int, metavar="N", help="Only this grade's skills; 3 to 9.")
@click.option("--format", "format_name", type=click.Choice(["text", "jsonl"]), default="text", help="Default: text.")
def skills(words: tuple[str, ...], grade: int | None, format_name: str) -> int:
    """List the skills that a worksheet can practise.

    WORDS search them: plain words such as "fractions", or a Common Core code such as 5.NF.
    """
    from ..skills.finding import no_match_message, search_skills

    query = " ".join(words)
    matches = search_skills(query, grade=grade)
    if not matches:
        raise UserError(no_match_message(query, grade=grade))

    indent = " " * (max(len(skill.code) for skill in matches) + 4)
    last_grade = None
    for skill in matches:
        if format_name == "jsonl":
            click.echo(json.dumps(skill.as_record(), ensure_ascii=False))
            continue
        if skill.grade != last_grade:
            click.echo(f"Grade {skill.grade}")
            last_grade = skill.grade
        click.echo(f"  {skill.code}".ljust(len(indent)) + skill.name)
        if words or grade:
            click.echo(textwrap.fill(skill.description, _WIDTH, initial_indent=indent, subsequent_indent=indent))
    return 0
