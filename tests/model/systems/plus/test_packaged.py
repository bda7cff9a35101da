"""The packaged model, as a teacher meets it."""

import json
import re
import shutil
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
import torch

import model
from model.algebra import parse, solve
from model.api import solve_equations
from model.cli import main
from model.common.errors import UserError
from model.networks.batches import Batch, Choices, Retrieval
from model.networks.disk.stepper import Stepper
from model.networks.layout import pack
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.stories.index import PUZZLE
from model.stories.task import Task
from model.systems.base import GenerationOptions
from model.systems.checkpoint import load_system
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.rewording import reword, sketches_of
from model.systems.plus.selection import select_problems
from model.systems.plus.story_search import scenario_of
from model.systems.plus.writer.codec import ANSWER, FIRST_SLOT
from model.systems.plus.writer.constraints import Constraints
from model.text.codec import END
from model.text.quantities import find_quantities
from model.text.tokens import tokenize

TICKETS = "x + y = 40; 5x + 3y = 180"
FILES = sorted(path.name for path in model.PACKAGED_MODEL.glob("*") if path.suffix != ".md")


@pytest.fixture(scope="module")
def parts():
    return load_system(model.PACKAGED_MODEL, torch.device("cpu")).parts


def task_of(equations):
    system = parse(equations)
    return Task.of(system, solve(system))


def test_the_model_is_small():
    assert len(FILES) == 9
    sizes = [(model.PACKAGED_MODEL / name).stat().st_size for name in FILES]
    assert sum(sizes) < 45_000_000
    assert max(sizes) < 30_000_000


@pytest.mark.parametrize("equations", [TICKETS, "4x + 9 = 37", "x = 25 - 3*4.5", "a + b + c = 75; b = 3a; c = a + 15"])
@pytest.mark.slow
def test_five_checked_stories_mention_just_the_equations_numbers(packaged, equations):
    problems, task = packaged.generate(equations, n=5, seed=0), task_of(equations)
    assert len({problem.text for problem in problems}) == 5
    assert all(problem.checked for problem in problems)
    assert len({scenario_of(problem.instance) for problem in problems}) >= 3
    for problem in problems:
        quantities = find_quantities(tokenize(problem.text).words)
        in_digits = [quantity for quantity in quantities if quantity.style == "digits"]
        allowed = {*task.slots, 1}  # a story may state the 1 of `x + y`
        assert all(quantity.readings() & allowed for quantity in in_digits), problem.text
        assert Fraction(re.search(r"[0-9]+(\.[0-9]+)?", problem.answer)[0]) in task.solution.values()


@pytest.mark.slow
def test_a_seed_repeats_its_problems(packaged):
    problems = packaged.generate(TICKETS, 3, seed=1)
    assert packaged.generate(TICKETS, 3, seed=1) == problems
    assert packaged.generate(TICKETS, 3, seed=2) != problems


@pytest.mark.parametrize("topic", ["money", "ages"])
@pytest.mark.slow
def test_a_topic_steers(packaged, topic):
    assert packaged.generate("x + y = 53; x = y + 11", topic=topic, seed=0)[0].topic == topic


@pytest.mark.parametrize(
    "equations", ["x^4 + 6 = 5x^2", "x^3 - 6x^2 + 11x = 6", "x = " + " + ".join(map(str, range(2, 40)))]
)
def test_equations_with_no_story_get_a_puzzle(packaged, equations):
    (problem,) = packaged.generate(equations, n=3, seed=0)
    assert (problem.method, problem.checked) == ("literal", True)


def offered(parts, equations, count=1, corpus=()):
    corpus_index = None
    if corpus:
        corpus_index = CorpusIndex([CorpusProblem.of(text, parse(typed), tokenize(text)) for typed, text in corpus])
    options = GenerationOptions(count=count, seed=0, fast=True)
    return select_problems(replace(parts, corpus_index=corpus_index), solve_equations(equations), options)


@pytest.mark.slow
def test_no_stored_puzzle_is_offered_step_by_step(parts):
    equations = "x - 7*x/4 = 6"
    stored = [match.renumbered() for match in parts.story_index.exact(task_of(equations))]
    assert any(story.scenario == PUZZLE and ", then " in story.text for story in stored)
    assert [problem.text for problem in offered(parts, equations, count=50) if ", then " in problem.text] == []


def test_a_corpus_of_puzzles_puts_the_puzzle_first_and_a_fitting_corpus_problem_before_it(parts):
    puzzle = ("2x - 5 = 11", "Five less than twice a number is 11. What is the number?")
    fitting = ("6x + 5 = 41", "A taxi costs $5 plus $6 a mile. How far does $41 take you?")
    assert offered(parts, "4x + 9 = 37")[0].method == "renumbered"
    assert offered(parts, "4x + 9 = 37", corpus=[puzzle])[0].method == "literal"
    (first,) = offered(parts, "4x + 9 = 37", corpus=[puzzle, fitting])
    assert (first.text, first.checked) == ("A taxi costs $9 plus $4 a mile. How far does $37 take you?", False)


