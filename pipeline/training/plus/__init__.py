"""Training disk-plus's two networks, on the examples that pipeline/synthesis draws. Start at recipe.py."""
