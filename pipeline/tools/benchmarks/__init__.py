"""Speed beside other libraries doing the same work: `make bench`. See docs/speed.md."""
