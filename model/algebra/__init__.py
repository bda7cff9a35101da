"""Equations: grammar, printing, shape and exact solving. Nothing here knows of text or torch.

Reading goes from `characters` and `markup`, through `lexer` (which uses `tokens` and `numerals`) and `names` (which
uses `times_sign`), to `parser`, which builds the tree of `expressions`. Solving goes from `solving`, through
`polynomials`, to `roots` and `univariate`.
"""

from .errors import EquationError
from .expressions import System
from .parser import parse
from .shapes import shape
from .solving import Solution, solve

__all__ = ["EquationError", "Solution", "System", "parse", "shape", "solve"]
