"""The benchmark for systems made elsewhere: exporting the splits, and scoring a file of outputs."""
