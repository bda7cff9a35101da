"""Training examples for disk-plus, drawn from our own stories."""
