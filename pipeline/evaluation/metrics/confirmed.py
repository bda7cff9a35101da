"""Asking the packaged checker whether outputs say what their equations say."""

from collections.abc import Sequence

from model import PACKAGED_MODEL
from model.algebra.extended import read_and_solve
from model.common.errors import UserError
from model.systems.checkpoint import load_system


def confirmed(equations: Sequence[str], texts: Sequence[str]) -> list[bool]:
    """Return, for each text, whether `check` agrees. It can't agree where the equations have no solution."""
    packaged = load_system(PACKAGED_MODEL)
    flags = []
    for system, text in zip(equations, texts, strict=True):
        try:
            flags.append(packaged.check(read_and_solve(system), text).agrees)
        except UserError:
            flags.append(False)
    return flags
