"""The vectors that one encoder gave for texts, kept on disk so that no run embeds a text again."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model.common.errors import UserError

FORMAT_VERSION = 1
MOST_BYTES = 4 * 2**30  # a file of this size takes no more texts; that is about 40,000 problems for DistilBERT
_PAGE_BYTES = 16_384  # a text's vectors fill many pages, and larger ones are faster
_SECONDS_TO_WAIT = 60  # for another process that is writing

TokenIds = tuple[int, ...]


class VectorStore:
    """An SQLite file with a row for each text: its token ids, and their vectors as float32."""

    def __init__(self, folder: Path, encoder_hash: str) -> None:
        self.path = folder / f"{encoder_hash}.v{FORMAT_VERSION}.sqlite"
        with self._opened() as database:
            database.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            database.execute("CREATE TABLE IF NOT EXISTS texts (token_ids TEXT PRIMARY KEY, vectors BLOB)")

    def find(self, texts: Sequence[TokenIds]) -> dict[TokenIds, Tensor]:
        """Return the vectors, (T, d), of those texts that are stored."""
        vectors = {}
        with self._opened() as database:
            for ids in texts:
                row = database.execute("SELECT vectors FROM texts WHERE token_ids = ?", [str(ids)]).fetchone()
                if row:
                    vectors[ids] = torch.tensor(np.frombuffer(row[0], dtype="<f4")).view(len(ids), -1)
        return vectors

    def add(self, vectors: Mapping[TokenIds, Tensor]) -> None:
        if self.path.stat().st_size >= MOST_BYTES:
            return
        rows = []
        for ids, its_vectors in vectors.items():
            rows.append((str(ids), its_vectors.cpu().numpy().astype("<f4").tobytes()))
        with self._opened() as database:
            database.executemany("INSERT OR IGNORE INTO texts VALUES (?, ?)", rows)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """Give a connection, whose changes are committed together at the end."""
        try:
            with closing(sqlite3.connect(self.path, timeout=_SECONDS_TO_WAIT)) as database, database:
                yield database
        except sqlite3.Error as error:
            raise UserError(f"{self.path}: {error}. It is only a cache, so you can delete it.") from None
