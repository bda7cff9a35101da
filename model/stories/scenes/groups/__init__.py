"""Equations as facts about a few kinds of thing: totals, comparisons, ratios and weighted sums."""
