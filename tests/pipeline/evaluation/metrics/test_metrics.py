import pytest
from bert_score import BERTScorer
from nltk.translate.bleu_score import corpus_bleu

from pipeline.corpora.starter import read_starter
from pipeline.evaluation.metrics.meteor import meteor
from pipeline.evaluation.metrics.scoring import distinct, item_scores, score
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.training.bleu import bleu, scoring_tokens
from tests.support.imports import ROOT

SETTINGS = EvaluateSettings()


@pytest.fixture(scope="module")
def texts():
    return [record.text for record in read_starter(20, 0, ROOT / "data/starter")]


def test_bleu_equals_nltks_with_the_brevity_penalty(texts):
    references = [scoring_tokens(text) for text in texts]
    outputs = []
    for reference, another in zip(references, reversed(references), strict=True):
        outputs.append(reference[:8] + another[-6:])
    bleu1, bleu2 = corpus_bleu([[words] for words in references], outputs, weights=[(1,), (0.5, 0.5)])
    assert bleu(outputs, references) == pytest.approx(100 * (bleu1 + bleu2) / 2)


def test_distinct_counts_ngrams_across_texts():
    assert distinct([["a", "b", "a"], ["a", "b"]], order=1) == 40
    assert distinct([["a", "b", "a", "b"], ["c", "d"]], order=2) == 75


@pytest.mark.slow
def test_item_scores_equal_those_worked_out_on_paper():
    output = scoring_tokens("Sam has five pens and $2.50.")
    reference = scoring_tokens("Sam has 5 pens, 7 cups and $2.5.")
    item = item_scores(output, reference)
    assert item["recalled_numbers"] == 2
    assert item["reference_numbers"] == 3
    assert item["unigram_matches"] == 6
    assert item["bigram_matches"] == 2
    assert item["rouge_l"] == pytest.approx(100 * 2 * 6 / (8 + 11))


@pytest.mark.slow
def test_meteor_knows_wordnets_synonyms():
    one_chunk_penalty = 0.5 / 3**3
    assert meteor(["a", "big", "car"], ["a", "big", "auto"]) == pytest.approx(1 - one_chunk_penalty)


@pytest.mark.slow
def test_bertscore_equals_the_librarys_also_from_the_cache(texts):
    outputs = texts[:4]
    references = texts[4:8]
    _, _, f1 = BERTScorer(SETTINGS.bertscore_model).score(outputs, references)
    expected = pytest.approx((100 * f1).tolist(), abs=0.01)

    fresh = score(outputs, references, settings=SETTINGS)
    assert [item["bertscore"] for item in fresh.items] == expected
    cached = score(outputs, references, settings=SETTINGS)
    assert [item["bertscore"] for item in cached.items] == expected


@pytest.mark.slow
def test_a_perfect_output_scores_100(texts):
    figures = score(outputs=texts[:2], references=texts[:2], settings=SETTINGS).figures
    for metric in ("bleu", "rouge_l", "bertscore", "number_recall"):
        assert figures[metric] == 100, metric


@pytest.mark.slow
def test_an_empty_output_scores_0(texts):
    figures = score(outputs=[""], references=texts[:1], settings=SETTINGS).figures
    for metric in ("bleu", "rouge_l", "meteor", "bertscore", "dist1"):
        assert figures[metric] == 0, metric
