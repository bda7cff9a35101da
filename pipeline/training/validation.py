"""Scoring a network on the validation split while it trains."""

from dataclasses import replace

from model.common.console import say
from model.networks.settings import SearchSettings
from model.systems.neural import NeuralWriter
from pipeline.training.bleu import bleu, scoring_tokens
from pipeline.training.corpus import Corpus

_LENGTH_REWARDS = (0.0, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0)


def validation_bleu(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """Score problems written from the equations alone.

    A teacher-forced loss would see the reference's domain and instance, and hide a collapse.
    """
    systems = [system for system, _ in corpus.validation]
    references = [scoring_tokens(text) for _, text in corpus.validation]
    outputs = [scoring_tokens(candidates[0].text) for candidates in writer.write_candidates(systems, search)]
    return bleu(outputs, references)


def best_length_reward(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """Return the reward with the best validation BLEU, and of equals the smallest.

    Every reward is tried: on a few hundred items the BLEU is bumpy, and a climb would stop at the first dip.
    """
    scores = {}
    for reward in _LENGTH_REWARDS:
        scores[reward] = validation_bleu(writer, corpus, replace(search, length_reward=reward))
        say(f"length reward {reward}: validation BLEU {scores[reward]:.2f}")
    best = max(scores, key=lambda reward: scores[reward])
    if best == _LENGTH_REWARDS[-1]:
        say("the best length reward is the largest that was tried, so a larger one may be better still")
    return best
