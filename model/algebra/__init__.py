"""Equations: grammar, printing, shape and exact solving. Nothing here knows of text or torch.

`parser` leads the reading. `lexer` cleans the text (`characters`, `markup`, `instructions`, `captions`, `dates`) and
cuts it into `tokens` (`numerals`, `fraction_tokens`, `repeating`). `brackets`, `labels`, `unit_reading` and `names`
rewrite the tokens, and `grammar` builds the tree of `expressions`. A rule that chooses between two readings says so in
`notes`; `doubts` does that for the grammar.

Solving goes from `solving`, through `polynomials`, to `roots` and `univariate`. `sizes` chooses what keeps its time
limit: `deadline` in this process, or `worker_process` and `worker` in another.

`extended` reads and solves what users type, which may go beyond `parse` and `solve`: `relations` and `inequalities`,
`with_pi`, and `exponentials`.
"""

from .errors import EquationError
from .expressions import System
from .parser import parse
from .shapes import shape
from .solving import Solution, solve

__all__ = ["EquationError", "Solution", "System", "parse", "shape", "solve"]
