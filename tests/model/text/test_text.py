from fractions import Fraction
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from model.algebra import parse
from model.text.codec import Codec
from model.text.quantities import find_quantities
from model.text.slots import slots_of, to_pieces
from model.text.tokens import normalize, tokenize


def test_tokens_split_what_spacy_leaves_joined():
    words = tokenize("Mr. Lee's type,5 box isn't 4–15 or 4years; it's $1,250.50 at \x1b[32m3:30\u200b.").words
    assert " ".join(words) == "Mr. Lee 's type , 5 box is n't 4 - 15 or 4 years ; it 's $ 1,250.50 at 3:30 ."


@given(st.text())
def test_tokens_hold_the_whole_text_and_nothing_invisible(text):
    tokens = tokenize(text)
    assert "".join(word + " " * space for word, space in zip(*vars(tokens).values(), strict=True)) == normalize(text)
    assert all(word.isprintable() and " " not in word for word in tokens.words)
    assert all(0 <= quantity.start < quantity.end <= len(tokens) for quantity in find_quantities(tokens.words))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1,250 and $2.50 and 15%", "1250 2.5 15"),
        ("3/4 of 2 1/2 or 2½", "3/4 5/2 5/2"),
        ("4.9 million", "4900000"),
        ("Twenty-five or thirty nine", "25 39"),
        ("two hundred and five, one thousand two hundred", "205 1200"),
        ("twice half a dozen", "2 1/2 12"),
        ("two-thirds, one fourth, a third of it", "2/3 1/4 1/3"),
        ("three quarters and two dimes", "3 2"),
        ("the third number, on the 3rd", ""),
    ],
)
def test_quantities(text, values):
    assert [found.value for found in find_quantities(tokenize(text).words)] == [*map(Fraction, values.split())]


def test_mentions_point_to_slots_and_keep_their_form():
    slots = slots_of(parse("0.15x + 3 = 0.25*2 + 4.5 + 7/8"))
    pieces = to_pieces(tokenize("15% of three, 25 cents, twice 4 1/2, 7/8 and 99"), slots)
    expected = (
        "<n0:percent> % of <n1:word> , <n2:cents> cents , <n3:twice> <n4:fraction> , <n5:digits> / <n6:digits> and 99"
    )
    assert " ".join(chain(*pieces)) == expected


def test_text_comes_back_as_english_with_other_numbers():
    text = "On Monday, Maya's 12-foot boat \"B\" cost $2.50 (15% off) at 4:3. I don't owe -4. What are three of them?"
    system = parse("12x + 2.5 = 0.15*4 + 3")
    codec = Codec.learn([(system, tokenize(text))], use_slots=True, min_count=1)
    ids, _ = codec.encode_text(tokenize(text), system)
    assert codec.decode(ids, slots_of(system)) == text
    renumbered = codec.decode(ids, slots_of(parse("30x + 12500.1 = 0.075*9 + 21")))
    assert "30-foot" in renumbered and "$12,500.10 (7.5% off)" in renumbered and "twenty-one of" in renumbered


def test_slots_that_the_equations_lack_or_cannot_spell_are_forbidden():
    codec = Codec.learn([(parse("x = 3 + 5"), tokenize("Add three and 5."))], use_slots=True, min_count=1)

    def forbidden(typed):
        return [
            piece
            for piece, no in zip(codec.text_vocabulary, codec.forbidden(slots_of(parse(typed))), strict=False)
            if no
        ]

    assert forbidden("x = 4 + 6") == ["<unknown>"]
    assert forbidden("x = 2.5") == ["<unknown>", "<n0:word>", "<n1:digits>"]
