"""What each `disk-mwp` command does."""
