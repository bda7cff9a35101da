import pytest
import torch
from bert_score import BERTScorer

from model.common.errors import UserError
from pipeline.corpora.labelling import best_matches, sample_pool
from pipeline.corpora.settings import LabelSettings
from pipeline.corpora.starter import read_starter
from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of
from tests.support.imports import ROOT

MODEL = LabelSettings().model
POOL_SIZE = 7


@pytest.fixture(scope="module")
def texts():
    """The first of them are the pool."""
    return [record.text for record in read_starter(20, 0, ROOT / "data/starter")]


@pytest.fixture(scope="module")
def scorer():
    return PoolScorer(name=MODEL, layer=layer_of(MODEL, layer=None, param=""), device=torch.device("cpu"))


@pytest.fixture(scope="module")
def library_scores(texts):
    """The F1 of every text against every member of the pool, (texts, pool)."""
    members = []
    references = []
    for text in texts:
        members += texts[:POOL_SIZE]
        references += [text] * POOL_SIZE
    _, _, f1 = BERTScorer(MODEL).score(members, references)
    return f1.view(len(texts), POOL_SIZE)


@pytest.mark.slow
def test_pool_scores_equal_the_librarys(texts, scorer, library_scores):
    scores = torch.full_like(library_scores, torch.nan)
    for places, batch_scores in scorer.scores(texts, pool=texts[:POOL_SIZE]):
        scores[places] = batch_scores
    torch.testing.assert_close(scores, library_scores, atol=1e-4, rtol=0)


@pytest.mark.slow
def test_a_label_is_the_librarys_best_match_that_is_not_a_twin(texts, scorer, library_scores):
    problems = [{"id": index, "text": text, "group": index // 2} for index, text in enumerate(texts)]
    groups = torch.arange(len(texts)) // 2
    are_twins = groups[:, None] == groups[:POOL_SIZE]
    expected = library_scores.masked_fill(are_twins, -1).argmax(dim=1).tolist()

    labels = best_matches(problems, pool=problems[:POOL_SIZE], scorer=scorer)
    assert [label["match"] for label in labels] == expected


def ten_problems_in_each_split():
    problems = []
    for group, split in enumerate(["train", "test"] * 10):
        problems.append({"split": split, "group": group})
    return problems


def test_the_pool_is_training_data():
    pool = sample_pool(ten_problems_in_each_split(), LabelSettings(pool_size=10))
    assert {member["split"] for member in pool} == {"train"}


def test_a_corpus_smaller_than_the_pool_is_told_what_to_change():
    with pytest.raises(UserError, match=r"Set label\.pool_size to 10 or less"):
        sample_pool(ten_problems_in_each_split(), LabelSettings())
