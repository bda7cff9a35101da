"""Beam search over a cached decoder."""
