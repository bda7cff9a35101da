"""Metrics, significance, experiments, ratings and the report."""
