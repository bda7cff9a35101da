"""The one training loop (loop.py), and what each system adds to it (recipes.py). It needs neither DVC nor spaCy."""
