"""Tokens, numbers and slots. Nothing here imports torch."""
