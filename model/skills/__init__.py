"""Skills, such as two-step equations, and worksheets that practise them. docs/skills.md describes both."""

from .finding import search_skills, skills_named
from .skill import LEVELS, Skill, all_skills
from .worksheets import MAX_SHEET_PROBLEMS, Worksheet

__all__ = ["LEVELS", "MAX_SHEET_PROBLEMS", "Skill", "Worksheet", "all_skills", "search_skills", "skills_named"]
