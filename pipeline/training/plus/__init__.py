"""Building disk-plus: its pool, its two networks' examples, and their training."""
