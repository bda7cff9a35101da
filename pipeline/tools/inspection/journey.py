"""One problem, followed through every stage that has run."""

from collections.abc import Iterator

from model.common.errors import UserError
from pipeline.common.tables import CANDIDATES, LABELS, NODES, PAIRS, RAW, REJECTED, SCORES, SPLITS, TREES, Row, Table


def rows_of(table: Table, problem: str) -> list[Row]:
    return table.grouped([problem]).get(problem, []) if table.path.is_file() else []


def follow(problem: str) -> Iterator[str]:
    raw = RAW.grouped([problem]).get(problem)
    if not raw:
        raise UserError(f"no table or problem is named {problem!r}; the ids are in {RAW.path}")
    yield from _section("crawl", raw[0])
    for row in rows_of(REJECTED, problem):
        yield from _section("rejected by filter", {"reason": row["reason"], "detail": row["detail"]})
    for row in rows_of(PAIRS, problem):
        shown = {name: value for name, value in row.items() if value != raw[0].get(name) and name != "space_after"}
        yield from _section("filter", shown | {"tokens": " ".join(row["tokens"])})
    for row in rows_of(SPLITS, problem):
        yield from _section("split", row)
    for trees in rows_of(TREES, problem):
        yield "== dependency tree"
        for at, word in enumerate(trees["tokens"]):
            head = trees["tokens"][trees["heads"][at]]
            yield f"  {at:>3} {word:<16}{trees['pos'][at]:<7}{trees['relations'][at]:<11}{trees['heads'][at]:>3} {head}"
        yield f"== constituency tree\n  {bracketed(trees)}"
    if nodes := rows_of(NODES, problem):
        yield "== quantity cells"
        for quantity in (node for node in nodes if node["role"] == "quantity"):
            attributes = (node for node in nodes if node["cell"] == quantity["cell"] and node is not quantity)
            yield f"  {quantity['word']}: " + ", ".join(f"{node['word']} ({node['tree']})" for node in attributes)
    for label in rows_of(LABELS, problem):
        yield from _section("best match", label | {"text": rows_of(PAIRS, label["match"])[0]["text"]})
    if candidates := rows_of(CANDIDATES, problem):
        yield "== candidates (* is the chosen one)"
        for row in candidates:
            yield f"{' *'[row['chosen']]} {row['score']:.3f}, domain {row['domain']}, instance {row['instance']}"
            yield f"    {row['text']}"
    for row in rows_of(SCORES, problem):
        yield from _section("scores", row)


def bracketed(trees: Row) -> str:
    words = list(trees["tokens"])
    for phrase in reversed(trees["constituents"]):
        words[phrase["start"]] = f"[{phrase['label']} {words[phrase['start']]}"
        words[phrase["end"] - 1] += "]"
    return " ".join(words)


def _section(title: str, row: Row) -> Iterator[str]:
    yield f"== {title}"
    for name, value in row.items():
        if name != "id" and value is not None:
            yield f"  {name:<22}{' '.join(str(value).split())}"
