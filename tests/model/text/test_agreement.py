import pytest

from model.text.agreement import agree


@pytest.mark.parametrize(
    ("text", "agreeing"),
    [
        ("there are 1 more benches than chairs.", "There is 1 more bench than chairs."),
        ("He has 1 trading cards and 1 fewer red boxes.", "He has 1 trading card and 1 fewer red box."),
        ("There were 1 balcony tickets.", "There was 1 balcony ticket."),
        ("She paid a $80 fee at a aquarium for an unicycle.", "She paid an $80 fee at an aquarium for a unicycle."),
    ],
)
def test_verbs_plurals_and_articles_agree(text, agreeing):
    assert agree(text) == agreeing


@pytest.mark.parametrize("text", ["There are 21 pens, 0.1 liters and $1 coins.", "There are 1.5 cups.", "Ann reads."])
def test_what_agrees_already_stays(text):
    assert agree(text) == text
