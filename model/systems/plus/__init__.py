"""disk-plus: DISK that edits a retrieved story, and a reader that checks the result. See docs/disk-plus.md."""
