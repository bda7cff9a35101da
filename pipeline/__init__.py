"""The DVC stages of disk-mwp, one thin module each."""
