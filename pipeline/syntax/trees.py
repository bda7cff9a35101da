"""A problem's dependency tree and constituency tree, in a form that is easy to walk."""

from collections import defaultdict
from collections.abc import Collection

from model.text.tokens import sentence_starts
from pipeline.common.tables import Row
from pipeline.syntax.operands import find_operands, word_at

VERB_TAGS = frozenset({"VERB", "AUX"})


class Trees:
    """One row of the trees table. A token is an index into the problem's words, and a root is its own head."""

    def __init__(self, row: Row, unused_numbers: Collection[str] = ()) -> None:
        self.words: list[str] = [word.lower() for word in row["tokens"]]
        self.pos: list[str] = row["pos"]
        self.heads: list[int] = row["heads"]
        self.relations: list[str] = row["relations"]

        self.phrases: list[range] = []
        for constituent in row["constituents"]:
            self.phrases.append(range(constituent["start"], constituent["end"]))

        self.quantities = find_operands(self.words, unused_numbers)
        self.quantity_tokens: set[int] = set()
        for quantity in self.quantities:
            self.quantity_tokens.update(range(quantity.start, quantity.end))

        self._starts_sentence = sentence_starts(self.words)
        self._children: dict[int, list[int]] = defaultdict(list)
        for token, head in enumerate(self.heads):
            if head != token:
                self._children[head].append(token)

    def word(self, token: int) -> str:
        """Return the token's word, or an empty one outside the text."""
        return word_at(self.words, token)

    def sentence_of(self, token: int) -> range:
        start = token
        while not self._starts_sentence[start]:
            start -= 1
        stop = token + 1
        while stop < len(self.words) and not self._starts_sentence[stop]:
            stop += 1
        return range(start, stop)

    def depth(self, token: int) -> int:
        """Return how many dependencies lie between the token and its root."""
        depth = 0
        while self.heads[token] != token:
            token = self.heads[token]
            depth += 1
        return depth

    def children(self, head: int, relations: Collection[str]) -> list[int]:
        """Return the tokens that depend on `head` by one of those relations."""
        return [token for token in self._children[head] if self.relations[token] in relations]

    def head_of_span(self, span: range) -> int:
        """Return the span's last token that depends on one outside it, or else simply its last token."""
        for token in reversed(span):
            if self.heads[token] not in span:
                return token
        return span[-1]
