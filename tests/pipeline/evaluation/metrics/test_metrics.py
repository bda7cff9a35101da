import pytest
import torch
from bert_score import BERTScorer
from nltk.translate.bleu_score import corpus_bleu

from model.common.errors import UserError
from pipeline.corpora.labelling import best_matches, sample_pool
from pipeline.corpora.settings import LabelSettings
from pipeline.corpora.starter import read_starter
from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of
from pipeline.evaluation.metrics.meteor import meteor
from pipeline.evaluation.metrics.scoring import distinct, item_scores, score
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.training.bleu import bleu, scoring_tokens
from tests.support.imports import ROOT

TEXTS = [record.text for record in read_starter(20, 0, ROOT / "data/starter")]


def test_pool_scores_and_labels_equal_the_librarys():
    name, pool = LabelSettings.model, TEXTS[:7]
    expected = BERTScorer(name).score(pool * len(TEXTS), [text for text in TEXTS for _ in pool])[2].view(len(TEXTS), -1)
    scorer, embedded = PoolScorer(name, layer_of(name, None, ""), torch.device("cpu")), []
    scorer.model.register_forward_hook(lambda _, inputs, __: embedded.append(len(inputs[0])))
    found = torch.full_like(expected, torch.nan)
    for places, scores in scorer.scores(TEXTS, pool):
        found[places] = scores
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    assert sum(embedded) == len(TEXTS)

    problems = [{"id": index, "text": text, "group": index // 2} for index, text in enumerate(TEXTS)]
    twins = torch.arange(len(TEXTS))[:, None] // 2 == torch.arange(len(pool)) // 2
    labels = [label["match"] for label in best_matches(problems, problems[:7], scorer)]
    assert labels == expected.masked_fill(twins, -1).argmax(1).tolist()


def test_paired_scores_equal_the_librarys_also_from_the_cache():
    expected = (100 * BERTScorer(EvaluateSettings.bertscore_model).score(TEXTS[:4], TEXTS[4:8])[2]).tolist()
    for _ in range(2):
        _, items = score(TEXTS[:4], TEXTS[4:8], EvaluateSettings())
        assert [item["bertscore"] for item in items] == pytest.approx(expected, abs=0.01)


def test_the_pool_is_training_data_and_a_small_corpus_is_told_what_to_change():
    problems = [{"split": ["train", "test"][index % 2], "group": index} for index in range(20)]
    assert {row["split"] for row in sample_pool(problems, LabelSettings(pool_size=10))} == {"train"}
    with pytest.raises(UserError, match=r"Set label\.pool_size to 10 or less"):
        sample_pool(problems, LabelSettings())


def test_bleu_equals_nltks_with_the_brevity_penalty():
    references = [scoring_tokens(text) for text in TEXTS]
    outputs = [words[:8] + other[-6:] for words, other in zip(references, references[::-1], strict=True)]
    orders = corpus_bleu([[words] for words in references], outputs, weights=[(1,), (0.5, 0.5)])
    assert bleu(outputs, references) == pytest.approx(50 * sum(orders))


def test_item_scores_by_hand():
    item = item_scores(
        scoring_tokens("Sam has five pens and $2.50."), scoring_tokens("Sam has 5 pens, 7 cups and $2.5.")
    )
    assert (item["recalled_numbers"], item["reference_numbers"]) == (2, 3)
    assert (item["unigram_matches"], item["bigram_matches"]) == (6, 2)
    assert item["rouge_l"] == pytest.approx(100 * 2 * 6 / (8 + 11))
    assert (distinct([["a", "b", "a"], ["a", "b"]], 1), distinct([["a", "b", "a", "b"], ["c", "d"]], 2)) == (40, 75)


def test_meteor_knows_wordnets_synonyms():
    assert meteor(["a", "big", "car"], ["a", "big", "auto"]) == pytest.approx(1 - 0.5 / 27)


def test_a_perfect_output_and_an_empty_one():
    perfect, _ = score(TEXTS[:2], TEXTS[:2], EvaluateSettings())
    assert [perfect[name] for name in ("bleu", "rouge_l", "bertscore", "number_recall")] == [100] * 4
    empty, _ = score([""], TEXTS[:1], EvaluateSettings())
    assert [empty[name] for name in ("bleu", "rouge_l", "meteor", "bertscore", "dist1")] == [0] * 5