def test_the_checker_tells_a_problem_from_its_near_misses(tmp_path, capsys):
    text = "Ana has 12 shells. She finds 9 shells. How many shells does she have now?"
    texts = [text, text.replace("finds", "loses"), text.replace("12", "14"), text.rpartition(" How")[0]]
    (tmp_path / "in.json").write_text(json.dumps([{"equations": "x = 12 + 9", "text": text} for text in texts]))
    assert main(["check", "--input", str(tmp_path / "in.json"), "--format", "jsonl"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [record["agrees"] for record in records] == [True, False, False, False]
    assert records[3]["reason"] == "the text asks no question"


@pytest.mark.parametrize(
    "text", ["", "?", "How many? " * 500, "{n0} § <answer> 1/0 1e999 how", "What is " + "9" * 5000 + "?"]
)
def test_odd_texts_get_a_verdict(packaged, text):
    assert not packaged.check("x = 3 + 4", text).agrees


@pytest.mark.slow
def test_a_copy_of_the_instance_is_never_called_the_models(parts):
    task = task_of("x = 14 + 9")
    matches = parts.story_index.exact(task)[:8]
    stored_texts = {match.entry.id: match.renumbered().text for match in matches}
    problems = []
    for seed in range(4):
        problems += reword(parts, solve_equations("x = 14 + 9"), task, matches, np.random.default_rng(seed))
    assert {problem.method for problem in problems} == {"model", "renumbered"}
    for problem in problems:
        is_copy = problem.text == stored_texts[problem.instance]
        assert (problem.method == "renumbered") == is_copy, problem.text


def test_the_text_can_end_only_after_a_question_and_every_number(parts):
    task = task_of("x = 14 + 9")
    match = parts.story_index.exact(task)[0]
    pieces = parts.codec.instance(match, task).pieces
    constraints = Constraints(parts.codec, task, match, parts.training_phrases.phrases)
    end = pieces.index(ANSWER)
    allowed = [constraints.allowed(pieces[:length]) for length in range(end + 1)]
    assert [length for length in range(end + 1) if allowed[length][[ANSWER, END]].any()] == [end]
    assert not constraints.allowed([piece for piece in pieces[:end] if piece != FIRST_SLOT])[ANSWER]
    assert not any(allowed[length][FIRST_SLOT + 2] for length in range(end))


@torch.inference_mode()
def test_stepwise_copying_gives_the_probability_that_training_does(parts):
    task, editor = task_of(TICKETS), parts.writer
    matches = parts.story_index.exact(task)[:2]
    instance, target = (parts.codec.instance(match, task) for match in matches)
    context, sources, _, _ = sketches_of(parts, task=task, matches=matches[:1])
    stepper, surprise = Stepper(editor.generator, context, 1), 0.0
    for piece in target.pieces:
        surprise -= editor.probabilities(stepper.states(), sources)[0, 0, piece].log()
        stepper.advance(torch.zeros(1, 1, dtype=torch.long), torch.tensor([[piece]]))
    retrieval = Retrieval(pack([instance.pieces]), None, None, choices=Choices.of([instance], [0]))
    batch = Batch(None, pack([target.pieces]), retrieval=retrieval)
    torch.testing.assert_close(
        surprise, editor.generation_loss(batch, editor.generator.embed(batch.text), context, 0), rtol=1e-3, atol=1e-3
    )


@torch.inference_mode()
def test_the_readers_beam_gives_the_probabilities_that_training_does(parts):
    texts = ["Jo has 3 pens and some 4 or 5 more. How many?", "What is left of 9?"]
    reader = parts.checker.reader
    encoded = [parts.checker.codec.encode(ReaderInput.of(text)) for text in texts]
    compared = 0
    for words, readings in zip(encoded, reader.read(pack(encoded), 4), strict=True):
        for pieces, probability in readings:
            loss = reader(pack([words]), pack([[*pieces, END]]), torch.tensor([False]))
            assert float((-loss).exp()) == pytest.approx(probability, abs=1e-3)
            compared += 1
    assert compared > 2


@pytest.mark.parametrize("name", FILES)
def test_a_cut_off_model_is_refused(tmp_path, name):
    damaged = shutil.copytree(model.PACKAGED_MODEL, tmp_path / "copy")
    (damaged / name).write_bytes((damaged / name).read_bytes()[:-20])
    with pytest.raises(UserError, match="is damaged"):
        model.load(damaged).check("x = 3 + 4", "What is 3 plus 4?")  # only a check opens the English reader


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("he loses", "she loses"),
        ("did omar", "did liam"),
        ("loses {n1} stamps", "loses {n1} marbles"),
        ("has some", "has {n2}"),
    ],
)
def test_a_text_that_mixes_up_its_people_things_or_question_is_unlike_any_training_story(parts, old, new):
    def is_familiar(text):
        phrases = parts.training_phrases
        return set(phrases.word_lists.patterns(text.split(), "collection")) <= set(phrases.patterns.tolist())

    text = (
        "omar has some stamps . he loses {n1} stamps . now he has {n0} stamps . "
        "how many stamps did omar start with ? <answer> <x0> stamps"
    )
    assert is_familiar(text)
    assert not is_familiar(text.replace(old, new))
