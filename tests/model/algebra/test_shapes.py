from model.algebra import parse, shape

NEAR_NEIGHBOURS = [
    "x = 2 - 3",
    "x = 2 + 3",
    "x = 2/3",
    "x^2 = 3",
    "x^3 = 3",
    "2/x = 3",
    "x/2 = 3",
    "2(x + 3) = 4",
    "2x + 3 = 4",
    "x + y = 1; x - y = 2",
    "x + y = 1; x - x = 2",
    "x = 1 - (2 - 3)",
    "x = 1 - 2 - 3",
]


def test_shapes_tell_near_neighbours_apart():
    shape_texts = {shape(parse(typed)).text for typed in NEAR_NEIGHBOURS}
    assert len(shape_texts) == len(NEAR_NEIGHBOURS)


def test_renamed_and_reordered_equations_share_a_shape():
    assert shape(parse("2x + 3 = 11")).text == "# = #+#*v0"
    assert shape(parse("7 = 5 + n*4")).text == "# = #+#*v0"
