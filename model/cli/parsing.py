"""What click lacks: arguments that start with a minus, abbreviated long options, and `-n=3`."""

import re

import click

# Such as -h, -n3, -n=3 or a mistyped -output; but not -x+9=2, -n=-3 or -5.
_SHORT_OPTION = re.compile(r"-[A-Za-z]\w*|-n[= ][0-9]+")


class Command(click.Command):
    """A subcommand that takes `-x+9=2` for an equation, and `--var` for `--variants`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Hand click the options first, and the positional arguments after `--`, where it takes them as they are."""
        takes_value = _options_of(ctx)
        options = []
        positionals = []
        waiting = list(args)
        while waiting:
            word = waiting.pop(0)
            if word == "--":
                positionals.extend(waiting)
                break
            if not _is_option(word, ctx):
                positionals.append(word)
                continue
            option = _spelled_out(word, ctx)
            if option.startswith("-n="):  # click would take the = as part of the number
                option = option.replace("=", "")
            options.append(option)
            if takes_value.get(option):
                if not waiting or _is_option(waiting[0], ctx):
                    ctx.fail(f"Option {option!r} requires an argument.")
                options.append(waiting.pop(0))
        return super().parse_args(ctx, [*options, "--", *positionals])


class Group(click.Group):
    """The program itself, which takes `--ver` for `--version`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args:
            args = [_spelled_out(args[0], ctx), *args[1:]]
        return super().parse_args(ctx, args)


def _options_of(context: click.Context) -> dict[str, bool]:
    """Map the name of each of the command's options to whether it takes a value."""
    takes_value = {}
    for parameter in context.command.get_params(context):
        if isinstance(parameter, click.Option):
            for name in parameter.opts:
                takes_value[name] = not parameter.is_flag
    return takes_value


def _is_option(word: str, context: click.Context) -> bool:
    """Tell whether a word is meant as an option, even a mistyped one, rather than as an equation or a text."""
    if not word.startswith("--"):
        return _SHORT_OPTION.fullmatch(word) is not None
    name = _spelled_out(word, context).partition("=")[0]
    return name in _options_of(context) or " " not in word


def _spelled_out(word: str, context: click.Context) -> str:
    """Complete an abbreviated long option, so that `--var=3` becomes `--variants=3`. Any other word stays."""
    typed_name, equals, value = word.partition("=")
    names = _options_of(context)
    if not typed_name.startswith("--") or typed_name == "--" or typed_name in names:
        return word
    matches = [name for name in names if name.startswith(typed_name)]
    if len(matches) > 1:
        context.fail(f"Option {typed_name!r} is ambiguous: it could be {' or '.join(matches)}.")
    if not matches:
        return word
    return matches[0] + equals + value
