"""Telling an edit that only renames people and things from one that may change the answer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from ...problem import Problem
from .pronouns import are_counterparts, pronouns_point_alike
from .remarks import split_key
from .word_lists import CLOSED_KINDS, GROUPS, PARTS, PREPOSITIONS, UNCOUNTED
from .words import KIND_OF, TITLE, WORD, Word, is_mathematical, plural, stem_of, stems_of, words_of

Pairs = Sequence[tuple[Word, Word]]  # words of the old text, each with the word in its place in the new one


@dataclass(frozen=True)
class Renaming:
    """The names and things that an edit replaced everywhere, and whether it did nothing else."""

    replaced: dict[str, Pairs]  # by the old word's stem
    is_whole_edit: bool

    def applied_to(self, problem: Problem) -> Problem:
        """Return the problem with the new words in its text and its key."""
        amounts = []
        for amount in problem.amounts:
            amounts.append(replace(amount, label=self._renamed(amount.label), unit=self._renamed(amount.unit)))
        key = split_key(problem.answer)
        answer = self._renamed(problem.answer) if problem.own_answer else key.around(self._renamed(key.values))
        return replace(problem, text=self._renamed(problem.text), answer=answer, amounts=tuple(amounts))

    def _renamed(self, text: str) -> str:
        return WORD.sub(lambda match: self._new_word(match[0]), text)

    def _new_word(self, word: str) -> str:
        pairs = self.replaced.get(stem_of(word))
        if pairs is None:
            return word
        if _is_name(pairs):
            return pairs[0][1].text
        spellings = {old.text.lower(): new.text.lower() for old, new in pairs}
        spellings |= {old.text: new.text for old, new in pairs if old.text.islower()}  # T-shirts keeps its capital
        new_word = spellings.get(word.lower())
        if new_word is None:  # the key has "benches" where the text has only "bench", or the reverse
            new_stem = pairs[0][1].stem
            is_plural = word.lower() != stem_of(word)
            new_word = plural(new_stem) if is_plural and new_stem not in UNCOUNTED else new_stem
        return new_word[0].upper() + new_word[1:] if word[0].isupper() else new_word


def find_renaming(problem: Problem, text: str) -> Renaming:
    """Compare a problem's text with a new one. Whatever is in doubt counts as more than a renaming."""
    old_words = words_of(problem.text)
    new_words = words_of(text)
    pairs = _aligned(old_words, new_words)
    places: dict[str, list[tuple[Word, Word]]] = defaultdict(list)
    for old, new in pairs:
        if old.stem != new.stem:
            places[old.stem].append((old, new))

    old_stems = _held_stems(old_words)
    new_stems = _held_stems(new_words)
    key_stems = set(stems_of(" ".join(f"{amount.label} {amount.unit}" for amount in problem.amounts)))
    replaced: dict[str, Pairs] = {}
    taken = old_stems | key_stems
    for stem, changed in places.items():
        new_word = changed[0][1]
        is_everywhere = stem not in new_stems and all(new.stem == new_word.stem for _, new in changed)
        is_fresh = not _held_stems([new_word]) & taken
        if is_everywhere and is_fresh and (_is_name(changed) or _is_thing(changed, problem)):
            replaced[stem] = changed
            taken |= _held_stems([new_word])

    is_whole_edit = (
        len(old_words) == len(pairs) == len(new_words)
        and all(_is_explained(old, new, replaced) for old, new in pairs)
        and pronouns_point_alike(pairs)
        and not any(_is_relied_on(changed, old_stems, key_stems) for changed in replaced.values())
        and not any(_changes_a_group(changed, old_words + new_words) for changed in replaced.values())
    )
    return Renaming(replaced=replaced, is_whole_edit=is_whole_edit)


def _aligned(old_words: list[Word], new_words: list[Word]) -> Pairs:
    """Pair the words that stand in the same place. Those that were added or removed have no partner."""
    if len(old_words) == len(new_words):
        return list(zip(old_words, new_words, strict=True))
    matcher = SequenceMatcher(a=[word.stem for word in old_words], b=[word.stem for word in new_words])
    pairs: list[tuple[Word, Word]] = []
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if old_end - old_start == new_end - new_start:
            pairs += zip(old_words[old_start:old_end], new_words[new_start:new_end], strict=True)
    return pairs


