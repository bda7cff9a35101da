"""Frames: stories with fixed equations and alternative wordings. See docs/stories.md."""
