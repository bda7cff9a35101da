"""From raw records to usable pairs, with a reason for each record left out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tqdm import tqdm

from model.algebra import EquationError, System, parse, shape
from model.common.console import say
from model.common.errors import UserError
from model.text.equation_pieces import refuse_oversized
from model.text.quantities import find_quantities
from model.text.tokens import Tokens, normalize, tokenize
from pipeline.common.stage import say_counts
from pipeline.common.tables import REJECTED, Row
from pipeline.corpora.quality import gives_answer, number_mismatches
from pipeline.corpora.settings import FilterSettings

_IGNORED_PUNCTUATION = ".,?!;:'\"$"
_IGNORED_WORDS = ("dollar", "dollars")
_SAME_TEXT = "same text as "


class _Rejection(Exception):
    """A record is left out. Reasons are few and are counted; the detail is particular to the record."""

    def __init__(self, reason: str, detail: str | None = None) -> None:
        self.reason = reason
        self.detail = detail


def clean(records: Iterable[Row], settings: FilterSettings) -> tuple[list[Row], list[Row]]:
    """Return the rows of the pairs table and of the rejected table. Of duplicates, the most trustworthy copy stays."""
    if settings.min_tokens > settings.max_tokens:
        raise UserError("filter.min_tokens is greater than filter.max_tokens")
    pairs = []
    rejected = []
    id_by_wording: dict[str, str] = {}
    taken_ids: set[str] = set()
    for record in tqdm(sorted(records, key=_distrust), desc="filter", disable=None):
        try:
            system = _usable_equations(record)
            tokens = _usable_text(record, settings)
            wording = _wording(tokens.words)
            if wording in id_by_wording:
                raise _Rejection("duplicate", _SAME_TEXT + id_by_wording[wording])
            id_by_wording[wording] = record["id"]
            if record["id"] in taken_ids:
                raise _Rejection("duplicate id")
        except _Rejection as rejection:
            rejected.append({**record, "reason": rejection.reason, "detail": rejection.detail})
            continue
        taken_ids.add(record["id"])
        pairs.append(_pair_row(record, system=system, tokens=tokens))
    return pairs, rejected


def report_rejected(rejected: Sequence[Row], places: Mapping[str, str]) -> None:
    """Print each row of a user's own file that was left out, by its id's place, and then the count of each reason."""
    reasons: Counter[str] = Counter()
    for row in rejected:
        reasons[row["reason"]] += 1
        if row["source"] == "file":
            explanation = row["detail"] or row["reason"]
            original = explanation.removeprefix(_SAME_TEXT)
            if original in places:
                explanation = _SAME_TEXT + places[original]
            say(f"{places.get(row['id'], row['id'])} is left out: {explanation}")
    if reasons:
        say_counts(f"left out, and listed in {REJECTED.path}", reasons)


def _distrust(record: Row) -> tuple[bool, bool]:
    """Return a sort key that puts doubtful texts last, and automatic annotations after those made by people."""
    return record["training_only"], record["annotation"] == "automatic"


def _usable_equations(record: Row) -> System:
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
    return system


def _usable_text(record: Row, settings: FilterSettings) -> Tokens:
    if not record["text"]:
        raise _Rejection("no text", record["defect"])
    tokens = tokenize(record["text"])
    if len(tokens) < settings.min_tokens:
        raise _Rejection("text too short", f"{len(tokens)} tokens; filter.min_tokens is {settings.min_tokens}")
    if len(tokens) > settings.max_tokens:
        raise _Rejection("text too long", f"{len(tokens)} tokens; filter.max_tokens is {settings.max_tokens}")
    return tokens


def _wording(tokens: tuple[str, ...]) -> str:
    """Return the text without the case, punctuation and spelling of numbers in which the sources differ."""
    words = [token.lower() for token in tokens]
    for quantity in reversed(find_quantities(tokens)):
        words[quantity.start : quantity.end] = [str(quantity.value)]
    kept_words = []
    for word in words:
        if word not in _IGNORED_PUNCTUATION and word not in _IGNORED_WORDS:
            kept_words.append(word)
    return " ".join(kept_words)


def _pair_row(record: Row, system: System, tokens: Tokens) -> Row:
    mismatches = number_mismatches(system, tokens.words)
    return {
        **record,
        "text": normalize(record["text"]),
        "tokens": tokens.words,
        "space_after": tokens.space_after,
        "equations": str(system),
        "shape": shape(system).text,
        "n_unknowns": len(system.unknowns),
        "gives_answer": gives_answer(system, written_equations=record["equations"], answer=record["answer"]),
        "unmentioned_numbers": mismatches.unmentioned,
        "unused_numbers": mismatches.unused,
    }
