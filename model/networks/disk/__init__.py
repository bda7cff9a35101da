"""DISK, one file for each part of the paper. Numbers in brackets are the paper's equations."""
