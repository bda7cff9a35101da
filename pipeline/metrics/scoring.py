"""The paper's seven metrics, from 0 to 100. Per-item statistics are kept apart from their sums."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from importlib.metadata import version
from statistics import fmean
from types import SimpleNamespace

import transformers
from bert_score import BERTScorer
from rouge_score.rouge_scorer import RougeScorer

from model.errors import UserError
from model.settings import bounded
from model.text.quantities import find_quantities
from pipeline.metrics.bertscore import layer_of
from pipeline.metrics.bleu import Words, bleu, ngram_matches, scoring_tokens
from pipeline.metrics.meteor import meteor
from pipeline.tables import Row

_ROUGE = RougeScorer(["rougeL"], tokenizer=SimpleNamespace(tokenize=str.split))


@dataclass(frozen=True)
class EvaluateSettings:
    bertscore_model: str = "distilbert-base-uncased"
    bertscore_layer: int | None = bounded(None, 1)

    @property
    def layer(self) -> int:
        return layer_of(self.bertscore_model, self.bertscore_layer, "evaluate.bertscore_layer")

    def signature(self) -> str:
        libraries = (f"{name}:{version(name)}" for name in ("sacrebleu", "rouge-score", "nltk", "bert-score"))
        return "|".join(["tok:disk-mwp|case:lower", f"bertscore:{self.bertscore_model}_L{self.layer}", *libraries])


def score(outputs: Sequence[str], references: Sequence[str], settings: EvaluateSettings) -> tuple[Row, list[Row]]:
    """The corpus figures, and each item's statistics."""
    written, wanted = [*map(scoring_tokens, outputs)], [*map(scoring_tokens, references)]
    items = [item_scores(output, reference) for output, reference in zip(written, wanted, strict=True)]
    for item, value in zip(items, _bertscores(written, wanted, settings), strict=True):
        item["bertscore"] = 100 * value
    numbers = sum(item["reference_numbers"] for item in items)
    figures = {
        "bleu": bleu(written, wanted),
        **{name: fmean(item[name] for item in items) for name in ("rouge_l", "meteor", "bertscore")},
        "dist1": distinct(written, 1),
        "dist2": distinct(written, 2),
        "number_recall": 100 * sum(item["recalled_numbers"] for item in items) / max(numbers, 1),
    }
    return {"n": len(items), **{name: round(value, 2) for name, value in figures.items()}}, items


def item_scores(output: Words, reference: Words) -> Row:
    unigrams, bigrams = ngram_matches(output, reference)
    return {
        "output_length": len(output),
        "reference_length": len(reference),
        "unigram_matches": unigrams,
        "bigram_matches": bigrams,
        "rouge_l": 100 * _ROUGE.score(" ".join(reference), " ".join(output))["rougeL"].fmeasure,
        "meteor": 100 * meteor(output, reference),
        "reference_numbers": len(_numbers(reference)),
        "recalled_numbers": len(_numbers(reference) & _numbers(output)),
    }


def distinct(texts: Sequence[Words], order: int) -> float:
    ngrams = [tuple(words[at : at + order]) for words in texts for at in range(len(words) - order + 1)]
    return 100 * len(set(ngrams)) / max(len(ngrams), 1)


def _numbers(words: Words) -> set[Fraction]:
    return {quantity.value for quantity in find_quantities(words)}


def _bertscores(outputs: Sequence[Words], references: Sequence[Words], settings: EvaluateSettings) -> list[float]:
    transformers.logging.set_verbosity_error()
    try:
        scorer = BERTScorer(model_type=settings.bertscore_model, num_layers=settings.layer)
    except (OSError, ValueError, AssertionError) as error:
        raise UserError(f"could not load {settings.bertscore_model}: {str(error).splitlines()[0]}") from None
    # Unbatched, because the library's batches depend on string hashing and so its last digits would not repeat.
    texts, wanted = [*map(" ".join, outputs)], [*map(" ".join, references)]
    return [float(value) for value in scorer.score(texts, wanted, batch_size=1)[2]]
