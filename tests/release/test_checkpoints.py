"""A checkpoint of every kind, as the release saved it, still opens and writes."""

import dataclasses
import json
import shutil

import pytest

import model
from tests.release import support
from tests.release.support import SHELLS, TICKETS, V1

pytestmark = pytest.mark.slow

UNCHECKED_KINDS = ["disk", "transformer", "seq2seq", "seqgan", "deepgcn", "dualcg", "bart", "retrieval"]
KEPT_FIELDS = ["text", "equations", "solutions", "method", "checked", "domain", "instance", "topic"]


@pytest.fixture(scope="module", params=UNCHECKED_KINDS)
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def unchecked(kind):
    return model.load(V1 / "checkpoints" / kind)


@pytest.fixture(scope="module")
def plus():
    return model.load(str(V1 / "checkpoints/disk-plus"))


def test_a_checkpoint_writes_what_it_wrote(kind, unchecked):
    for stored in support.stored_records(kind):
        (problem,) = unchecked.generate(stored["input"], seed=1)
        for name in KEPT_FIELDS:
            assert getattr(problem, name) == stored[name], name


def test_only_disk_plus_has_topics(unchecked):
    assert unchecked.topics == []
    with pytest.raises(model.UserError):
        unchecked.generate(TICKETS, topic="tickets")


def test_only_disk_plus_can_check(unchecked):
    with pytest.raises(model.UserError):
        unchecked.check(SHELLS, support.SHELLS_RIGHT)


def test_disk_plus_has_its_topics(plus):
    assert "tickets" in plus.topics


def test_disk_plus_checks_a_text(plus):
    verdict = plus.check(SHELLS, support.SHELLS_WRONG)
    assert verdict.agrees is False
    assert isinstance(verdict.reason, str)


def test_disk_plus_gives_a_problem_with_the_right_solutions(plus):
    for stored in support.stored_records("disk-plus"):
        (problem,) = plus.generate(stored["input"], seed=1)
        support.assert_is_problem_record(dataclasses.asdict(problem))
        assert problem.solutions == stored["solutions"]


def test_disk_plus_offers_its_stored_training_problems(plus):
    stored = support.stored_records("disk-plus")[1]
    problems = plus.generate(stored["input"], n=5, seed=1)
    offered = [(problem.instance, problem.text) for problem in problems]
    assert ("starter.plant-growth-rate.0", stored["text"]) in offered


def test_a_checkpoint_of_a_newer_format_is_refused(tmp_path):
    folder = shutil.copytree(V1 / "checkpoints/disk", tmp_path / "checkpoint")
    config = json.loads((folder / "config.json").read_text())
    config["format_version"] = 999
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(model.UserError):
        model.load(folder)
