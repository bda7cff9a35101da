"""The checker: a second network, the reader, turns a text back into equations."""
