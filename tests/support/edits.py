"""Generated problems, frozen so that edits of them can be written down."""

import re
from dataclasses import replace
from fractions import Fraction

from model.api import ProblemGenerator, solve_equations
from model.systems.answers import unchecked_problem, with_asked_values

edit = ProblemGenerator(model=None).edit  # editing needs no network


def story(equations, text, *amounts):
    """Return a checked problem. Each amount is a value, its unit, and optionally its meaning."""
    solved = solve_equations(equations)
    problem = with_asked_values(
        unchecked_problem(text, solved, method="renumbered"),
        solved,
        values=[Fraction(amount[0]) for amount in amounts],
        units=[amount[1] for amount in amounts],
        meanings=[amount[-1] for amount in amounts],
    )
    return replace(problem, checked=True)


def changed(problem, changes):
    """Return the problem's text after changes such as "pens>pads|pen>pad", made at once and everywhere."""
    replacements = dict(change.split(">") for change in changes.split("|"))
    for old in replacements:
        assert old in problem.text, old
    pattern = "|".join(re.escape(old) for old in replacements)
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda match: replacements[match[0]], problem.text)


MIX = "x + y = 40; 5x + 3y = 180"
ALMONDS = story(
    MIX,
    "A grocer mixes almonds at $5 a pound with raisins at $3 a pound. The mix weighs 40 pounds and is worth $180. "
    "Find the weight of the almonds.",
    (30, "pounds"),
)
TICKETS = story(
    MIX,
    "The science museum sold 40 tickets for $180 in all. Adult tickets cost $5 and student tickets cost $3. "
    "How many adult tickets were sold?",
    (30, "adult tickets"),
)
PENS = story(
    MIX,
    "Elena paid $3 apiece for pens and $5 apiece for notebooks. The 40 items cost $180 in all. "
    "Find the number of pens and the number of notebooks bought.",
    (10, "pens"),
    (30, "notebooks"),
)
TABLES = story(
    MIX,
    "A banquet hall has 40 tables, which seat 180 people in all. Some are round tables that seat 3 people each, and "
    "the rest are long tables that seat 5 each. Find the number of round tables and the number of long tables.",
    (10, "tables", "round tables"),
    (30, "tables", "long tables"),
)
AGE = story(
    "3x + 5 = 26",
    "If you multiply Kwame's age by 3 and then add 5, you get the age of his mother, who is 26. How old is Kwame?",
    (7, "years"),
)
BUSES = story(
    "3x + 5 = 26",
    "On a trip to the beach there were 26 tourists. They rode in 3 buses, with the same number on each, except for 5 "
    "who went by car. How many people did each bus carry?",
    (7, "people"),
)
PERCENT = story("x = 80% * 45", "Hiro is thinking of a number that is 80% of 45. What is the number?", (36, ""))
SAVINGS = story(
    "x = 14 + 9", "Noor has $9. Later she earns $14 by babysitting. How much money does Noor end up with?", (23, "$")
)
FOOD = story(
    "x = 14 + 9",
    "Ingrid came home with 9 pounds of mangoes and 14 pounds of potatoes. How many pounds of food was that in all?",
    (23, "pounds"),
)
PEARS = story(
    "x = 14 + 9",
    "Grace has 9 pears. Then she buys 14 pears and a basket. How many pears does Grace have now?",
    (23, "pears"),
)
SUITCASE = story(
    "x - y = 6; x + y = 30",
    "Ravi's suitcase and box have a combined weight of 30 kilograms. The suitcase is 6 kilograms heavier than the box. "
    "What is the weight of the suitcase, and what is the weight of the box?",
    (18, "kilograms", "weight of the suitcase"),
    (12, "kilograms", "weight of the box"),
)
LEGS = story(
    "2x + 4y = 56; x + y = 20",
    "Omar keeps chickens and cows. They have 20 heads and 56 legs. How many chickens are there?",
    (12, "chickens"),
)
CYCLES = story(
    "2x + 3y = 46; x + y = 20",
    "A shop has 20 bicycles and tricycles, with 46 wheels in all. How many bicycles are there?",
    (14, "bicycles"),
)
COINS = story(
    "0.1x + 0.25y = 3.4; x + y = 19",
    "Mei has 19 dimes and quarters, worth $3.40. How many dimes does she have?",
    (9, "dimes"),
)
GARDEN = story(
    "x^2 = 49", "A square garden has an area of 49 square feet. What is the side length of the garden?", (7, "feet")
)
PASTURE = story(
    "2(x + 3) + 2x = 26",
    "Noor has a rectangular pasture with a perimeter of 26 yards. Its length is 3 yards more than its width. "
    "How wide is the pasture?",
    (5, "yards"),
)
BENCHES = story(
    "2(x + 3) + 2x = 26",
    "A workshop makes 3 more of a table than of a bench. Each table takes 2 hours and each bench takes 2 hours, "
    "26 hours in all. How many of the bench are made?",
    (5, "benches"),
)
NEPHEW = story(
    "x + 5 = 2(x - 4)",
    "In 5 years, Hana's nephew will be twice as old as he was 4 years ago. What is the nephew's age today?",
    (13, "years"),
)
GIFT = story(
    "x = 14 + 9", "Mei gives Omar 9 stamps. He had 14 stamps before. How many stamps does he have now?", (23, "stamps")
)
FRIENDS = story(
    "x = 3y; x + y = 48",
    "Divya owns three times as many comic books as Boris. Together they have 48. How many do Divya and Boris own?",
    (36, "comic books", "Divya's comic books"),
    (12, "comic books", "Boris's comic books"),
)
SALE = story(
    "x - 0.2x = 40", "A backpack is on sale for $40 after a discount of 20%. What was the original price?", (50, "$")
)
WEEKS = story(
    "25 + 5x = 10 + 8x",
    "Caleb has $25 and saves $5 a week. Andre has $10 and saves $8 a week. In how many weeks will they have the same?",
    (5, "weeks"),
)
PUZZLE = story(
    "x*y = 24; x + y = 10", "The product of two numbers is 24, and their sum is 10. Find the larger number.", (6, "")
)
CLASS = story(
    "x = 3y; x + y = 48",
    "A club has 48 students, and three times as many boys as girls. How many girls are there?",
    (12, "girls"),
)
ORCHARD = story("x = 7*12", "A farmer plants 7 rows of 12 maples. How many trees is that?", (84, "trees"))
RIBBON = story(
    "3 1/2 - 1 3/4 = x", "Liam has 3 1/2 cups of flour and uses 1 3/4 cups. How much is left?", ("7/4", "cups")
)
