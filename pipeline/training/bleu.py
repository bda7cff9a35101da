"""The paper's BLEU: the mean of corpus-level BLEU-1 and BLEU-2. Validation and evaluation share it."""

from collections.abc import Sequence

from sacrebleu import BLEU
from sacrebleu.metrics.bleu import BLEUScore

from model.text.tokens import tokenize

Words = Sequence[str]


def scoring_tokens(text: str) -> list[str]:
    return [word.lower() for word in tokenize(text).words]


def bleu(outputs: Sequence[Words], references: Sequence[Words]) -> float:
    bleu1 = _corpus_score(outputs, references, order=1).score
    bleu2 = _corpus_score(outputs, references, order=2).score
    return (bleu1 + bleu2) / 2


def bleu4(outputs: Sequence[Words], references: Sequence[Words]) -> float:
    return _corpus_score(outputs, references, order=4).score


def ngram_matches(output: Words, reference: Words) -> list[int]:
    """Count the clipped matches of one to four words: with the lengths, all that a corpus score needs."""
    return _corpus_score([output], [reference], order=4).counts


def _corpus_score(outputs: Sequence[Words], references: Sequence[Words], order: int) -> BLEUScore:
    scorer = BLEU(tokenize="none", smooth_method="none", max_ngram_order=order, force=True)
    output_texts = [" ".join(words) for words in outputs]
    reference_texts = [" ".join(words) for words in references]
    return scorer.corpus_score(output_texts, [reference_texts])
