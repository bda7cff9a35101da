"""Inspection, benchmarks and set-up."""
