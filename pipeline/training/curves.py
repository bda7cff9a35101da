"""The two tables that `dvc plots` draws."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from model.common.atomic import write_text

CURVES, DOMAIN_USE = Path("data/curves.csv"), Path("data/domain_use.csv")
_PLOTTED = ("epoch", "generation", "matching", "orthogonality", "cluster", "prior", "validation_bleu")


def write_curves(curves: Sequence[dict[str, float]], domain_shares: Sequence[float] = ()) -> None:
    """A loss that a system lacks is zero, since the plots name their columns."""
    table = pd.DataFrame(curves)
    table = table.reindex(columns=[*dict.fromkeys([*_PLOTTED, *table.columns])]).fillna(0.0)
    write_text(CURVES, table.round(4).to_csv(index=False))
    shares = pd.DataFrame([*enumerate(domain_shares or [1.0])], columns=["domain", "share"])
    write_text(DOMAIN_USE, shares.round(4).to_csv(index=False))
