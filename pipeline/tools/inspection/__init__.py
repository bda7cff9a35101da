"""Views of the tables between stages, for `python -m pipeline.inspect`."""
