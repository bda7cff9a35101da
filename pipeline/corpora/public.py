"""The public corpora beside Dolphin18K: Dolphin1878, DRAW, ALG514 and MAWPS."""

import json
import re
from collections.abc import Iterator

from pipeline.corpora.downloads import read_pinned
from pipeline.corpora.records import Record

_PRETOKENISED = {"draw": "draw/draw.json", "alg514": "alg514/kushman.json", "mawps": "mawps/AllWithEquations.json"}


def read_others() -> Iterator[Record]:
    for part in ("dev", "test"):
        for row in json.loads(read_pinned(f"dolphin1878/number_word_std.{part}.json")):
            equations = "\n".join(row["equations"])
            yield Record(f"dolphin1878.{row['index']}", "dolphin1878", equations, row["text"], "release", row["ans"])
    for source, name in _PRETOKENISED.items():
        for row in json.loads(read_pinned(name)):
            answer = "; ".join(map(str, row["lSolutions"]))
            text = rejoin(row["sQuestion"])
            yield Record(f"{source}.{row['iIndex']}", source, "; ".join(row["lEquations"]), text, "release", answer)


def rejoin(text: str) -> str:
    """Undo a treebank tokeniser's spaces and escapes."""
    text = re.sub("(?i)-lrb-", "(", re.sub("(?i)-rrb-", ")", text)).replace("\\/", "/")
    return re.sub(r" +(?=[,?!;:%)]|\.(?![0-9])|'s\b|n't\b)|(?<=[$(]) +", "", text.strip())
