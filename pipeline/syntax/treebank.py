"""GUM's constituency trees as benepar examples, and bracket F1 over them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from benepar.ptb_unescape import guess_space_after, ptb_unescape
from nltk import Tree

from pipeline.common.downloads import pinned_files, read_pinned

PUNCTUATION_TAGS = frozenset({",", ":", ".", "``", "''"})
_ROOT_LABEL = "TOP"
_TAGGED_WORD_HEIGHT = 2  # the height of a subtree such as (NN cat)
_BEFORE_FUNCTION_TAG = re.compile(r"(?<=.)[-=]")  # in NP-SBJ or NP=2
_SPLIT_CYCLE = 10  # documents
_HELD_OUT_POSITIONS = {4: "validation", 9: "test"}


@dataclass
class Sentence:
    """A sentence and its tree, with the interface that benepar's `ChartParser` expects of its input."""

    words: list[str]
    space_after: list[bool]
    tree: Tree

    def leaves(self) -> list[str]:
        return list(self.tree.leaves())

    def pos(self) -> list[tuple[str, str]]:
        return list(self.tree.pos())


class _Bracket(NamedTuple):
    label: str
    start: int
    end: int


def read_sentences(text: str) -> list[Sentence]:
    """Return the sentences of a file in Penn Treebank format, without the function tags of their phrases."""
    sentences = []
    for tree in Tree.fromstring(f"(FILE {text})"):
        tree.set_label(_ROOT_LABEL)
        for subtree in tree.subtrees():
            if subtree.height() > _TAGGED_WORD_HEIGHT:
                category = _BEFORE_FUNCTION_TAG.split(subtree.label())[0]
                subtree.set_label(category)
        leaves = tree.leaves()
        sentences.append(Sentence(words=ptb_unescape(leaves), space_after=guess_space_after(leaves), tree=tree))
    return sentences


def gum_splits() -> dict[str, list[Sentence]]:
    """Return GUM's sentences by split.

    Whole documents are held out: in name order, one in ten for validation and one in ten for the test.
    """
    documents = sorted(name for name in pinned_files() if name.endswith(".ptb"))
    splits: dict[str, list[Sentence]] = {"train": [], "validation": [], "test": []}
    for number, document in enumerate(documents):
        split = _HELD_OUT_POSITIONS.get(number % _SPLIT_CYCLE, "train")
        splits[split].extend(read_sentences(read_pinned(document).decode()))
    return splits


def bracket_f1(gold: Iterable[Tree], predicted: Iterable[Tree]) -> float:
    """Return labelled F1, from 0 to 100, by EVALB's conventions: no punctuation, no root, and PRT counts as ADVP."""
    matched = 0
    total = 0
    for gold_tree, predicted_tree in zip(gold, predicted, strict=True):
        words_before = _count_words_before(gold_tree)
        gold_brackets = _brackets(gold_tree, words_before)
        predicted_brackets = _brackets(predicted_tree, words_before)
        matched += (gold_brackets & predicted_brackets).total()
        total += gold_brackets.total() + predicted_brackets.total()
    return 100 * 2 * matched / total


def _count_words_before(tree: Tree) -> list[int]:
    """Return for each leaf, and then for the end, how many leaves before it are not punctuation."""
    words = 0
    words_before = [words]
    for _, tag in tree.pos():
        if tag not in PUNCTUATION_TAGS:
            words += 1
        words_before.append(words)
    return words_before


def _brackets(tree: Tree, words_before: list[int]) -> Counter[_Bracket]:
    """Return the tree's scored phrases, with positions that skip punctuation."""
    brackets: Counter[_Bracket] = Counter()

    def visit(node: Tree, first_leaf: int) -> int:
        """Count the brackets in a subtree, and return the index of the leaf that follows it."""
        if isinstance(node[0], str):
            return first_leaf + 1
        next_leaf = first_leaf
        for child in node:
            next_leaf = visit(child, next_leaf)
        label = "ADVP" if node.label() == "PRT" else node.label()
        bracket = _Bracket(label=label, start=words_before[first_leaf], end=words_before[next_leaf])
        if label != _ROOT_LABEL and bracket.start < bracket.end:
            brackets[bracket] += 1
        return next_leaf

    visit(tree, first_leaf=0)
    return brackets
