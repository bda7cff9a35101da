"""disk-plus: DISK rewords a stored story, and a reader checks the result. Start at system.py; see docs/disk-plus.md."""
