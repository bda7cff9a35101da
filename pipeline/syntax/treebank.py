"""GUM's constituency trees as benepar examples, and bracket F1 over them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from benepar.ptb_unescape import guess_space_after, ptb_unescape
from nltk import Tree

from pipeline.corpora.downloads import pinned_files, read_pinned

PUNCTUATION_TAGS = frozenset({",", ":", ".", "``", "''"})


@dataclass
class Sentence:
    """The input interface that benepar's `ChartParser` expects."""

    words: list[str]
    space_after: list[bool]
    tree: Tree

    def leaves(self) -> list[str]:
        return list(self.tree.leaves())

    def pos(self) -> list[tuple[str, str]]:
        return list(self.tree.pos())


def read_sentences(text: str) -> list[Sentence]:
    sentences = []
    for tree in Tree.fromstring(f"(FILE {text})"):
        tree.set_label("TOP")
        for phrase in tree.subtrees(lambda node: node.height() > 2):
            phrase.set_label(re.split(r"(?<=.)[-=]", phrase.label())[0])
        sentences.append(Sentence(ptb_unescape(tree.leaves()), guess_space_after(tree.leaves()), tree))
    return sentences


def gum_splits() -> dict[str, list[Sentence]]:
    """Whole documents are held out: in name order, one in ten for validation and one in ten for the test."""
    splits: dict[str, list[Sentence]] = {"train": [], "validation": [], "test": []}
    for number, name in enumerate(sorted(name for name in pinned_files() if name.endswith(".ptb"))):
        split = {4: "validation", 9: "test"}.get(number % 10, "train")
        splits[split] += read_sentences(read_pinned(name).decode())
    return splits


def bracket_f1(gold: Iterable[Tree], predicted: Iterable[Tree]) -> float:
    """Labelled F1, 0 to 100, by EVALB's conventions: no punctuation, no root, and PRT counts as ADVP."""
    matched = total = 0
    for gold_tree, predicted_tree in zip(gold, predicted, strict=True):
        offsets = list(accumulate((tag not in PUNCTUATION_TAGS for _, tag in gold_tree.pos()), initial=0))
        expected, found = _brackets(gold_tree, offsets), _brackets(predicted_tree, offsets)
        matched += (expected & found).total()
        total += expected.total() + found.total()
    return 200 * matched / total


def _brackets(tree: Tree, offsets: list[int]) -> Counter[tuple[str, int, int]]:
    found: Counter[tuple[str, int, int]] = Counter()

    def visit(node: Tree, start: int) -> int:
        if isinstance(node[0], str):
            return start + 1
        end = start
        for child in node:
            end = visit(child, end)
        if node.label() != "TOP" and offsets[start] < offsets[end]:
            found["ADVP" if node.label() == "PRT" else node.label(), offsets[start], offsets[end]] += 1
        return end

    visit(tree, 0)
    return found
