"""The packaged writer says a situation's story in other words, and changes nothing else."""

import json
from dataclasses import replace
from itertools import product

import pytest

import model
from model.api import solve_equations
from model.cli import main
from model.common.errors import UserError
from model.stories.paraphrases import paraphrases
from model.stories.task import Task
from model.systems.base import GenerationOptions
from model.systems.checkpoint import load_system
from model.systems.plus.writer.paraphrase import Paraphrases, encode_text
from model.text.codec import END

ROWS = ["x + y = 40; 5x + 3y = 180", "12x + 25 = 97", "x = 2 1/2 * 3", "2(x + 7) = 30", "x = 14 + 9", "4x = $18.40"]
STORY = "Mei buys 12 kumquats. She pays $25 in all. How much is one?"


@pytest.fixture(scope="module")
def pairs(packaged):
    """Each story as the library tells it, and as it is handed out."""
    drafts = [packaged.draft(row, GenerationOptions(count=3, seed=seed)) for seed, row in enumerate(ROWS)]
    pairs = []
    for draft, problems in zip(drafts, packaged.finish(drafts), strict=True):
        pairs += zip(draft.problems, problems, strict=True)
    return pairs


def test_the_writer_rewords_stories_and_only_those_are_called_the_models(pairs):
    assert sum(problem.method == "model" for _, problem in pairs) >= 6
    assert [problem.method == "model" for _, problem in pairs] == [new.text != old.text for old, new in pairs]


def test_each_text_is_one_that_the_rules_allow(pairs):
    for old, new in pairs:
        assert new.text in {" ".join(sentences) for sentences in product(*paraphrases(old.text))}


def test_the_key_stays_as_it_was(pairs):
    for old, new in pairs:
        assert replace(new, text=old.text, method=old.method, domain=old.domain) == old


def test_the_worked_solution_keeps_its_mathematics(packaged, pairs):
    for old, new in pairs:
        old_steps, new_steps = (packaged.with_solution(problem).steps for problem in (old, new))
        assert [step.math for step in new_steps] == [step.math for step in old_steps]


def test_a_row_alone_gets_the_texts_that_it_gets_in_a_batch(packaged, pairs):
    assert packaged.generate(ROWS[1], n=3, seed=1) == [problem for _, problem in pairs[3:6]]


@pytest.mark.parametrize("options", [{"fast": True}, {"names": ["Then", "Mr. Buys"]}])
def test_nothing_is_reworded_fast_or_about_a_pupil(packaged, options):
    assert {problem.method for problem in packaged.generate(ROWS[0], n=3, seed=0, **options)} == {"renumbered"}


@pytest.fixture(scope="module")
def encoding():
    equations = solve_equations("12x = 25")
    return {
        "task": Task.of(equations.system, equations.solutions),
        "codec": load_system(model.PACKAGED_MODEL, "cpu").parts.codec,
    }


@pytest.mark.parametrize(
    ("text", "is_allowed"),
    [
        ("Mei purchases 12 kumquats. In all, she pays $25. How much is one?", True),
        ("Mei sells 12 kumquats. She pays $25 in all. How much is one?", False),
        ("Mei buys 25 kumquats. She pays $12 in all. How much is one?", False),
        ("Mei buys 12 kumquats. She pays $25 in all.", False),
        (f"{STORY} How much is one?", False),
    ],
)
def test_the_rules_vouch_for_their_own_texts_alone(encoding, text, is_allowed):
    vouched = Paraphrases(STORY, **encoding, guides=False).text_of(encode_text(text, **encoding))
    assert vouched == (text if is_allowed else None)


def test_a_guided_text_can_end_only_at_its_end(encoding):
    rules = Paraphrases(STORY, **encoding, guides=True)
    pieces = encode_text(STORY, **encoding)
    assert [length for length in range(len(pieces) + 1) if rules.allowed(pieces[:length])[END]] == [len(pieces)]


def test_a_files_rows_keep_their_order_whichever_half_of_the_work_fails(tmp_path, capsys, monkeypatch):
    def refuse_a_sum(self, versions, **options):
        if "14 + 9" in versions[0].equations:
            raise UserError("no choices")
        return versions

    monkeypatch.setattr("model.api.ProblemGenerator.with_choices_and_solutions", refuse_a_sum)
    (tmp_path / "rows.txt").write_text("\n".join([ROWS[1], "x + = 4", ROWS[4], ROWS[3]]))

    status = main(["generate", "--input", str(tmp_path / "rows.txt"), "--format", "jsonl"])

    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert status == 1
    assert [record["row"] for record in records] == [1, 2, 3, 4]
    assert [bool(record.get("error")) for record in records] == [False, True, True, False]
