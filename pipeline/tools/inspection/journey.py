"""One problem, followed through every stage that has run."""

from collections.abc import Iterator, Sequence

from model.common.errors import UserError
from pipeline.common.tables import CANDIDATES, LABELS, NODES, PAIRS, RAW, REJECTED, SCORES, SPLITS, TREES, Row, Table


def follow(problem_id: str) -> Iterator[str]:
    """Yield lines on what each stage made of the problem."""
    raw_rows = rows_of(RAW, problem_id)
    if not raw_rows:
        raise UserError(f"no table or problem is named {problem_id!r}; the ids are in {RAW.path}")
    raw = raw_rows[0]
    yield from _section("crawl", raw)

    for rejection in rows_if_built(REJECTED, problem_id):
        yield from _section("rejected by filter", {"reason": rejection["reason"], "detail": rejection["detail"]})
    for pair in rows_if_built(PAIRS, problem_id):
        yield from _section("filter", _changes_by_filter(raw, pair))
    for split in rows_if_built(SPLITS, problem_id):
        yield from _section("split", split)
    for trees in rows_if_built(TREES, problem_id):
        yield from _dependency_tree(trees)
        yield from _constituency_tree(trees)
    yield from _quantity_cells(rows_if_built(NODES, problem_id))
    for label in rows_if_built(LABELS, problem_id):
        match = rows_if_built(PAIRS, label["match"])[0]
        yield from _section("best match", {**label, "text": match["text"]})
    yield from _candidates(rows_if_built(CANDIDATES, problem_id))
    for scores in rows_if_built(SCORES, problem_id):
        yield from _section("scores", scores)


def rows_of(table: Table, problem_id: str) -> list[Row]:
    return table.grouped([problem_id]).get(problem_id, [])


def rows_if_built(table: Table, problem_id: str) -> list[Row]:
    """Return the problem's rows, or none if the table's stage has not run."""
    if not table.path.is_file():
        return []
    return rows_of(table, problem_id)


def _section(title: str, row: Row) -> Iterator[str]:
    yield f"== {title}"
    for column, value in row.items():
        if column != "id" and value is not None:
            on_one_line = " ".join(str(value).split())
            yield f"  {column:<22}{on_one_line}"


def _changes_by_filter(raw: Row, pair: Row) -> Row:
    changes = {}
    for column, value in pair.items():
        if column != "space_after" and value != raw.get(column):
            changes[column] = value
    changes["tokens"] = " ".join(pair["tokens"])
    return changes


def _dependency_tree(trees: Row) -> Iterator[str]:
    yield "== dependency tree"
    words = trees["tokens"]
    for index, word in enumerate(words):
        pos = trees["pos"][index]
        relation = trees["relations"][index]
        head = trees["heads"][index]
        yield f"  {index:>3} {word:<16}{pos:<7}{relation:<11}{head:>3} {words[head]}"


def _constituency_tree(trees: Row) -> Iterator[str]:
    yield "== constituency tree"
    words = list(trees["tokens"])
    # A phrase is stored before those inside it, so going backwards puts its bracket outside theirs.
    for phrase in reversed(trees["constituents"]):
        first = phrase["start"]
        last = phrase["end"] - 1
        words[first] = f"[{phrase['label']} {words[first]}"
        words[last] += "]"
    yield "  " + " ".join(words)


def _quantity_cells(nodes: Sequence[Row]) -> Iterator[str]:
    if not nodes:
        return
    yield "== quantity cells"
    quantities = [node for node in nodes if node["role"] == "quantity"]
    for quantity in quantities:
        attributes = []
        for node in nodes:
            if node["cell"] == quantity["cell"] and node is not quantity:
                attributes.append(f"{node['word']} ({node['tree']})")
        yield f"  {quantity['word']}: {', '.join(attributes)}"


def _candidates(candidates: Sequence[Row]) -> Iterator[str]:
    if not candidates:
        return
    yield "== candidates (* is the chosen one)"
    for candidate in candidates:
        mark = "*" if candidate["chosen"] else " "
        yield f"{mark} {candidate['score']:.3f}, domain {candidate['domain']}, instance {candidate['instance']}"
        yield f"    {candidate['text']}"
