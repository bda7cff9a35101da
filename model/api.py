"""The library's interface: a loaded model that turns equations into problems, and checks anyone's."""

import random
from collections.abc import Sequence
from dataclasses import replace

from .algebra import Solution, System, parse, solve
from .algebra.solving import describe, solution_texts
from .algebra.variants import best_variants
from .common.errors import UserError
from .networks.settings import SearchSettings
from .problem import VERSIONS, Problem, Verdict
from .stories.corpus_index import CorpusIndex
from .systems.amounts import solution_amounts, story_amounts
from .systems.editing import gives, with_text
from .systems.neural import NeuralWriter
from .systems.plus.parts import PlusParts
from .systems.plus.selection import GenerationOptions, Offer, fit, offers


class ProblemGenerator:
    """Holds disk-plus, or another system whose text nothing checks."""

    def __init__(self, model: PlusParts | NeuralWriter | CorpusIndex) -> None:
        self._model = model
        self._pool = model.encode_pool() if isinstance(model, NeuralWriter) else None

    @property
    def topics(self) -> list[str]:
        return list(self._model.story_index.topics) if isinstance(self._model, PlusParts) else []

    def generate(
        self, equations: str, n: int = 1, topic: str | None = None, seed: int | None = None, *, fast: bool = False
    ) -> list[Problem]:
        """Up to `n` different problems. Those on `topic` come first, where the equations have any.

        `fast` skips the networks, and gives only stored stories and number puzzles.
        """
        self.refuse_bad_options(n, topic, seed)
        system = parse(equations)
        return self._problems(
            system, solve(system), n, topic and topic.strip().lower(), seed, GenerationOptions(fast=fast)
        )

    def variants(self, problem: Problem, n: int, seed: int | None = None, *, fast: bool = False) -> list[Problem]:
        """Up to `n` problems like this one, each with other numbers and another answer of the same kind.

        They keep its setting where the numbers allow.
        """
        self.refuse_bad_options(n, None, seed)
        if n >= len(VERSIONS):
            raise UserError(f"the limit is {len(VERSIONS)} versions, A to Z")
        system, rng, parts = parse(problem.equations), random.Random(seed), self._model
        scenario = parts.story_index.settings.get(problem.instance or "") if isinstance(parts, PlusParts) else None

        def misfit(other: System, solutions: list[Solution]) -> int:
            return fit(parts, other, solutions, scenario) if scenario and isinstance(parts, PlusParts) else 0

        best, options = best_variants(system, n, misfit, rng), GenerationOptions(scenario, fast)
        return [it for found in best for it in self._problems(*found, 1, None, rng.getrandbits(32), options)]

    def check(self, equations: str, text: str) -> Verdict:
        """Whether the text is a problem that the equations solve."""
        return self._checked(equations, text)[0]

    def edit(self, problem: Problem, text: str, asks: Sequence[str] | None = None) -> tuple[Problem, Verdict]:
        """The problem with a new text, checked again. `asks` names the unknowns that it now asks for, if others."""
        verdict, solutions = self._checked(problem.equations, text)
        edited = with_text(problem, text, solutions, asks)
        if verdict.agrees and not gives(edited, solutions, verdict.asks):
            reason = f"the reader takes it to ask for {', '.join(verdict.asks)}, which is not what the answer gives"
            verdict = replace(verdict, agrees=False, reason=reason)
        return replace(edited, checked=verdict.agrees), verdict

    def refuse_bad_options(self, n: int, topic: str | None, seed: int | None) -> None:
        if n < 1:
            raise UserError(f"n must be at least 1, not {n}")
        if seed is not None and seed < 0:
            raise UserError(f"the seed must be at least 0, not {seed}")
        if topic is not None and not self.topics:
            raise UserError("only a disk-plus model has topics; leave out the model to use the packaged one")
        if topic is not None and topic.strip().lower() not in self.topics:
            raise UserError(f"there is no topic {topic!r}; choose from {', '.join(self.topics)}")

    def _checked(self, equations: str, text: str) -> tuple[Verdict, list[Solution]]:
        if not isinstance(self._model, PlusParts):
            raise UserError("only a disk-plus model can check a text; leave out the model to use the packaged one")
        system = parse(equations)
        solutions = solve(system)  # equations without a solution are an error, not a verdict on the text
        return self._model.checker.check(system, [text], self._model.config.plus.check_threshold)[0], solutions

    def _problems(
        self,
        system: System,
        solutions: list[Solution],
        n: int,
        topic: str | None,
        seed: int | None,
        options: GenerationOptions,
    ) -> list[Problem]:
        if isinstance(self._model, PlusParts):
            found = offers(self._model, system, solutions, n, topic, seed, options)
        elif isinstance(self._model, CorpusIndex):
            nearest = self._model.nearest(system)
            found = [Offer(nearest.text, describe(solutions), "renumbered", False, None, nearest.corpus_problem.id)]
        else:
            found = self._unchecked(self._model, system, solutions)[:n]
        return [_problem(offer, system, solutions) for offer in found]

    def _unchecked(self, writer: NeuralWriter, system: System, solutions: list[Solution]) -> list[Offer]:
        distinct: dict[str, Offer] = {}
        for it in writer.write([system], SearchSettings(), self._pool)[0]:
            distinct.setdefault(it.text, Offer(it.text, describe(solutions), "model", False, it.domain, it.instance))
        return list(distinct.values())


def _problem(it: Offer, system: System, solutions: list[Solution]) -> Problem:
    amounts = story_amounts(it.values, it.units, it.meanings) or solution_amounts(solutions, it.method != "literal")
    texts = solution_texts(solutions)
    return Problem(
        it.text, str(system), texts, it.answer, it.method, it.checked, it.domain, it.instance, it.topic, amounts
    )
