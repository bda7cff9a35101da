import pytest
import torch

from pipeline.evaluation.metrics.diagnostics import chance, diagnose, ranking
from tests.support import toy


def test_a_tie_counts_against_the_label():
    first = [9, 1, 2, 3, 4, 5]
    last = [0, 1, 2, 3, 4, 5]
    tied_for_first = [7, 7, 0, 0, 0, 0]
    figures = ranking(torch.tensor([first, last, tied_for_first]), labels=torch.tensor([0, 0, 0]))
    assert figures == {"top1": 33.33, "top5": 66.67, "mrr": 55.56}


def test_chance_gives_every_rank_equally_often():
    assert chance(10) == {"top1": 10, "top5": 50, "mrr": 29.29}


@pytest.fixture(scope="module")
def figures():
    """The diagnostics of a DISK that puts texts on figs in domain 1, texts on vans in 2, and the others in 0."""
    disk = toy.writer(toy.corpus()).disk_internals()
    marker_pieces = torch.tensor([disk.codec.text_vocabulary.index(word) for word in ("?", "figs", "vans")])

    def summarize_by_marker(text):
        is_marker = (text.rows[:, None] == disk.network.generator.pieces(marker_pieces)).all(dim=2)
        domain_logits = text.layout.total(is_marker) * torch.tensor([0.5, 1, 1])
        return domain_logits, None

    disk.network.summarizer.forward = summarize_by_marker
    problems = toy.problems()
    return diagnose(disk, training=problems[:108], held_out=problems[108:], chosen_domains=[0] * 9 + [2] * 3)


def test_domains_have_their_shares_of_the_texts_and_of_the_outputs(figures):
    assert [domain["training_share"] for domain in figures["domains"]] == [50, 25, 25]
    assert [domain["output_share"] for domain in figures["domains"]] == [75, 0, 25]


def test_domains_are_described_by_their_own_texts_words(figures):
    assert "figs" in figures["domains"][1]["words"]
    assert "crates" in figures["domains"][2]["words"]


def test_the_matchers_chance_follows_the_pools_size(figures):
    assert figures["matcher"]["chance"]["top1"] == pytest.approx(100 / 8)
