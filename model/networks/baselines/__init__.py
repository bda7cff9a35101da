"""Systems to compare DISK with."""
