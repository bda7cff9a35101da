"""Scores of generated text. The `evaluate` stage starts at run_scores.py.

BLEU lives in pipeline/training/bleu.py, because training's validation uses it too.
"""
