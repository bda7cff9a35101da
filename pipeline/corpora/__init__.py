"""Where equation-problem pairs come from."""
