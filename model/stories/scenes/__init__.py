"""Scenes: stocks of sentences, from which the composer builds a story for given equations."""
