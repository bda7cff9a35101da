"""Choosing the `fixed-text` floor: the training text that scores best on the validation split."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from model.algebra import parse
from model.systems.fixed_text import FixedText
from model.text.quantities import mask_numbers
from pipeline.common.tables import Row
from pipeline.training.bleu import Words, bleu, scoring_tokens

_SHORTLIST = 20

# An n-gram, and which occurrence of it in a text this is. Two texts share as many of these as BLEU finds matches.
_Occurrence = tuple[tuple[str, ...], int]


def best_fixed_text(problems: Sequence[Row]) -> tuple[FixedText, float]:
    """Return the floor, and its validation BLEU. An estimate ranks all the texts, and the best are scored exactly."""
    validation = [problem for problem in problems if problem["split"] == "validation"]
    references = [scoring_tokens(problem["text"]) for problem in validation]
    systems = [parse(problem["equations"]) for problem in validation]

    candidates: dict[tuple[str, ...], FixedText] = {}
    for problem in problems:
        if problem["split"] == "train":
            words = tuple(mask_numbers([token.lower() for token in problem["tokens"]]))
            candidates.setdefault(words, FixedText(words, instance=problem["id"]))
    estimator = _MaskedBleu(references)
    shortlist = sorted(candidates, key=estimator.score, reverse=True)[:_SHORTLIST]

    scored = []
    for words in shortlist:
        outputs = [scoring_tokens(candidates[words].text_for(system)) for system in systems]
        scored.append((candidates[words], bleu(outputs, references)))
    return max(scored, key=lambda pair: pair[1])


class _MaskedBleu:
    """The BLEU of giving one text for every reference, when all numbers count as the same word."""

    def __init__(self, references: Sequence[Words]) -> None:
        masked = [mask_numbers(words) for words in references]
        self.count = len(masked)
        self.mean_length = sum(len(words) for words in masked) / self.count
        self.references_with: Counter[_Occurrence] = Counter()
        for words in masked:
            self.references_with.update(_occurrences(list(zip(words, strict=True))))
            self.references_with.update(_occurrences(list(pairwise(words))))

    def score(self, words: Words) -> float:
        unigram_precision = self._precision(list(zip(words, strict=True)))
        bigram_precision = self._precision(list(pairwise(words)))
        brevity_penalty = math.exp(min(0, 1 - self.mean_length / len(words)))
        return brevity_penalty * (unigram_precision + math.sqrt(unigram_precision * bigram_precision)) / 2

    def _precision(self, ngrams: Sequence[tuple[str, ...]]) -> float:
        matches = sum(self.references_with[occurrence] for occurrence in _occurrences(ngrams))
        return matches / max(self.count * len(ngrams), 1)


def _occurrences(ngrams: Sequence[tuple[str, ...]]) -> list[_Occurrence]:
    seen: Counter[tuple[str, ...]] = Counter()
    occurrences = []
    for ngram in ngrams:
        seen[ngram] += 1
        occurrences.append((ngram, seen[ngram]))
    return occurrences
