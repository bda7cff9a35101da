"""One equation as a run of events: an amount grows, shrinks and is shared out."""
