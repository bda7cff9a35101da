"""Which edits keep a problem's check. The edits are model-written."""

from dataclasses import replace

import pytest

from tests.support import edits
from tests.support.edits import changed, edit

# Each changes the answer, or leaves the problem without one.
MEANING_CHANGES = {
    "ALMONDS": ["of the almonds>of the raisins", "almonds>raisins", "weight>cost", "$180>$190", "$5>$3|$3>$5"],
    "TICKETS": ["many adult>many student", "were sold>were not sold", "Adult>Student|student>adult", "in all>each"],
    "PENS": ["pens>markers|notebooks>markers", "pens>dozens", "pens>pairs", "of pens>of pencils", "pens>items"],
    "TABLES": ["round>long|long>round", "people>couples", "40>forty-one"],
    "AGE": ["multiply>divide", "add>subtract", "is Kwame>is his mother", "mother>twin", "If>Unless"],
    "BUSES": ["people>drivers", "each bus>each car", "except>including"],
    "PERCENT": ["80% of>80% off", "80%>80", "45>4.5", "45>-45"],
    "SAVINGS": ["earns>spends", "has>owes", "Later>Earlier", "does Noor>does Tom", "she>he", "$14>£14", "Noor>Nobody"],
    "FOOD": ["mangoes>nails", "food>fruit", "potatoes>bricks", "9 pounds>9 ounces"],
    "PEARS": ["buys>sells", "14 pears>14 plums", "Grace>Mia|she>he", "9 pears>9 dozen pears"],
    "SUITCASE": ["heavier>lighter", "kilograms>grams", "box>boxes"],
    "LEGS": ["chickens>spiders", "cows>ants", "legs>eyes"],
    "CYCLES": ["bicycles>cars", "tricycles>unicycles"],
    "COINS": ["dimes>nickels", "quarters>pennies", "dimes>tokens"],
    "GARDEN": ["area>perimeter", "square garden>round garden", "garden>triangle"],
    "PASTURE": ["perimeter>area", "more>less", "wide>long", "rectangular>triangular", "length>width|width>length"],
    "BENCHES": ["more>fewer", "26 hours>26 minutes"],
    "NEPHEW": ["twice>half", "nephew>niece", "Hana>Mia|he>she", "ago>later", "today>tomorrow"],
    "GIFT": ["Mei>Tom|Omar>Ana", "Omar>Ana|He>She|he>she", "gives>takes", "He>She|he>she"],
    "FRIENDS": ["three>four", "Divya>Boris|Boris>Divya", "Divya>Sam|Boris>Sam"],
    "SALE": ["discount>markup", "after>before", "original>sale", "backpack>dozen"],
    "WEEKS": ["week>month", "saves>spends", "weeks>days", "week>fortnight|weeks>fortnights"],
    "PUZZLE": ["product>sum|sum>product", "larger>smaller", "sum>difference", "numbers>squares|number>square"],
    "CLASS": ["boys>teachers", "students>parents", "boys>children"],
    "ORCHARD": ["plants>fells", "maples>tulips", "trees>rows"],
    "RIBBON": ["3 1/2>31/2", "uses>buys", "left>used"],
}
RENAMINGS = [
    ("ALMONDS", "almonds>cashews", "30 pounds"),
    ("ALMONDS", "almonds>pecans|raisins>apricots|grocer>baker", "30 pounds"),
    ("ALMONDS", "raisins>sultanas", "30 pounds"),
    ("TICKETS", "Adult>Teacher|adult>teacher", "30 teacher tickets"),
    ("TICKETS", "student>child", "30 adult tickets"),
    ("TICKETS", "tickets>seats", "30 adult seats"),
    ("TICKETS", "science>art|museum>gallery", "30 adult tickets"),
    ("PENS", "pens>pencils", "10 pencils and 30 notebooks"),
    ("PENS", "pens>glue sticks|notebooks>erasers", "10 glue sticks and 30 erasers"),
    ("PENS", "pens>quills", "10 quills and 30 notebooks"),
    ("PENS", "pens>T-shirts", "10 T-shirts and 30 notebooks"),
    ("TICKETS", "Adult>Senior|adult>senior", "30 senior tickets"),
    ("CLASS", "boys>juniors|girls>seniors", "12 seniors"),
    ("PENS", "Elena>Mrs. Okafor", "10 pens and 30 notebooks"),
    ("TABLES", "tables>benches", "round benches: 10 benches; long benches: 30 benches"),
    ("AGE", "Kwame>Tom", "7 years"),
    ("AGE", "Kwame>Zoë|his>her", "7 years"),
    ("AGE", "mother>father", "7 years"),
    ("BUSES", "buses>vans|bus>van", "7 people"),
    ("BUSES", "beach>zoo", "7 people"),
    ("PERCENT", "Hiro>Jean-Luc", "36"),
    ("SAVINGS", "Noor>Max|she>he", "$23"),
    ("SAVINGS", "Noor>Siobhan", "$23"),
    ("FOOD", "mangoes>apples", "23 pounds"),
    ("PEARS", "pears>cherries", "23 cherries"),
    ("PEARS", "a basket>an umbrella", "23 pears"),
    ("PEARS", "Grace>Ben|she>he|pears>loaves", "23 loaves"),
    ("SUITCASE", "suitcase>backpack", "weight of the backpack: 18 kilograms; weight of the box: 12 kilograms"),
    ("LEGS", "Omar>Lucy", "12 chickens"),
    ("COINS", "Mei>Luis|she>he", "9 dimes"),
    ("GARDEN", "garden>patio", "7 feet"),
    ("PASTURE", "pasture>field|Noor>Ali", "5 yards"),
    ("BENCHES", "bench>shelf", "5 shelves"),
    ("NEPHEW", "Hana>Julia", "13 years"),
    ("GIFT", "Omar>Jack|stamps>stickers", "23 stickers"),
    ("FRIENDS", "Divya>Ana|comic books>marbles", "Ana's marbles: 36 marbles; Boris's marbles: 12 marbles"),
    ("SALE", "backpack>snowboard", "$50"),
    ("SALE", "A backpack>An easel", "$50"),
    ("WEEKS", "Caleb>Priya|Andre>DeShawn", "5 weeks"),
    ("ORCHARD", "maples>oaks", "84 trees"),
    ("RIBBON", "flour>sugar", "1 3/4 cups"),
]


