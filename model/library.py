"""Forwards the released import path of `ProblemGenerator` to api.py."""

from .api import ProblemGenerator

__all__ = ["ProblemGenerator"]
