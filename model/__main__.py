"""`python -m disk_mwp`, the same as the `disk-mwp` command."""

import sys

from .cli import main

sys.exit(main())
