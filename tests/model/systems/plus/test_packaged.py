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
from model.cli import main
from model.common.errors import UserError
from model.networks.batches import Batch, Retrieval
from model.networks.disk.stepper import Stepper
from model.networks.layout import pack
from model.stories.corpus_index import CorpusIndex, CorpusProblem
from model.stories.index import PUZZLE
from model.stories.task import Task
from model.systems.plus.checker.reader_input import ReaderInput
from model.systems.plus.drafting import draft
from model.systems.plus.parts import load_bundle
from model.systems.plus.selection import GenerationOptions, offers
from model.systems.plus.writer.codec import ANSWER, FIRST_SLOT
from model.systems.plus.writer.constraints import Constraints
from model.text.codec import END
from model.text.quantities import find_quantities
from model.text.tokens import tokenize

TICKETS = "x + y = 40; 5x + 3y = 180"
FILES = sorted(path.name for path in model.PACKAGED_MODEL.glob("*") if path.suffix != ".md")


@pytest.fixture(scope="module")
def parts():
    return load_bundle(model.PACKAGED_MODEL, torch.device("cpu"))


def task_of(equations):
    system = parse(equations)
    return Task.of(system, solve(system))


def test_the_model_is_small():
    assert len(FILES) == 6 and sum((model.PACKAGED_MODEL / name).stat().st_size for name in FILES) < 25_000_000


@pytest.mark.parametrize("equations", [TICKETS, "4x + 9 = 37", "x = 25 - 3*4.5", "a + b + c = 75; b = 3a; c = a + 15"])
def test_five_checked_stories_mention_just_the_equations_numbers(packaged, equations):
    problems, task = packaged.generate(equations, n=5, seed=0), task_of(equations)
    assert len({problem.text for problem in problems}) == 5 and all(problem.checked for problem in problems)
    assert len({problem.instance.rpartition(".")[0] for problem in problems if problem.instance}) >= 3
    for problem in problems:
        quantities = find_quantities(tokenize(problem.text).words)
        assert all(it.readings() & set(task.slots) for it in quantities if it.style == "digits"), problem.text
        assert Fraction(re.search(r"[0-9]+(\.[0-9]+)?", problem.answer)[0]) in task.solution.values()


def test_a_seed_repeats_and_a_topic_steers(packaged):
    assert (
        packaged.generate(TICKETS, 3, seed=1)
        == packaged.generate(TICKETS, 3, seed=1)
        != packaged.generate(TICKETS, 3, seed=2)
    )
    for topic in ("money", "ages"):
        assert packaged.generate("x + y = 53; x = y + 11", topic=topic, seed=0)[0].topic == topic


@pytest.mark.parametrize("equations", ["x^2 = 2", "x^3 - 6x^2 + 11x = 6", "x = " + " + ".join(map(str, range(2, 40)))])
def test_equations_with_no_story_get_a_puzzle(packaged, equations):
    (problem,) = packaged.generate(equations, n=3, seed=0)
    assert (problem.method, problem.checked) == ("literal", True)


def offered(parts, equations, count=1, precedents=()):
    known = (
        CorpusIndex([CorpusProblem.of(text, parse(it), tokenize(text)) for it, text in precedents])
        if precedents
        else None
    )
    system = parse(equations)
    return offers(replace(parts, precedents=known), system, solve(system), count, None, 0, GenerationOptions(fast=True))


def test_no_stored_puzzle_is_offered_step_by_step(parts):
    equations = "x - 7*x/4 = 6"
    stored = [it.renumbered() for it in parts.story_index.exact(task_of(equations))]
    assert any(it.scenario == PUZZLE and ", then " in it.text for it in stored)
    assert not any(", then " in it.text for it in offered(parts, equations, 50))


def test_a_corpus_of_puzzles_puts_the_puzzle_first_and_a_fitting_precedent_before_it(parts):
    puzzle = ("2x - 5 = 11", "Five less than twice a number is 11. What is the number?")
    fitting = ("6x + 5 = 41", "A taxi costs $5 plus $6 a mile. How far does $41 take you?")
    assert offered(parts, "4x + 9 = 37")[0].method == "renumbered"
    assert offered(parts, "4x + 9 = 37", precedents=[puzzle])[0].method == "literal"
    (first,) = offered(parts, "4x + 9 = 37", precedents=[puzzle, fitting])
    assert (first.text, first.checked) == ("A taxi costs $9 plus $4 a mile. How far does $37 take you?", False)


