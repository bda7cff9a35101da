"""Stage `filter`: keep the usable pairs, and say why each other record was left out."""

from collections import Counter

from model.common.console import say
from model.common.errors import UserError
from pipeline.common.stage import read_params, run, say_counts
from pipeline.common.tables import PAIRS, RAW, REJECTED
from pipeline.corpora.cleaning import clean
from pipeline.corpora.settings import FilterSettings


def main() -> None:
    settings = read_params("filter", FilterSettings)
    if settings.min_tokens > settings.max_tokens:
        raise UserError("filter.min_tokens is greater than filter.max_tokens")
    pairs, rejected = clean(RAW.read(), settings)
    REJECTED.write(rejected)
    for row in rejected:
        if row["source"] == "file":
            say(f"{row['id'].replace('.', ' ')} is left out: {row['detail'] or row['reason']}")
    if rejected:
        say_counts(f"left out, and listed in {REJECTED.path}", Counter(row["reason"] for row in rejected))
    if not pairs:
        raise UserError(f"no usable pair is left; see the reasons in {REJECTED.path}")
    PAIRS.write(pairs)
    say(f"{len(pairs):,} pairs kept")


if __name__ == "__main__":
    run(main)
