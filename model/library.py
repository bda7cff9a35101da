"""The library's interface: a loaded model that turns equations into problems, and checks anyone's."""

from .algebra import Solution, System, parse, solve
from .algebra.solving import describe, solution_texts
from .baselines.retrieval import Retriever
from .config import SearchSettings
from .errors import UserError
from .plus.author import Offer, offers
from .plus.bundle import Bundle
from .plus.checker import Verdict
from .problem import Problem
from .writer import Writer


class ProblemGenerator:
    """Holds disk-plus, or another system whose text nothing checks."""

    def __init__(self, model: Bundle | Writer | Retriever) -> None:
        self._model = model
        self._pool = model.encode_pool() if isinstance(model, Writer) else None

    @property
    def topics(self) -> list[str]:
        return list(self._model.shelf.topics) if isinstance(self._model, Bundle) else []

    def generate(self, equations: str, n: int = 1, topic: str | None = None, seed: int | None = None) -> list[Problem]:
        """Up to `n` different problems. Those on `topic` come first, where the equations have any."""
        self.refuse_bad_options(n, topic, seed)
        system = parse(equations)
        solutions = solve(system)
        if isinstance(self._model, Bundle):
            found = offers(self._model, system, solutions, n, topic and topic.strip().lower(), seed)
        elif isinstance(self._model, Retriever):
            nearest = self._model.nearest(system)
            found = [Offer(nearest.text, describe(solutions), "renumbered", False, None, nearest.precedent.id)]
        else:
            found = self._unchecked(self._model, system, solutions)[:n]
        printed, texts = str(system), solution_texts(solutions)
        return [
            Problem(it.text, printed, texts, it.answer, it.method, it.checked, it.domain, it.instance, it.topic)
            for it in found
        ]

    def check(self, equations: str, text: str) -> Verdict:
        """Whether the text is a problem that the equations solve."""
        if not isinstance(self._model, Bundle):
            raise UserError("only a disk-plus model can check a text; leave out the model to use the packaged one")
        system = parse(equations)
        solve(system)  # equations without a solution are an error, not a verdict on the text
        return self._model.checker.check(system, [text], self._model.config.plus.check_threshold)[0]

    def refuse_bad_options(self, n: int, topic: str | None, seed: int | None) -> None:
        if n < 1:
            raise UserError(f"n must be at least 1, not {n}")
        if seed is not None and seed < 0:
            raise UserError(f"the seed must be at least 0, not {seed}")
        if topic is not None and not self.topics:
            raise UserError("only a disk-plus model has topics; leave out the model to use the packaged one")
        if topic is not None and topic.strip().lower() not in self.topics:
            raise UserError(f"there is no topic {topic!r}; choose from {', '.join(self.topics)}")

    def _unchecked(self, writer: Writer, system: System, solutions: list[Solution]) -> list[Offer]:
        distinct: dict[str, Offer] = {}
        for it in writer.write([system], SearchSettings(), self._pool)[0]:
            distinct.setdefault(it.text, Offer(it.text, describe(solutions), "model", False, it.domain, it.instance))
        return list(distinct.values())
