import re

import pytest

from model.algebra.tokens import PATTERNS


@pytest.mark.parametrize("kind", PATTERNS)
def test_a_pattern_has_no_capturing_group_that_would_shift_the_kinds_after_it(kind):
    assert re.compile(PATTERNS[kind]).groups == 0
