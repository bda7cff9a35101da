"""The grades behind the paper's Table 3: writing blind rating sheets, and reading the filled ones."""
