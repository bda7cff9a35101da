import json

import pandas as pd
import pytest

from model.common.errors import UserError
from pipeline.evaluation.scoring.output_file import read_output_file

OUTPUTS = {"a.1": 'Zoë has 1,250 "figs"; how many?', "a.2": "", "a.3": "NA"}
TABLE = pd.DataFrame({"ID": list(OUTPUTS), "text": "The reference.", "Output": list(OUTPUTS.values())})
WRITERS = {
    "lines.jsonl": lambda path: TABLE.to_json(path, orient="records", lines=True),
    "records.json": lambda path: TABLE.to_json(path, orient="records", indent=2),
    "by_id.json": lambda path: path.write_text(json.dumps(OUTPUTS)),
    "wrapped.json": lambda path: path.write_text(json.dumps({"system": "mine", "rows": TABLE.to_dict("records")})),
    "commas.csv": lambda path: TABLE.to_csv(path),
    "semicolons.csv": lambda path: TABLE.to_csv(path, index=False, sep=";", encoding="utf-8-sig"),
    "tabs.txt": lambda path: TABLE.to_csv(path, index=False, sep="\t", encoding="utf-16"),
    "book.xlsx": lambda path: TABLE.to_excel(path, index=False, startrow=2),
    "table.parquet": lambda path: TABLE.to_parquet(path),
    "plain.txt": lambda path: path.write_bytes("\r\n".join([*OUTPUTS.values(), "", ""]).encode()),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_outputs(name, tmp_path):
    WRITERS[name](tmp_path / name)
    assert read_output_file(tmp_path / name, ids=list(OUTPUTS), notify=print) == OUTPUTS


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("o.csv", "", "it is empty"),
        ("o.csv", "a.1,One\na.2,Two\na.3,Three\n", "no header row"),
        ("o.txt", "a.1\tOne\na.2\tTwo\na.3\tThree\n", "line 1 starts with an id"),
        ("o.txt", "One\nTwo\n", "2 lines, and the split has 3"),
        ("o.csv", "id,output\na.1,One, two\n", "row 2 has 3 cell"),
        ("o.csv", "id,output,\na.1,One, two\n", "row 2 has a cell under no header"),
        ("o.csv", 'id,output\na.1,"One\n', "unmatched on line 2"),
        ("o.csv", "id,output\na.1,One\na.1,Two\n", "row 2 and row 3 are both for 'a.1'"),
        ("o.csv", "id,output\n,One\n", "row 2 has no id"),
        ("o.csv", "id,output,prediction\n", "both 'output' and 'prediction'"),
        ("o.jsonl", '{"id": "a.1", "reference": "One"}\n' * 2, "line 1 needs the keys"),
        ("o.jsonl", '{"id": "a.1", "output": "One"}\n{"id": "a.2", "out', "line 2 is not valid JSON"),
        ("o.jsonl", '{"id": "a.1", "output": null}', "has no output"),
        ("o.jsonl", '{"id": "a.1", "output": ["One", "Two"]}', "must be one text"),
        ("o.jsonl", json.dumps({"id": "a.1", "output": "x" * 5001}), "the limit is"),
        ("o.csv", "id,output\na.1,\x1b[32mOne\n", "control character"),
        ("o.json", '{"a.1": "One", "a.1": "Two"}', "twice"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_file_is_refused_with_its_cause(name, content, complaint, tmp_path):
    (tmp_path / name).write_text(content)
    with pytest.raises(UserError, match=f"{name}: .*{complaint}"):
        read_output_file(tmp_path / name, ids=list(OUTPUTS), notify=print)
