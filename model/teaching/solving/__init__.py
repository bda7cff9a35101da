"""Solving step by step, by the methods of grades 3 to 9. Nothing here is trusted: `verification` reads every line."""
