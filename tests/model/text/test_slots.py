from itertools import chain

from model.algebra import parse
from model.text.slots import slots_of, to_pieces
from model.text.tokens import tokenize


def test_mentions_point_to_slots_and_keep_their_form():
    slots = slots_of(parse("0.15x + 3 = 0.25*2 + 4.5 + 7/8"))

    pieces = to_pieces(tokenize("15% of three, 25 cents, twice 4 1/2, 7/8 and 99"), slots)

    assert " ".join(chain.from_iterable(pieces)) == (
        "<n0:percent> % of <n1:word> , <n2:cents> cents , <n3:twice> <n4:fraction> , <n5:digits> / <n6:digits> and 99"
    )
