"""From raw records to usable pairs, with a reason for each record left out."""

from collections.abc import Iterable

from tqdm import tqdm

from model.algebra import EquationError, parse, shape
from model.common.errors import UserError
from model.text.equation_pieces import refuse_oversized
from model.text.quantities import find_quantities
from model.text.tokens import normalize, tokenize
from pipeline.common.tables import Row
from pipeline.corpora.quality import gives_answer, number_mismatches
from pipeline.corpora.settings import FilterSettings


class _Rejection(Exception):
    def __init__(self, reason: str, detail: str | None = None) -> None:
        self.reason, self.detail = reason, detail


def clean(records: Iterable[Row], settings: FilterSettings) -> tuple[list[Row], list[Row]]:
    """The pairs and the rejected records. Of duplicates, the most trustworthy copy stays."""
    pairs, rejected = [], []
    first_with_text: dict[str, str] = {}
    taken_ids: set[str] = set()
    by_trust = sorted(records, key=lambda record: (record["training_only"], record["annotation"] == "automatic"))
    for record in tqdm(by_trust, desc="filter", disable=None):
        try:
            pair = _as_pair(record, settings, first_with_text)
            if pair["id"] in taken_ids:
                raise _Rejection("duplicate id")
        except _Rejection as rejection:
            rejected.append({**record, "reason": rejection.reason, "detail": rejection.detail})
        else:
            taken_ids.add(pair["id"])
            pairs.append(pair)
    return pairs, rejected


def _as_pair(record: Row, settings: FilterSettings, first_with_text: dict[str, str]) -> Row:
    if record["text"] is None and record["source"] == "file":
        raise _Rejection("bad row", record["defect"])
    if not record["equations"].strip():
        raise _Rejection("no equations")
    try:
        system = parse(record["equations"])
        refuse_oversized(system)
    except EquationError as error:
        raise _Rejection(f"equations: {error.cause}", str(error)) from None
    except UserError as error:
        raise _Rejection("equations: too large for the model", str(error)) from None
    if not system.unknowns:
        raise _Rejection("equations: no_unknown")
    if not record["text"]:
        raise _Rejection("no text", record["defect"])
    tokens = tokenize(record["text"])
    if len(tokens) < settings.min_tokens:
        raise _Rejection("text too short", f"{len(tokens)} tokens; filter.min_tokens is {settings.min_tokens}")
    if len(tokens) > settings.max_tokens:
        raise _Rejection("text too long", f"{len(tokens)} tokens; filter.max_tokens is {settings.max_tokens}")
    key = _wording(tokens.words)
    if key in first_with_text:
        raise _Rejection("duplicate", f"same text as {first_with_text[key]}")
    first_with_text[key] = record["id"]
    unmentioned, unused = number_mismatches(system, tokens.words)
    return {
        **record,
        "text": normalize(record["text"]),
        "tokens": tokens.words,
        "space_after": tokens.space_after,
        "equations": str(system),
        "shape": shape(system).text,
        "n_unknowns": len(system.unknowns),
        "gives_answer": gives_answer(system, record["equations"], record["answer"]),
        "unmentioned_numbers": unmentioned,
        "unused_numbers": unused,
    }


def _wording(tokens: tuple[str, ...]) -> str:
    """The text without the case, punctuation and spelling of numbers in which the sources differ."""
    words = [token.lower() for token in tokens]
    for quantity in reversed(find_quantities(tokens)):
        words[quantity.start : quantity.end] = [str(quantity.value)]
    return " ".join(word for word in words if word not in ".,?!;:'\"$" and word not in ("dollar", "dollars"))
