"""Equations: grammar, printing, shape and exact solving. Nothing here knows of text or torch."""

from .errors import EquationError
from .expressions import System
from .parser import parse
from .shapes import shape
from .solving import Solution, solve

__all__ = ["EquationError", "Solution", "System", "parse", "shape", "solve"]
