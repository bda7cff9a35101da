"""The theme library has the roles, fields and units that docs/themes.md gives."""

import math
import re
from collections import Counter
from pathlib import Path

import pytest

from model.algebra.units import UNIT_OF_SPELLING
from model.stories.situations.themes import all_themes, parse_range

MANUAL = Path(__file__).parents[4] / "docs" / "themes.md"

RANGE_FIELDS = set(
    "amount count distance fee height minutes pay per_box per_piece per_round per_team price radius rate side speed "
    "share time".split()
)
OPTIONAL_FIELDS = {"share", "stretch"}
NOUN_FIELDS = {"box", "member", "per", "product", "round", "team", "use", "vessel"}
ROLES_WITHOUT_A_PLURAL = {"event", "group", "liquid", "service", "shop", "strip", "stuff", "trait"}
LENGTHS = {"inch", "foot", "yard", "mile"}
UNITS_OF_ROLE = {"stuff": {"ounce", "pound"}, "liquid": {"cup", "quart", "gallon"}}
PART_AND_WHOLE = [
    ("per_box", "count"),
    ("per_team", "count"),
    ("per_round", "count"),
    ("per_box", "amount"),
    ("per_piece", "amount"),
]


def documented_fields():
    """Return each role's fields, read from the manual's table."""
    fields_of_role = {}
    for line in MANUAL.read_text(encoding="utf-8").splitlines():
        row = re.match(r"\| `(\w+)` \|[^|]*\|(.*)", line)
        if row:
            fields_of_role[row[1]] = set(re.findall(r"`(\w+)`", row[2]))
    return fields_of_role


def entries():
    for theme in all_themes():
        for role, entries_of_role in theme.roles.items():
            for entry in entries_of_role:
                yield theme.id, role, entry


def values_of(fields):
    for theme_id, role, entry in entries():
        for field in sorted(fields & entry.keys()):
            yield theme_id, role, entry[field]


def test_there_are_at_least_forty_themes():
    assert len(all_themes()) >= 40


def test_ids_are_unique():
    uses = Counter(theme.id for theme in all_themes())
    assert [theme_id for theme_id in uses if uses[theme_id] > 1] == []


def test_every_theme_has_synonyms_and_a_broader_word():
    assert [theme.id for theme in all_themes() if not theme.words or not theme.broader] == []


def test_topic_words_are_plain_and_lower_case():
    for theme in all_themes():
        for word in (theme.id, *theme.words, *theme.broader):
            assert re.fullmatch(r"[a-z]+( [a-z]+)*", word), theme.id


def test_entries_have_the_documented_fields():
    fields_of_role = documented_fields()
    for theme_id, role, entry in entries():
        assert set(entry) - OPTIONAL_FIELDS == fields_of_role[role] - OPTIONAL_FIELDS, (theme_id, role)


def test_every_documented_role_is_in_many_themes():
    for role in documented_fields():
        assert sum(role in theme.roles for theme in all_themes()) >= 20, role


def test_ranges_are_positive_and_rise():
    for theme_id, role, text in values_of(RANGE_FIELDS):
        low, high = parse_range(text)
        assert 0 < low < high < math.inf, (theme_id, role, text)


def test_counts_are_whole():
    for theme_id, role, text in values_of({"count", "per_round", "per_team"}):
        assert re.fullmatch(r"\d+\.\.\d+", text), (theme_id, role)


def test_the_largest_whole_holds_several_of_the_smallest_part():
    for theme_id, role, entry in entries():
        for part, whole in PART_AND_WHOLE:
            if part in entry and whole in entry:
                smallest_part, _ = parse_range(entry[part])
                _, largest_whole = parse_range(entry[whole])
                assert largest_whole >= 3 * smallest_part, (theme_id, role)


def test_units_suit_their_role():
    for theme_id, role, unit in values_of({"unit"}):
        assert unit in UNITS_OF_ROLE.get(role, LENGTHS), (theme_id, role)


def test_units_can_be_converted():
    for theme_id, role, unit in values_of({"unit"}):
        assert unit in UNIT_OF_SPELLING, (theme_id, role)


def test_tasks_go_by_the_minute_hour_or_day():
    for theme_id, _, per in values_of({"per"}):
        assert per in ("minute/minutes", "hour/hours", "day/days"), theme_id


def test_nouns_have_a_singular_and_a_plural():
    for theme_id, role, noun in values_of(NOUN_FIELDS):
        assert re.fullmatch(r"[^/]+/[^/]+", noun), (theme_id, role)


def test_names_have_a_plural_only_where_they_are_counted():
    for theme_id, role, name in values_of({"name"}):
        forms = 1 if role in ROLES_WITHOUT_A_PLURAL else 2
        assert len(name.split("/")) == forms, (theme_id, role, name)


def test_verbs_have_their_four_forms_in_order():
    for theme_id, role, verb in values_of({"verb"}):
        assert re.fullmatch(r"[^/]+/\w+s\b[^/]*/[^/]+/\w+ing\b[^/]*", verb), (theme_id, role)


@pytest.mark.parametrize(
    ("topic", "theme_id"),
    [("bikes", "cycling"), ("cookie", "baking"), ("theatre", "theater"), ("sport", "tennis"), ("art", "painting")],
)
def test_a_topic_finds_its_theme(topic, theme_id):
    assert theme_id in [theme.id for theme in all_themes() if theme.answers_to(topic)]


def test_a_topic_finds_no_other_theme():
    assert [theme.id for theme in all_themes() if theme.answers_to("basketball")] == ["basketball"]
