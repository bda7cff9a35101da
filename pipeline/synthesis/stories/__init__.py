"""Our own stories, right by construction: frames, and stories composed for any equations."""
