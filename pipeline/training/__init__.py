"""The training loop. It needs neither DVC nor spaCy."""
