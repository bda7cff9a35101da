"""Training disk-edit: first on edits of our own stories, and then on the corpus. See docs/disk-edit.md."""
