"""The paper's seven metrics, from 0 to 100. Per-item statistics are kept apart from their sums."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from importlib.metadata import version
from statistics import fmean
from types import SimpleNamespace

from rouge_score.rouge_scorer import RougeScorer

from model.text.quantities import find_quantities
from pipeline.common.tables import Row
from pipeline.evaluation.metrics.bertscore import layer_of
from pipeline.evaluation.metrics.meteor import meteor
from pipeline.evaluation.metrics.paired import bertscores
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.training.bleu import Words, bleu, bleu4, ngram_matches, scoring_tokens

_ROUGE = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=str.split))


def signature(settings: EvaluateSettings) -> str:
    libraries = (f"{name}:{version(name)}" for name in ("sacrebleu", "rouge-score", "nltk", "bert-score"))
    return "|".join(
        ["tok:disk-mwp|case:lower", f"bertscore:{settings.bertscore_model}_L{_layer(settings)}", *libraries]
    )


def _layer(settings: EvaluateSettings) -> int:
    return layer_of(settings.bertscore_model, settings.bertscore_layer, "evaluate.bertscore_layer")


def score(outputs: Sequence[str], references: Sequence[str], settings: EvaluateSettings) -> tuple[Row, list[Row]]:
    """The corpus figures, and each item's statistics."""
    written, wanted = [*map(scoring_tokens, outputs)], [*map(scoring_tokens, references)]
    items = [item_scores(output, reference) for output, reference in zip(written, wanted, strict=True)]
    texts = [*map(" ".join, written)], [*map(" ".join, wanted)]
    similarities = bertscores(*texts, settings.bertscore_model, _layer(settings))
    shares = distinct_shares(written, 1), distinct_shares(written, 2)
    for item, value, unigrams, bigrams in zip(items, similarities, *shares, strict=True):
        item |= {"bertscore": 100 * value, "distinct_unigrams": unigrams, "distinct_bigrams": bigrams}
    numbers = sum(item["reference_numbers"] for item in items)
    figures = {
        "bleu": bleu(written, wanted),
        "bleu4": bleu4(written, wanted),
        **{name: fmean(item[name] for item in items) for name in ("rouge_l", "meteor", "bertscore")},
        "dist1": distinct(written, 1),
        "dist2": distinct(written, 2),
        "number_recall": 100 * sum(item["recalled_numbers"] for item in items) / max(numbers, 1),
    }
    return {"n": len(items), **{name: round(value, 2) for name, value in figures.items()}}, items


def item_scores(output: Words, reference: Words) -> Row:
    unigrams, bigrams, trigrams, fourgrams = ngram_matches(output, reference)
    return {
        "output_length": len(output),
        "reference_length": len(reference),
        "unigram_matches": unigrams,
        "bigram_matches": bigrams,
        "trigram_matches": trigrams,
        "fourgram_matches": fourgrams,
        "rouge_l": 100 * _ROUGE.score(" ".join(reference), " ".join(output))["rougeL"].fmeasure,
        "meteor": 100 * meteor(output, reference),
        "reference_numbers": len(_numbers(reference)),
        "recalled_numbers": len(_numbers(reference) & _numbers(output)),
    }


def distinct(texts: Sequence[Words], order: int) -> float:
    ngrams = [ngram for words in texts for ngram in _ngrams(words, order)]
    return 100 * len(set(ngrams)) / max(len(ngrams), 1)


def distinct_shares(texts: Sequence[Words], order: int) -> list[float]:
    """Each distinct n-gram is shared equally among its occurrences, so the texts' shares add up to their number."""
    counts = Counter(ngram for words in texts for ngram in _ngrams(words, order))
    return [sum(1 / counts[ngram] for ngram in _ngrams(words, order)) for words in texts]


def _ngrams(words: Words, order: int) -> list[tuple[str, ...]]:
    return [tuple(words[at : at + order]) for at in range(len(words) - order + 1)]


def _numbers(words: Words) -> set[Fraction]:
    return {quantity.value for quantity in find_quantities(words)}
