import pytest

from model.systems.disk_edit.unfinished import common_words, is_unfinished, words_of_pieces, words_of_text

INSTANCE = "Zoë packs 4 figs in the red tin, and 9 figs in the sack. How many figs does Zoë pack?"


@pytest.mark.parametrize(
    ("text", "unfinished"),
    [
        ("Zoë packs 5 figs in the red tin, and 12 figs in the sack. How many figs does Zoë pack?", False),
        ("Raj packs 5 nuts in the red tin, and 12 nuts in the sack. How many nuts does Raj pack?", False),
        ("Zoë packs 5 figs in a red tin, and 12 figs in the sack. How many figs does Zoë pack?", False),
        ("Zoë packs 5 figs in the red tin, and 12 in the sack. How many figs does Zoë pack?", False),
        ("One number is 5, and another is 12. What is their sum?", False),
        ("", False),
        ("Raj packs 5 figs in the red tin, and 12 figs in the sack. How many figs does Zoë pack?", True),
        ("Zoë packs 5 figs in the red tin, and 12 figs in the sack. How many nuts does Zoë pack?", True),
        ("Zoë packs 5 figs in the red red tin, and 12 figs in the sack. How many figs does Zoë pack?", True),
        ("Zoë packs 5 figs in the red tin, and 12 figs in the sack. How many figs does Zoë pack Zoë pack?", True),
    ],
)
def test_a_swap_in_part_or_a_stutter_is_unfinished(text, unfinished):
    assert is_unfinished(words_of_text(text), words_of_text(INSTANCE), common={"the", "in"}) == unfinished


def test_a_repeat_that_the_instance_has_is_no_stutter():
    words = words_of_text("Three rods are 4 cm, 5 cm and 9 cm long.")
    assert not is_unfinished(words, instance=words, common=set())


def test_an_instances_slots_are_no_words():
    assert words_of_pieces(["Add", "<n0:word>", "figs", "."]) == ["add", "figs"]


def test_a_word_is_common_by_how_many_instances_hold_it():
    instances = [["figs"] * 50 + ["the"], *[["the"]] * 39]
    assert common_words(instances) == {"the"}
