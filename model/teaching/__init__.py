"""What a teacher's key adds to a problem: a worked solution, and the options of a multiple-choice question."""

from .choices import CHOICE_COUNTS, choices_for
from .solution import worked_solution

__all__ = ["CHOICE_COUNTS", "choices_for", "worked_solution"]
