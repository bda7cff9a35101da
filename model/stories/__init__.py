"""Known-good stories: their templates, the conditions on their numbers, and finding those that suit equations."""
