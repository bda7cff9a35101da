"""Number puzzles, written by rule, for equations that no story fits."""
