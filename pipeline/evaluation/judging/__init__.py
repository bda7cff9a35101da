"""Measuring whether generated problems are right, with a judge who sees only their text. See docs/disk-plus.md."""