def meaning_changes():
    for name, all_changes in MEANING_CHANGES.items():
        for changes in all_changes:
            yield name, changes


@pytest.mark.parametrize(("name", "changes"), list(meaning_changes()))
def test_a_change_of_meaning_is_not_checked(name, changes):
    problem = getattr(edits, name)
    edited, verdict = edit(problem, changed(problem, changes))
    assert not edited.checked
    assert not verdict.agrees


@pytest.mark.parametrize(("name", "changes", "answer"), RENAMINGS)
def test_a_renaming_stays_checked_and_carries_into_the_key(name, changes, answer):
    problem = getattr(edits, name)
    edited, verdict = edit(problem, changed(problem, changes))
    assert edited.answer == answer
    assert edited.checked
    assert verdict.agrees


def test_a_renaming_carries_into_labels_and_units():
    edited, _ = edit(edits.PENS, changed(edits.PENS, "pens>pencils"))
    assert edited.amounts[0] == replace(edits.PENS.amounts[0], label="pencils", unit="pencils")


def test_a_renamed_thing_can_be_renamed_again():
    once, _ = edit(edits.PENS, changed(edits.PENS, "pens>quills"))
    twice, _ = edit(once, changed(once, "quills>crayons"))
    assert twice.checked
    assert twice.answer == "10 crayons and 30 notebooks"


def test_white_space_and_the_form_of_an_apostrophe_change_nothing():
    text = " " + edits.AGE.text.replace(". ", ".\n\n").replace("Kwame's", "James’").replace("Kwame", "James")
    edited, _ = edit(edits.AGE, text)
    assert edited.checked


def test_a_renaming_never_makes_a_problem_checked():
    unchecked, _ = edit(edits.AGE, changed(edits.AGE, "multiply>divide"))
    renamed, verdict = edit(unchecked, changed(unchecked, "Kwame>Tom"))
    assert not renamed.checked
    assert not verdict.agrees
