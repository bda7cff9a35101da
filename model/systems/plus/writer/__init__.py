"""The writer: DISK with a copying decoder, and the rules that hold it to what it has seen."""
