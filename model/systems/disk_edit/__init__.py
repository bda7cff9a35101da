"""disk-edit: a DISK that edits a training problem of the same shape. See docs/disk-edit.md."""
