"""Every rule's words must state each number and part of its pattern, and never the unknown."""

import re

import pytest

from model.stories.kinds.grammar import all_settings, word_of
from model.stories.kinds.patterns import is_part
from model.stories.kinds.trees import names_in


def rules_of(setting):
    for kind in setting.kinds.values():
        yield from kind.rules


def slots_stated_in(text):
    return set(re.findall(r"(?<=[{<:])\w+", text))


def slots_to_state(rule):
    slots = set(names_in(rule.patterns[0])) - set(rule.counts)
    return {slot for slot in slots if word_of(slot) != "x"}


each_setting = pytest.mark.parametrize("setting", all_settings(), ids=lambda setting: setting.id)


@each_setting
def test_each_name_of_a_pattern_is_a_kind_or_has_sizes(setting):
    for rule in rules_of(setting):
        for slot in [*names_in(rule.patterns[0]), *rule.derived]:
            known = setting.kinds if is_part(slot) else {*setting.numbers, *(["x"] if setting.linked else [])}
            assert slot in known or word_of(slot) in known, rule.id


@each_setting
def test_the_patterns_of_a_rule_have_the_same_names(setting):
    for rule in rules_of(setting):
        assert len({frozenset(names_in(pattern)) for pattern in rule.patterns}) == 1, rule.id


@each_setting
def test_a_text_states_all_but_the_unknown(setting):
    for rule in rules_of(setting):
        question = " ".join(text for slot, text in rule.asks.items() if word_of(slot) == "x")
        assert slots_to_state(rule) <= slots_stated_in(rule.text + question), rule.id
        for slot, text in rule.without.items():
            assert slots_to_state(rule) - {slot} <= slots_stated_in(text + rule.asks[slot]), rule.id


@each_setting
def test_a_text_without_the_unknown_does_not_give_it_away(setting):
    for rule in rules_of(setting):
        for slot, question in rule.asks.items():
            assert not re.search(rf"[{{#]{slot}[:}}]", rule.without.get(slot, "") + question), rule.id


@each_setting
def test_only_a_count_or_money_or_a_mass_of_something_is_left_to_be_called_some(setting):
    for rule in rules_of(setting):
        for slot in set(rule.asks) - set(rule.without):
            if word_of(slot) != "x" and not setting.linked:
                kind, *sizes_and_unit = setting.sizes_of(slot).split()
                has_a_noun = len(sizes_and_unit) > 1 or f"{{{slot}:bare}}" in rule.text
                is_a_mass = f"{{{slot}}} of " in rule.text
                assert {"money": True, "count": has_a_noun, "measure": is_a_mass}.get(kind), rule.id
