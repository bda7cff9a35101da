"""Telling the user which reading was chosen, wherever the input had two."""

_MAX_QUOTED_CHARACTERS = 40


class Notes:
    """Collects the choices made in reading one input. Places with the same choice share a sentence."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._quotes_of_choice: dict[tuple[str, str], list[str]] = {}

    def quote(self, start: int, end: int) -> str:
        """Return a part of the input on one line, shortened if it is long."""
        text = " ".join(self.typed[start:end].split())
        if len(text) > _MAX_QUOTED_CHARACTERS:
            return text[:_MAX_QUOTED_CHARACTERS] + "…"
        return text

    def add(self, start: int, end: int, reading: str, instead_of: str) -> None:
        """Record how the input from `start` up to `end` was read, and how else it might have been meant."""
        self.add_about(self.quote(start, end), reading=reading, instead_of=instead_of)

    def add_about(self, quote: str, reading: str, instead_of: str) -> None:
        if len(quote) == 1 or quote.isalpha():  # it would be lost among the sentence's own words
            quote = f"'{quote}'"
        quotes = self._quotes_of_choice.setdefault((reading, instead_of), [])
        if quote not in quotes:
            quotes.append(quote)

    def sentences(self) -> tuple[str, ...]:
        sentences = []
        for (reading, instead_of), quotes in self._quotes_of_choice.items():
            verb = "was" if len(quotes) == 1 else "were each"
            sentences.append(f"{' and '.join(quotes)} {verb} read as {reading}, not as {instead_of}")
        return tuple(sentences)
