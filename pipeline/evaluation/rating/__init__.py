"""The paper's Table 3: blind rating sheets, and the figures from the filled ones."""
