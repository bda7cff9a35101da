import pytest

from model.common.errors import UserError
from pipeline.corpora.starter import read_starter
from tests.support.imports import ROOT


def starter_texts(seed):
    return [record.text for record in read_starter(size=150, seed=seed, folder=ROOT / "data/starter")]


@pytest.mark.slow
def test_the_starter_depends_on_its_seed_alone():
    texts = starter_texts(seed=0)
    assert len(set(texts)) == 150
    assert starter_texts(seed=0) == texts
    assert starter_texts(seed=1) != texts


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("require: [x > 9]", "no numbers met"),
        ("units: {x: '{who.name}'}", "'who' is not defined"),
        ("wohle: [x]", "not a list of story frames"),
    ],
)
def test_a_faulty_frame_is_named(tmp_path, fault, message):
    frame = "id: a, text: 'Is it {n}?', equations: 'x = {n}', numbers: {x: 1..5, n: x}, unknowns: {x: it}, asks: [x]"
    (tmp_path / "a.yaml").write_text(f"- {{{frame}, {fault}}}")
    with pytest.raises(UserError, match=message):
        list(read_starter(size=600, seed=0, folder=tmp_path))