def _held_stems(words: Sequence[Word]) -> set[str]:
    """Return the words' stems and those of their parts, since "comic books" holds "books"."""
    stems = set()
    for word in words:
        stems.add(word.stem)
        stems.update(stem_of(part) for part in re.split("[- ]", re.sub(TITLE, "", word.text)))
    return stems


def _is_explained(old: Word, new: Word, replaced: dict[str, Pairs]) -> bool:
    """Tell whether this place, with the numbers and signs before it, differs only as the renaming requires."""
    if old.gap != new.gap:
        return False
    if old.text == new.text or are_counterparts(old, new):
        return True
    if {old.text.lower(), new.text.lower()} == {"a", "an"}:
        return True
    return old.stem in replaced and old.stem != new.stem


def _is_name(pairs: Pairs) -> bool:
    if not all(old.may_be_a_name and new.may_be_a_name for old, new in pairs):
        return False
    if any(KIND_OF.get(word.stem) in CLOSED_KINDS for word in pairs[0]):  # Mom, or Grandpa
        return False
    return any(old.is_surely_a_name for old, _ in pairs) and len({new.text for _, new in pairs}) == 1


def _is_thing(pairs: Pairs, problem: Problem) -> bool:
    """Tell whether both words are plain things. One that the lists lack must stand where only a thing can."""
    for old, new in pairs:
        if is_mathematical(old.text) or is_mathematical(new.text) or old.may_be_a_verb:
            return False
        if old.is_plural != new.is_plural and not {old.stem, new.stem} & UNCOUNTED and old.previous != "of":
            return False

    old_stem = pairs[0][0].stem
    new_stem = pairs[0][1].stem
    old_kind = KIND_OF.get(old_stem)
    new_kind = KIND_OF.get(new_stem)
    if old_kind in CLOSED_KINDS or new_kind in CLOSED_KINDS:
        return old_kind == new_kind
    if old_kind is None:
        is_counted = any(old.is_plural and old.gap.rstrip()[-1:].isdigit() for old, _ in pairs)
        is_in_key = any(plural(old_stem) in amount.unit.split() for amount in problem.amounts)
        if not is_in_key and not (is_counted and len(pairs) > 1):
            return False
    return new_kind is not None or (new_stem not in GROUPS and any(_is_a_noun(new) for _, new in pairs))


def _is_a_noun(word: Word) -> bool:
    if word.is_plural:
        return True
    return word.previous.lower() in PREPOSITIONS | {"a", "an", "each"} and word.ends_its_phrase


def _is_relied_on(pairs: Pairs, text_stems: set[str], key_stems: set[str]) -> bool:
    """Tell whether the story or its key counts on what the old word means."""
    if all(old.is_in_question for old, _ in pairs):
        return True  # only its meaning ties it to the facts, as with "people" after "26 tourists"
    if _is_name(pairs):
        return False
    if text_stems & PARTS or (key_stems - text_stems) & KIND_OF.keys():
        return True

    kinds = [KIND_OF.get(word.stem) for word in pairs[0]]
    return "animal" in kinds and "foot" in text_stems


def _changes_a_group(pairs: Pairs, words: Sequence[Word]) -> bool:
    """Tell whether something joins or leaves a group that the story names, as when "boys" of a class are "dogs"."""
    old, new = pairs[0]
    for word in words:
        is_a_modifier = not word.is_plural and not word.ends_its_phrase  # the "student" of "student tickets"
        if is_a_modifier or word.stem in (old.stem, new.stem):
            continue
        if _belongs(old, group=word) != _belongs(new, group=word):
            return True
        if _belongs(word, group=old) != _belongs(word, group=new):
            return True
    return False


def _belongs(member: Word, group: Word) -> bool:
    return KIND_OF.get(member.stem) in GROUPS.get(group.stem, ())
