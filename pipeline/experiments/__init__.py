"""Forwarders, which keep the released `python -m` commands working."""
