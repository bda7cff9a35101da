"""A problem's dependency tree and constituency tree, in a form that is easy to walk."""

from collections import defaultdict
from collections.abc import Collection

from model.text.quantities import find_quantities
from pipeline.common.tables import Row


class Trees:
    """One row of the trees table. A token is an index into the problem's words, and a root is its own head."""

    def __init__(self, row: Row) -> None:
        self.words: list[str] = [word.lower() for word in row["tokens"]]
        self.pos: list[str] = row["pos"]
        self.heads: list[int] = row["heads"]
        self.relations: list[str] = row["relations"]

        self.phrases: list[range] = []
        for constituent in row["constituents"]:
            self.phrases.append(range(constituent["start"], constituent["end"]))

        self.quantities = find_quantities(row["tokens"])
        self.quantity_tokens: set[int] = set()
        for quantity in self.quantities:
            self.quantity_tokens.update(range(quantity.start, quantity.end))

        self._children: dict[int, list[int]] = defaultdict(list)
        for token, head in enumerate(self.heads):
            if head != token:
                self._children[head].append(token)

    def children(self, head: int, relations: Collection[str]) -> list[int]:
        """Return the tokens that depend on `head` by one of those relations."""
        return [token for token in self._children[head] if self.relations[token] in relations]

    def head_of_span(self, span: range) -> int:
        """Return the span's last token that depends on one outside it, or else simply its last token."""
        for token in reversed(span):
            if self.heads[token] not in span:
                return token
        return span[-1]
