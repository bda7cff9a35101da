import pytest
import torch

from pipeline.evaluate import wording
from pipeline.evaluation.metrics.diagnostics import chance, diagnose, ranking
from tests.support import toy


def test_ranks_by_hand():
    scores = torch.tensor([[9, 1, 2, 3, 4, 5], [0, 1, 2, 3, 4, 5], [7, 7, 0, 0, 0, 0]])
    assert ranking(scores, torch.tensor([0, 0, 0])) == {"top1": 33.33, "top5": 66.67, "mrr": 55.56}
    assert chance(10) == {"top1": 10, "top5": 50, "mrr": 29.29}


def test_domains_are_described_by_their_own_texts_words():
    rows, writer = toy.problems(), toy.writer(toy.corpus())
    marks = torch.tensor([writer.codec.text_vocabulary.index(word) for word in ("?", "figs", "vans")])

    def by_word(text):
        counts = text.layout.total((text.rows[:, None] == writer.network.generator.pieces(marks)).all(2))
        return counts * torch.tensor([0.5, 1, 1]), None

    writer.network.summarizer.forward = by_word
    found = diagnose(writer, rows[:108], rows[108:], [0] * 9 + [2] * 3)
    assert [(it["training_share"], it["output_share"]) for it in found["domains"]] == [(50, 75), (25, 0), (25, 25)]
    assert "figs" in found["domains"][1]["words"] and "crates" in found["domains"][2]["words"]
    assert found["matcher"]["chance"]["top1"] == pytest.approx(100 / 8)


def test_a_copy_may_change_its_numbers_but_not_its_words():
    assert wording("Ana has five figs.") == wording("ana has 1,200 figs") != wording("Ben has five figs.")
