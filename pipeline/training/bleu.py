"""The paper's BLEU: the mean of corpus-level BLEU-1 and BLEU-2."""

from collections.abc import Sequence

from sacrebleu import BLEU

from model.text.tokens import tokenize

Words = Sequence[str]


def scoring_tokens(text: str) -> list[str]:
    return [word.lower() for word in tokenize(text).words]


def bleu(outputs: Sequence[Words], references: Sequence[Words]) -> float:
    texts, wanted = [" ".join(words) for words in outputs], [" ".join(words) for words in references]
    return sum(_scorer(order).corpus_score(texts, [wanted]).score for order in (1, 2)) / 2


def bleu4(outputs: Sequence[Words], references: Sequence[Words]) -> float:
    return _scorer(4).corpus_score([*map(" ".join, outputs)], [[*map(" ".join, references)]]).score


def ngram_matches(output: Words, reference: Words) -> list[int]:
    """Clipped matches of one to four words: with the lengths, all that a corpus score needs."""
    return _scorer(4).corpus_score([" ".join(output)], [[" ".join(reference)]]).counts


def _scorer(order: int) -> BLEU:
    return BLEU(tokenize="none", smooth_method="none", max_ngram_order=order, force=True)
