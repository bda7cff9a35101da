"""The public corpora beside Dolphin18K: Dolphin1878, DRAW, ALG514 and MAWPS."""

import json
import re
from collections.abc import Iterator

from pipeline.common.downloads import read_pinned
from pipeline.corpora.records import Record

_PRETOKENISED_FILES = {
    "draw": "draw/draw.json",
    "alg514": "alg514/kushman.json",
    "mawps": "mawps/AllWithEquations.json",
}
_TOKENISER_SPACES = re.compile(
    r"""
    [ ]+ (?= [,?!;:%)] | \.(?![0-9]) | 's\b | n't\b )   # "red )", "sold ." and "Bo 's", but not "or .5"
    | (?<= [$(] ) [ ]+                                  # "$ 5" and "( red"
    """,
    re.VERBOSE,
)


def read_other_corpora() -> Iterator[Record]:
    """Yield every record of the four corpora."""
    yield from _read_dolphin1878()
    for source, file_name in _PRETOKENISED_FILES.items():
        yield from _read_pretokenised(source, file_name)


def rejoin(text: str) -> str:
    """Undo a treebank tokeniser's spaces and escapes."""
    text = re.sub("(?i)-rrb-", ")", text)
    text = re.sub("(?i)-lrb-", "(", text)
    text = text.replace("\\/", "/")
    return _TOKENISER_SPACES.sub("", text.strip())


def _read_dolphin1878() -> Iterator[Record]:
    for part in ("dev", "test"):
        for row in json.loads(read_pinned(f"dolphin1878/number_word_std.{part}.json")):
            yield Record(
                id=f"dolphin1878.{row['index']}",
                source="dolphin1878",
                equations="\n".join(row["equations"]),
                text=row["text"],
                text_origin="release",
                answer=row["ans"],
            )


def _read_pretokenised(source: str, file_name: str) -> Iterator[Record]:
    for row in json.loads(read_pinned(file_name)):
        yield Record(
            id=f"{source}.{row['iIndex']}",
            source=source,
            equations="; ".join(row["lEquations"]),
            text=rejoin(row["sQuestion"]),
            text_origin="release",
            answer="; ".join(str(value) for value in row["lSolutions"]),
        )
