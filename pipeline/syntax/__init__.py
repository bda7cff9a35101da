"""Syntax trees, and the Quantity Cell Graphs built from them."""
