"""Errors, atomic files, devices, messages and settings: what every other folder may use."""
