from dataclasses import replace

import pytest

from model import UserError
from model.api import ProblemGenerator, solve_equations
from model.systems.answers import puzzle_problem
from model.systems.retrieval import RetrievalWriter
from model.text.readback import find_mismatch


@pytest.mark.parametrize(
    ("equations", "right", "wrong"),
    [
        ("1 1/2 x = 12", "1 1/2 hours, 12 miles", "1/2 of it, and $1, make 12"),
        ("1 1/2 x = 12", "1 1/2 hours, 12 miles", "1.5 hours, 12 miles"),
        ("1 + 1/2 = x", "1 cup and 1/2 cup", "1 1/2 cups"),
        ("1.06x = 53", "$53, with 6% sales tax", "$53, at 6% off"),
        ("0.8x = 48", "$48, at 20% off", "$48, with a 20% tip"),
        ("3/4 × 1/5", "3/4 of 1/5", "3/5 of 1/4"),
        ("2/8 + 1/2", "2/8 and half", "1/4 and half"),
        ("6 ÷ 1/3", "6 yards, 1/3 yard each", "3 equal parts, 1 equal part, and 6"),
        ("18 = 30% of n", "30 percent of them are 18", "0.3 kg each, 18 kg in all"),
        ("£4.50x = £18", "£4.50 each, £18 in all", "4.5 pounds each, 18 pounds in all"),
        ("€4x = €20", "€4 each, €20 in all", "$4 each, €20 in all"),
        ("$0.25x = $3", "25 cents each, $3 in all", "25% of it is $3"),
        ("2.5 kg + 1.2 kg", "2.5 kg and 1.2 more kilograms", "2.5 pounds and 1.2 pounds"),
        ("60 km/h × 3 h", "60 kilometers per hour for 3 hours", "60 kilometers for 3 hours"),
        ("3x + 5 = 26", "three pens, 5 more, 26 in all", "three pens, 26 in all"),
        ("3x + 5 = 26", "3 pens, 5 more, 26 in all", "3 pens, 5 more, 26 in all, on day 9"),
        ("2(x + 5) = 26", "a rectangle, 5 and 26", "a ribbon, 5 and 26"),
        ("x/y = 10/12; x = 5", "the ratio is 10:12, and one is 5", "the ratio is 10:13, and one is 5"),
    ],
)
def test_a_text_must_hold_the_numbers_as_they_were_typed(equations, right, wrong):
    typed = solve_equations(equations).typed
    assert find_mismatch(right, typed) is None
    assert find_mismatch(wrong, typed) is not None


def test_a_checked_problem_with_other_numbers_is_withheld_whichever_system_wrote_it():
    class Careless(RetrievalWriter):
        def write(self, equations, options):
            return [replace(puzzle_problem(equations), text="What is the sum of 14 and 90?")]

    with pytest.raises(UserError, match="withheld because it does not say 9"):
        ProblemGenerator(Careless(corpus_index=None)).generate("x = 14 + 9")
