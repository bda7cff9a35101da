"""The paper's experiments: running them through DVC, and the tables made from their results."""
