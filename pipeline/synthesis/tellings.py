"""Stories of situations, for the writer to learn their paraphrases from."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from model.algebra import EquationError
from model.algebra.extended import read_and_solve
from model.stories.audience import ANYONE
from model.stories.kinds.search import composed_tellings
from model.stories.paraphrases import can_be_paraphrased, paraphrases
from model.stories.situations.search import SituationSearch, Telling
from model.stories.situations.situation import SituationStory
from model.stories.task import Task
from model.systems.plus.writer.codec import WriterCodec

_THEMES_PER_STORY = 12
_COMPOSED_PER_SYSTEM = 3
_PARAPHRASES_PER_TELLING = 4
_KEEP_RATE = 0.3  # the chance that a sentence stays as it is


@dataclass(frozen=True)
class Paraphrase:
    task: Task
    original: str
    text: str


def of_written_stories(stories: Sequence[SituationStory], most: int) -> list[Paraphrase]:
    """Return paraphrases of the stories, each told for its example in some themes."""
    drawn: list[Paraphrase] = []
    for story in stories:
        if len(drawn) >= most:
            break
        search = _search_for(story.example)
        if search:
            drawn += _paraphrases_of(islice(search.tellings(stories=[story]), _THEMES_PER_STORY), search)
    return drawn[:most]


def of_composed_stories(systems: Sequence[str], most: int) -> list[Paraphrase]:
    """Return paraphrases of stories that are composed for these equations."""
    drawn: list[Paraphrase] = []
    for equations in systems:
        if len(drawn) >= most:
            break
        search = _search_for(equations)
        if search:
            tellings = composed_tellings(search, topic=None, like="")
            drawn += _paraphrases_of(islice(tellings, _COMPOSED_PER_SYSTEM), search)
    return drawn[:most]


def _search_for(equations: str) -> SituationSearch | None:
    try:
        solved = read_and_solve(equations)
    except EquationError:
        return None
    if solved.extension or not solved.solutions:
        return None
    return SituationSearch(solved, audience=ANYONE, used=(), rng=random.Random(equations))


def _paraphrases_of(tellings: Iterable[Telling], search: SituationSearch) -> Iterator[Paraphrase]:
    task = Task.of(search.equations.system, search.equations.solutions)
    if task is None or not WriterCodec.holds(task):
        return
    for telling in tellings:
        if can_be_paraphrased(telling.text):
            for _ in range(_PARAPHRASES_PER_TELLING):
                yield Paraphrase(task=task, original=telling.text, text=_any_paraphrase(telling.text, search.rng))


def _any_paraphrase(original: str, rng: random.Random) -> str:
    ways_of_sentences = paraphrases(original)
    text = original
    while text == original:
        sentences = []
        for own, *others in ways_of_sentences:
            sentences.append(rng.choice(others) if others and rng.random() > _KEEP_RATE else own)
        text = " ".join(sentences)
    return text