def test_the_checker_tells_a_problem_from_its_near_misses(tmp_path, capsys):
    text = "Ana has 12 shells. She finds 9 shells. How many shells does she have now?"
    texts = [text, text.replace("finds", "loses"), text.replace("12", "14"), text.rpartition(" How")[0]]
    (tmp_path / "in.json").write_text(json.dumps([{"equations": "x = 12 + 9", "text": it} for it in texts]))
    assert main(["check", "--input", str(tmp_path / "in.json"), "--format", "jsonl"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [record["agrees"] for record in records] == [True, False, False, False]
    assert records[3]["reason"] == "the text asks no question"


@pytest.mark.parametrize(
    "text", ["", "?", "How many? " * 500, "{n0} § <answer> 1/0 1e999 how", "What is " + "9" * 5000 + "?"]
)
def test_odd_texts_get_a_verdict(packaged, text):
    assert not packaged.check("x = 3 + 4", text).agrees


def test_a_copy_of_the_instance_is_never_called_the_models(parts):
    task = task_of("x = 14 + 9")
    drafts = [
        it
        for seed in range(4)
        for it in draft(parts, task, parts.story_index.exact(task)[:8], np.random.default_rng(seed))
    ]
    assert {it.is_copy for it in drafts} == {True, False}
    for it in drafts:
        assert it.is_copy == (it.text == it.match.renumbered().text), it.text


def test_the_text_can_end_only_after_a_question_and_every_number(parts):
    task = task_of("x = 14 + 9")
    match = parts.story_index.exact(task)[0]
    pieces, constraints = (
        parts.codec.instance(match, task).pieces,
        Constraints(parts.codec, task, match, parts.training_phrases.phrases),
    )
    end = pieces.index(ANSWER)
    assert [at for at in range(end + 1) if constraints.allowed(pieces[:at])[[ANSWER, END]].any()] == [end]
    assert not constraints.allowed([it for it in pieces[:end] if it != FIRST_SLOT])[ANSWER]
    assert not any(constraints.allowed(pieces[:at])[FIRST_SLOT + 2] for at in range(end))


@torch.inference_mode()
def test_stepwise_copying_gives_the_probability_that_training_does(parts):
    task, editor = task_of(TICKETS), parts.editor
    instance, target = (parts.codec.instance(match, task) for match in parts.story_index.exact(task)[:2])
    context, sources, _, _ = editor.sketch(parts.codec.encode_equations(task), [instance])
    stepper, surprise = Stepper(editor.generator, context, 1), 0.0
    for piece in target.pieces:
        surprise -= editor.probabilities(stepper.states(), sources)[0, 0, piece].log()
        stepper.advance(torch.zeros(1, 1, dtype=torch.long), torch.tensor([[piece]]))
    batch = Batch(None, pack([target.pieces]), retrieval=Retrieval(pack([instance.pieces]), None, None, None))
    torch.testing.assert_close(
        surprise, editor.generation_loss(batch, editor.generator.embed(batch.text), context, 0), rtol=1e-3, atol=1e-3
    )


@torch.inference_mode()
def test_the_readers_beam_gives_the_probabilities_that_training_does(parts):
    texts = ["Jo has 3 pens and some 4 or 5 more. How many?", "What is left of 9?"]
    reader, reader_inputs = parts.checker.reader, [parts.checker.codec.encode(ReaderInput.of(text)) for text in texts]
    found = [
        (reader_input, *reading)
        for reader_input, it in zip(reader_inputs, reader.read(pack(reader_inputs), 4), strict=True)
        for reading in it
    ]
    assert len(found) > 2
    for reader_input, pieces, chance in found:
        loss = reader(pack([reader_input]), pack([[*pieces, END]]), torch.tensor([False]))
        assert float((-loss).exp()) == pytest.approx(chance, abs=1e-3)


@pytest.mark.parametrize("name", FILES)
def test_a_cut_off_model_is_refused(tmp_path, name):
    damaged = shutil.copytree(model.PACKAGED_MODEL, tmp_path / "copy")
    (damaged / name).write_bytes((damaged / name).read_bytes()[:-20])
    with pytest.raises(UserError, match="is damaged"):
        model.load(damaged)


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
        return set(parts.training_phrases.word_lists.patterns(text.split(), "collection")) <= set(
            parts.training_phrases.patterns.tolist()
        )

    text = (
        "omar has some stamps . he loses {n1} stamps . now he has {n0} stamps . "
        "how many stamps did omar start with ? <answer> <x0> stamps"
    )
    assert is_familiar(text) and not is_familiar(text.replace(old, new))
