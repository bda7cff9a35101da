"""The neural networks: DISK, the baselines, and the layers and search that they share."""
