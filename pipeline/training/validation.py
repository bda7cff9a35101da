"""Scoring a network on the validation split while it trains."""

from dataclasses import replace
from functools import cache

from model.common.console import say
from model.networks.settings import SearchSettings
from model.systems.neural import NeuralWriter
from pipeline.training.bleu import bleu, scoring_tokens
from pipeline.training.corpus import Corpus

_LENGTH_REWARDS = (0.0, 0.25, 0.5, 1.0, 2.0, 4.0)


def validation_bleu(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """Score problems written from the equations alone.

    A teacher-forced loss would see the reference's domain and instance, and hide a collapse.
    """
    systems = [system for system, _ in corpus.validation]
    references = [scoring_tokens(text) for _, text in corpus.validation]
    outputs = [scoring_tokens(candidates[0].text) for candidates in writer.write_candidates(systems, search)]
    return bleu(outputs, references)


def best_length_reward(writer: NeuralWriter, corpus: Corpus, search: SearchSettings) -> float:
    """Climb the validation BLEU from the middle of the choices: downwards if that helps, and otherwise upwards."""

    @cache
    def score(index: int) -> float:
        reward = _LENGTH_REWARDS[index]
        figure = validation_bleu(writer, corpus, replace(search, length_reward=reward))
        say(f"length reward {reward}: validation BLEU {figure:.2f}")
        return figure

    middle = len(_LENGTH_REWARDS) // 2
    best = middle
    while best > 0 and score(best - 1) > score(best):
        best -= 1
    if best == middle:
        while best + 1 < len(_LENGTH_REWARDS) and score(best + 1) > score(best):
            best += 1
    return _LENGTH_REWARDS[best]
