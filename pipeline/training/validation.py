"""Scoring a network on the validation split while it trains."""

from dataclasses import replace
from typing import NamedTuple

from model.common.console import say
from model.networks.settings import SearchSettings
from model.systems.neural import NeuralWriter
from pipeline.training.bleu import bleu, scoring_tokens
from pipeline.training.corpus import Corpus

_LENGTH_REWARDS = (0.0, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0)


class ValidationScores(NamedTuple):
    bleu: float
    length_ratio: float


def validation_scores(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> ValidationScores:
    """Score problems written from the equations alone.

    A teacher-forced loss would see the reference's domain and instance, and hide a collapse.
    """
    systems = [system for system, _ in corpus.validation]
    references = [scoring_tokens(text) for _, text in corpus.validation]
    outputs = [scoring_tokens(candidates[0].text) for candidates in writer.write_candidates(systems, search)]
    length_ratio = sum(map(len, outputs)) / max(1, sum(map(len, references)))
    return ValidationScores(bleu=bleu(outputs, references), length_ratio=length_ratio)


def validation_bleu(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    return validation_scores(writer, corpus, search).bleu


def best_length_reward(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """Return the reward with the best validation BLEU, and of equals the smallest.

    On a few hundred items the BLEU is bumpy, so a dip does not end the search. It ends when the outputs are as long
    as the references, and there is no brevity penalty left to win.
    """
    bleus = {}
    for reward in _LENGTH_REWARDS:
        scores = validation_scores(writer, corpus, replace(search, length_reward=reward))
        say(f"length reward {reward}: validation BLEU {scores.bleu:.2f}, length ratio {scores.length_ratio:.2f}")
        bleus[reward] = scores.bleu
        if scores.length_ratio >= 1:
            break
    best = max(bleus, key=lambda reward: bleus[reward])
    if best == _LENGTH_REWARDS[-1]:
        say("the best length reward is the largest that was tried, so a larger one may be better still")
    return best
