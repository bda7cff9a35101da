"""Textbook situations, told in any theme. docs/situations.md and docs/themes.md describe their files.

`search` finds the stories whose pattern fits (`matching`), gives each a theme's things (`casting`), and words it
(`wording`) and its answer (`answering`).
"""
