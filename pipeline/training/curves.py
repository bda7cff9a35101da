"""The two tables that `dvc plots` draws."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from model.common.atomic import write_text

CURVES = Path("data/curves.csv")
DOMAIN_USE = Path("data/domain_use.csv")
_PLOTTED = ["epoch", "generation", "matching", "orthogonality", "cluster", "prior", "validation_bleu"]


def write_curves(curves: Sequence[dict[str, float]], domain_shares: Sequence[float] = ()) -> None:
    """Write both tables. A loss that a system lacks is zero, since the plots name their columns."""
    table = pd.DataFrame(curves)
    other_columns = [column for column in table.columns if column not in _PLOTTED]
    table = table.reindex(columns=_PLOTTED + other_columns).fillna(0.0)
    write_text(CURVES, table.round(4).to_csv(index=False))

    shares = pd.DataFrame(list(enumerate(domain_shares or [1.0])), columns=["domain", "share"])
    write_text(DOMAIN_USE, shares.round(4).to_csv(index=False))
