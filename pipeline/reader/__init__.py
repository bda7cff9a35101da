"""Training and measuring the English reader. Start at command.py; docs/checking.md describes it."""
