import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from model.common.errors import UserError
from pipeline.common.tables import POOL, TABLES
from tests.support.imports import ROOT


@pytest.fixture(autouse=True)
def empty_workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_column_is_documented(table):
    section = (ROOT / "docs/tables.md").read_text().split(f"## {table.name}\n")[1].split("\n## ")[0]
    assert [column for column in table.columns if f"`{column}`" not in section and column != "id"] == []


def test_a_missing_table_names_its_stage():
    with pytest.raises(UserError, match="dvc repro label"):
        POOL.read()


def test_a_cut_off_table_is_refused():
    POOL.write([{"id": "a"}])
    POOL.path.write_bytes(POOL.path.read_bytes()[:-5])
    with pytest.raises(UserError, match="damaged"):
        POOL.read()


def test_a_newer_table_is_refused():
    POOL.path.parent.mkdir()
    pq.write_table(pa.table({"id": ["a"]}, metadata={"disk_mwp.format_version": "99"}), POOL.path)
    with pytest.raises(UserError, match="newer"):
        POOL.read()
