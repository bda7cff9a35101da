"""The table in docs/speed.md, made from results/benchmarks.json."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from model.common.atomic import write_text
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.processes import RELEASE

PAGE = Path("docs/speed.md")
_HEADER = "| part | work | ours | peer | its time | times faster |\n|---|---|---|---|---|---|\n"
_TABLE = re.compile(re.escape(_HEADER) + r"(\|.*\n)*")
_TORCH = "a bare `import torch`"
_RELEASE = f"commit {RELEASE}"


class _Comparison(NamedTuple):
    work: str
    peer: str
    our_seconds: float | None  # None for what was not measured
    peer_seconds: float | None


def refresh_page(figures: Row) -> None:
    """Replace the page's table. A workspace made by `disk-mwp init` has no such page."""
    if PAGE.is_file():
        write_text(PAGE, _TABLE.sub(lambda _: table_of(figures), PAGE.read_text(encoding="utf-8")))


def table_of(figures: Row) -> str:
    table = _HEADER
    for part, comparisons_in in _PARTS.items():
        if part not in figures:
            continue
        for work, peer, ours, theirs in comparisons_in(figures[part]):
            if ours and theirs:
                table += f"| `{part}` | {work} | {ours:.3g} s | {peer} | {theirs:.3g} s | {theirs / ours:.2f} |\n"
    return table


def _start(figures: Row) -> Iterator[_Comparison]:
    seconds = figures["seconds"]
    yield _Comparison("the first problem", _RELEASE, seconds["first"], seconds.get("release"))
    works = {
        "first": "the first problem" + (", which the network rewords" if figures.get("first_is_reworded") else ""),
        "fast": "the first problem, with `--fast`",
        "reworded": f"3 problems, {figures['reworded_problems']} of them reworded by the networks",
        "sheet": "a PDF of 12 problems in 3 versions, with worked solutions",
    }
    for name, work in works.items():
        yield _Comparison(work, _TORCH, seconds[name], seconds["import_torch"])


def _file(figures: Row) -> Iterator[_Comparison]:
    seconds = figures["seconds"]
    reworded = figures["reworded_problems"]
    work = f"each further row of {figures['rows']} classroom equations; the networks reword {reworded['ours']}"
    yield _Comparison(
        work, f"{_RELEASE}, whose networks reword {reworded.get('peer')}", seconds["ours"], seconds.get("peer")
    )


def _label(figures: Row) -> Iterator[_Comparison]:
    seconds = figures["seconds"]
    work = f"finding the most similar of {figures['pool']} texts for each of {figures['problems']:,} problems"
    peer = f"`bert_score.BERTScorer`; {figures['same_labels']:,} labels equal"
    yield _Comparison(work, peer, seconds["ours"], seconds["peer"])
    peer = "the same run of `bert_score`, which keeps nothing between runs"
    yield _Comparison("the same texts again, with another pool", peer, seconds.get("rerun"), seconds["peer"])


def _train(figures: Row) -> Iterator[_Comparison]:
    seconds = figures["seconds"]
    work = (
        f"an epoch of our Transformer on {figures['examples']:,} pairs, at {figures['gflops']:.0f} GFLOP/s, which is "
        f"{figures['share_of_matrix_product_rate']:.0%} of the machine's rate for large matrix products"
    )
    yield _Comparison(work, "Hugging Face's BART at the same size", seconds["ours"], seconds["peer"])


def _decode(figures: Row) -> Iterator[_Comparison]:
    seconds = figures["seconds"]
    work = f"{figures['equations']} equations at beam 4, with that Transformer"
    for name, peer in (("peer", "Hugging Face's `generate`"), ("ctranslate2", "CTranslate2")):
        yield _Comparison(work, f"{peer}; {figures['same_texts'][name]} texts equal", seconds["ours"], seconds[name])


def _disk(figures: Row) -> Iterator[_Comparison]:
    seconds = figures["seconds"]
    yield _Comparison("an epoch of DISK", "our Transformer", seconds["disk"], seconds["transformer"])


_PARTS = {"start": _start, "file": _file, "label": _label, "train": _train, "decode": _decode, "disk": _disk}
