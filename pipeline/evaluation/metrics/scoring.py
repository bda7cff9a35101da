"""The paper's seven metrics, from 0 to 100. Each item's statistics are kept too, for significance tests."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from importlib.metadata import version
from statistics import fmean
from types import SimpleNamespace
from typing import NamedTuple

from rouge_score.rouge_scorer import RougeScorer

from model.text.quantities import find_quantities
from pipeline.common.tables import Row
from pipeline.evaluation.metrics.meteor import meteor
from pipeline.evaluation.settings import EvaluateSettings
from pipeline.training.bleu import Words, bleu, bleu4, ngram_matches, scoring_tokens

_ROUGE = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=str.split))  # texts come already tokenised
_LIBRARIES = ("sacrebleu", "rouge-score", "nltk", "bert-score")


class Scores(NamedTuple):
    figures: Row  # of the whole corpus
    items: list[Row]  # the statistics of each output


def score(outputs: Sequence[str], references: Sequence[str], settings: EvaluateSettings) -> Scores:
    """Score each output against the reference in the same position."""
    output_words = [scoring_tokens(text) for text in outputs]
    reference_words = [scoring_tokens(text) for text in references]
    bertscores = _bertscores(output_words, references=reference_words, settings=settings)
    unigram_shares = distinct_shares(output_words, order=1)
    bigram_shares = distinct_shares(output_words, order=2)

    items = []
    for index, (output, reference) in enumerate(zip(output_words, reference_words, strict=True)):
        item = item_scores(output, reference)
        item["bertscore"] = bertscores[index]
        item["distinct_unigrams"] = unigram_shares[index]
        item["distinct_bigrams"] = bigram_shares[index]
        items.append(item)

    metrics = {
        "bleu": bleu(output_words, reference_words),
        "bleu4": bleu4(output_words, reference_words),
        "rouge_l": _mean(items, "rouge_l"),
        "meteor": _mean(items, "meteor"),
        "dist1": distinct(output_words, order=1),
        "dist2": distinct(output_words, order=2),
        "number_recall": _number_recall(items),
        "length_ratio": 100 * _mean(items, "output_length") / _mean(items, "reference_length"),
    }
    if settings.bertscore_model is not None:
        metrics["bertscore"] = _mean(items, "bertscore")
    figures: Row = {"n": len(items)}
    for name, value in metrics.items():
        figures[name] = round(value, 2)
    return Scores(figures=figures, items=items)


def signature(settings: EvaluateSettings) -> str:
    """Describe how texts are scored. Figures can be compared only when their signatures agree."""
    fields = ["tok:disk-mwp", "case:lower"]
    if settings.bertscore_model is not None:
        layer = _bertscore_layer(settings.bertscore_model, settings)
        fields.append(f"bertscore:{settings.bertscore_model}_L{layer}")
    for library in _LIBRARIES:
        fields.append(f"{library}:{version(library)}")
    return "|".join(fields)


def item_scores(output: Words, reference: Words) -> Row:
    """Return the statistics that need nothing but one output and its reference."""
    unigrams, bigrams, trigrams, fourgrams = ngram_matches(output, reference)
    rouge_l = _ROUGE.score(target=" ".join(reference), prediction=" ".join(output))["rougeL"]
    reference_numbers = _numbers(reference)
    return {
        "output_length": len(output),
        "reference_length": len(reference),
        "unigram_matches": unigrams,
        "bigram_matches": bigrams,
        "trigram_matches": trigrams,
        "fourgram_matches": fourgrams,
        "rouge_l": 100 * rouge_l.fmeasure,
        "meteor": 100 * meteor(output, reference),
        "reference_numbers": len(reference_numbers),
        "recalled_numbers": len(reference_numbers & _numbers(output)),
    }


def distinct(texts: Sequence[Words], order: int) -> float:
    """Return Dist-n: the number of different n-grams in all the texts, as a percentage of all their n-grams."""
    counts = _ngram_counts(texts, order)
    return 100 * len(counts) / max(counts.total(), 1)


def distinct_shares(texts: Sequence[Words], order: int) -> list[float]:
    """Return each text's share of the different n-grams.

    An n-gram is shared equally among its occurrences, so the shares add up to the number of different n-grams.
    """
    counts = _ngram_counts(texts, order)
    shares = []
    for words in texts:
        shares.append(sum(1 / counts[ngram] for ngram in _ngrams(words, order)))
    return shares


def _bertscores(
    outputs: Sequence[Words], references: Sequence[Words], settings: EvaluateSettings
) -> Sequence[float | None]:
    if settings.bertscore_model is None:
        return [None] * len(outputs)
    from pipeline.evaluation.metrics.paired import bertscores  # it takes seconds to import

    similarities = bertscores(
        outputs=[" ".join(words) for words in outputs],
        references=[" ".join(words) for words in references],
        model=settings.bertscore_model,
        layer=_bertscore_layer(settings.bertscore_model, settings),
    )
    return [100 * similarity for similarity in similarities]


def _bertscore_layer(model: str, settings: EvaluateSettings) -> int:
    from pipeline.evaluation.metrics.bertscore import layer_of  # it takes seconds to import

    return layer_of(model, layer=settings.bertscore_layer, param="evaluate.bertscore_layer")


def _mean(items: Sequence[Row], statistic: str) -> float:
    return fmean(item[statistic] for item in items)


def _number_recall(items: Sequence[Row]) -> float:
    recalled = 0
    in_references = 0
    for item in items:
        recalled += item["recalled_numbers"]
        in_references += item["reference_numbers"]
    return 100 * recalled / max(in_references, 1)


def _ngram_counts(texts: Sequence[Words], order: int) -> Counter[tuple[str, ...]]:
    counts: Counter[tuple[str, ...]] = Counter()
    for words in texts:
        counts.update(_ngrams(words, order))
    return counts


def _ngrams(words: Words, order: int) -> list[tuple[str, ...]]:
    starts = range(len(words) - order + 1)
    return [tuple(words[start : start + order]) for start in starts]


def _numbers(words: Words) -> set[Fraction]:
    return {quantity.value for quantity in find_quantities(words)}
