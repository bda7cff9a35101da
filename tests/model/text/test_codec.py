from itertools import compress

import pytest

from model.algebra import parse
from model.text.codec import Codec
from model.text.slots import slots_of
from model.text.tokens import tokenize

TEXT = "On Monday, Maya's 12-foot boat \"B\" cost $2.50 (15% off) at 4:3. I don't owe -4. What are three of them?"
EQUATIONS = "12x + 2.5 = 0.15*4 + 3"


def codec_for(equations, text):
    return Codec.learn([(parse(equations), tokenize(text))], use_slots=True, min_count=1)


def text_with_numbers_of(equations):
    """Encode TEXT with its own equations, and decode it with the numbers of these."""
    codec = codec_for(EQUATIONS, TEXT)
    ids, _ = codec.encode_text(tokenize(TEXT), parse(EQUATIONS))
    return codec.decode(ids, slots_of(parse(equations)))


def test_text_comes_back_as_it_was():
    assert text_with_numbers_of(EQUATIONS) == TEXT


def test_other_numbers_take_the_forms_of_the_old_ones():
    text = text_with_numbers_of("30x + 12500.1 = 0.075*9 + 21")
    assert "30-foot" in text
    assert "$12,500.10 (7.5% off)" in text
    assert "twenty-one of" in text


@pytest.mark.parametrize(
    ("equations", "expected"),
    [
        ("x = 4 + 6", ["<unknown>"]),
        ("x = 2.5", ["<unknown>", "<n0:word>", "<n1:digits>"]),
    ],
)
def test_slots_that_the_equations_lack_or_cannot_spell_are_forbidden(equations, expected):
    codec = codec_for("x = 3 + 5", "Add three and 5.")
    is_forbidden = codec.forbidden(slots_of(parse(equations)))
    assert list(compress(codec.text_vocabulary, is_forbidden)) == expected
