"""Files of JSON Lines, the format of the outputs, the labels and the checker's cases."""

import json
from collections.abc import Iterable
from pathlib import Path

from model.common.atomic import write_text
from model.common.errors import UserError
from pipeline.common.tables import Row


def write_lines(path: Path, records: Iterable[Row]) -> None:
    write_text(path, "".join(json.dumps(record) + "\n" for record in records))


def read_lines(path: Path) -> list[Row]:
    try:
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    except ValueError as error:
        raise UserError(f"{path} is not JSON Lines: {error}") from None
