"""disk-edit on the toy task, from its tables to its checkpoint."""

from dataclasses import replace

import pytest
import torch

from model.algebra import parse, shape
from model.common.errors import UserError
from model.networks.decoding.beam import beam_search
from model.networks.disk import copying
from model.networks.layout import pack
from model.networks.settings import SearchSettings
from model.systems.checkpoint import load_system, save_system
from model.systems.disk_edit.instances import InstanceIndex, aligned
from model.systems.disk_edit.writer import EditWriter
from model.systems.neural import NeuralWriter
from model.text.codec import END
from model.text.rare_words import RareWordCodec
from model.text.slots import slots_of
from model.text.tokens import tokenize
from pipeline.common import tables
from pipeline.common.problems import as_pair
from pipeline.synthesis.edit_stories import family_stories, puzzle_stories
from pipeline.synthesis.families import Member
from pipeline.training.edit.examples import EditExample, batch_of, edit_level
from pipeline.training.edit.fine_tuning import edit_task
from pipeline.training.edit.matches import ALIKE, matches_of
from pipeline.training.edit.pretraining import pretrain
from pipeline.training.edit.problems import clean_training_pairs, graphed
from pipeline.training.loop import fit
from tests.support import toy

MODEL = replace(toy.MODEL, name="disk-edit", pretraining_steps=3)


def row(name, equations, text, group=None):
    tokens = tokenize(text)
    fields = {"tokens": list(tokens.words), "space_after": list(tokens.space_after), "gives_answer": True}
    return {"id": name, "equations": equations, "text": text, "split": "train", "group": group or name, **fields}


ROWS = [
    row("kiwis", "5 + 3*x = 26", "Ngozi pays $26 for 3 kiwis and a $5 bag. What does a kiwi cost?"),
    row("hours", "x = 60*4", "How many minutes are 4 hours?"),
    row("vans", "x = 7*9", "Each of 7 vans carries 9 crates. Find the total."),
    row("jar", "x = 30 - 8", "A jar held 30 beads, and 8 rolled away. How many are left?"),
]
PROBLEMS = {problem["id"]: graphed(problem, nodes=[], edges=[]) for problem in ROWS}
CODEC = RareWordCodec.learn([as_pair(problem) for problem in ROWS[1:]], use_slots=True, min_count=1)


def as_aligned(name, equations, align_slots=True):
    system = parse(equations)
    start = aligned(PROBLEMS[name], shape(system), slots_of(system), CODEC, align_slots=align_slots)
    return CODEC.with_rare_words(start.rare_words).decode(start.instance.pieces, slots_of(system)), start.fits


def shortlist(equations):
    index = InstanceIndex(list(PROBLEMS.values()))
    return [problem.id for problem in index.shortlist(shape(parse(equations)), same_shape=True)]


def test_an_instance_takes_the_numbers_in_its_places_and_keeps_its_rare_words():
    assert as_aligned("kiwis", "47 = n*4 + 11") == (
        "Ngozi pays $47 for 4 kiwis and a $11 bag. What does a kiwi cost?",
        True,
    )


def test_without_alignment_it_takes_them_in_their_order():
    text, _ = as_aligned("kiwis", "47 = n*4 + 11", align_slots=False)
    assert text.startswith("Ngozi pays $11 for 4 kiwis and a $47 bag")


@pytest.mark.parametrize(("equations", "fits"), [("x = 5*60", True), ("x = 5*61", False), ("x = 60 + 5", False)])
def test_an_instance_fits_only_if_its_shape_and_its_unstated_numbers_stay(equations, fits):
    assert as_aligned("hours", equations)[1] == fits


@pytest.mark.parametrize(("equations", "ids"), [("x = 5*60", ["hours", "vans"]), ("x = 5*61", ["vans"])])
def test_the_shortlist_holds_those_that_fit(equations, ids):
    assert shortlist(equations) == ids


def test_the_finalists_are_worded_like_the_other_problems_of_their_shape():
    rows = [
        row("odd", "x = 3*4", "Compute: 3 groups, size 4."),
        row("pens", "x = 5*7", "Tom has 5 boxes of 7 pens. How many pens are there?"),
        row("cups", "x = 6*8", "Sue has 6 boxes of 8 cups. How many cups are there?"),
    ]
    index = InstanceIndex([graphed(problem, nodes=[], edges=[]) for problem in rows])
    wanted = shape(parse("x = 3*4"))
    assert index.shortlist(wanted, same_shape=True)[0].id == "odd"
    assert {problem.id for problem in index.finalists(wanted, count=2)} == {"pens", "cups"}


def test_a_new_shape_gets_the_nearest():
    assert shortlist("x = 30 - 8 - 4")[0] == "jar"


def test_only_training_pairs_without_idle_numbers_are_clean():
    idle = row("idle", "x = 7*9", "Each of 7 vans carries 9 crates for 12 miles. Find the total.")
    others = [ROWS[1] | {"split": "test"}, ROWS[2] | {"gives_answer": False}, idle]
    assert clean_training_pairs([ROWS[0], *others]) == [ROWS[0]]


def test_a_twin_is_never_on_a_shortlist():
    twin = row("trucks", "x = 6*8", "Each of 6 trucks carries 8 crates. Find the total.", group="vans")
    matches = matches_of([*ROWS, twin])
    assert [match["kind"] for match in matches if (match["id"], match["instance"]) == ("vans", "trucks")] == [ALIKE]


@pytest.mark.parametrize(("changed", "level"), [(0, 0), (2, 1), (6, 2), (10, 3), (20, 4)])
def test_the_edit_level_grows_with_the_share_that_changes(changed, level):
    assert edit_level(list(range(20)), [-1] * changed + list(range(changed, 20))) == level


def test_decoding_gives_a_text_the_likelihood_that_training_does(monkeypatch):
    monkeypatch.setattr(copying, "_RUNAWAY_PENALTY", 0)  # an untrained network never ends
    torch.manual_seed(0)
    writer = EditWriter(replace(MODEL, domains=1), codec=CODEC, text_length=24, problems=[PROBLEMS["kiwis"]])
    network = writer.network.eval()
    systems = [parse("47 = n*4 + 11"), parse("2*y + 9 = 31")]
    search = SearchSettings(length_normalize=False, length_reward=0, edit_level=4)
    with torch.no_grad():
        plans, codecs = writer.plan(systems, pack([CODEC.encode_equations(system) for system in systems]), None, search)
        forbidden = torch.tensor([codec.forbidden(slots_of(systems[0])) for codec in codecs])
        _, written = beam_search(network.stepper(plans.context, beams=4), forbidden, search)

        example = EditExample(target=row("new", str(systems[1]), "Unlike."), instance="kiwis")
        batch = replace(batch_of([example], PROBLEMS, writer), text=pack([[*written.pieces, END]]))
        loss = network(batch, smoothing=0.0).parts["generation"]
    assert -loss.item() == pytest.approx(written.likelihood, rel=1e-4)


def test_a_text_that_fills_every_position_scores_far_below_any_other():
    writer = EditWriter(MODEL, codec=CODEC, text_length=24, problems=[PROBLEMS["kiwis"]])
    writer.network.generator.bias.data[END] = -30
    (candidates,) = writer.write_candidates([parse("2*y + 9 = 31")], SearchSettings(beam=1))
    assert candidates[0].likelihood < -copying._RUNAWAY_PENALTY / 24


def test_a_level_between_two_gives_a_mark_between_theirs():
    writer = EditWriter(replace(MODEL, domains=1), codec=CODEC, text_length=24, problems=[PROBLEMS["kiwis"]])
    system = parse("2*y + 9 = 31")
    starts = []
    for level in (1, 1.5, 2):
        plans, _ = writer.plan([system], pack([CODEC.encode_equations(system)]), None, SearchSettings(edit_level=level))
        starts.append(plans.context.start)
    torch.testing.assert_close(starts[1], (starts[0] + starts[2]) / 2)


def ranked(monkeypatch, equations, texts, finished_edits):
    """Return the texts in the writer's order, had its network written them from the instance "vans", the best first."""
    others = [graphed(row(f"sum{index}", "x = 1 + 2", "Add 1 and 2."), nodes=[], edges=[]) for index in range(40)]
    vans = row("vans", "x = 7*9", "Ada has 7 vans of 9 crates. How many crates has Ada?")
    writer = EditWriter(MODEL, codec=CODEC, text_length=24, problems=[graphed(vans, nodes=[], edges=[]), *others])
    (written,) = writer.write_candidates([parse(equations)], SearchSettings(beam=1))
    problems = [replace(written[0], text=text, instance="vans") for text in texts]
    monkeypatch.setattr(NeuralWriter, "write_candidates", lambda *_, **__: [problems])
    (candidates,) = writer.write_candidates([parse(equations)], SearchSettings(finished_edits=finished_edits))
    return [candidate.text for candidate in candidates]


@pytest.mark.parametrize(
    ("equations", "finished_edits", "order"),
    [("x = 6*8", True, [1, 2, 0]), ("x = 6*8", False, [0, 1, 2]), ("x = 6 - 8*8", True, [0, 1, 2])],
)
def test_an_unfinished_edit_of_an_instance_that_fits_ranks_last(monkeypatch, equations, finished_edits, order):
    texts = [
        "Bo has 6 vans of 8 crates. How many crates has Ada?",
        "Bo has 6 vans of 8 crates. How many crates has Bo?",
        "Ada has 6 vans of 8 crates. How many crates has Ada?",
    ]
    assert ranked(monkeypatch, equations, texts, finished_edits) == [texts[index] for index in order]


def test_it_needs_slots():
    with pytest.raises(UserError, match=r"needs model\.slots"):
        EditWriter(replace(MODEL, slots=False), codec=CODEC, text_length=24, problems=[])


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [problem | {"gives_answer": True} for problem in toy.problems(60)]
    training = clean_training_pairs(rows)
    blank = dict.fromkeys([*tables.PAIRS.columns, *tables.SPLITS.columns])
    tables.PAIRS.write(blank | problem for problem in rows)
    tables.SPLITS.write(blank | problem for problem in rows)
    tables.MATCHES.write(match | {"bertscore": 0.5} for match in matches_of(training))
    family = [Member(problem["id"], problem["text"], problem["equations"], ("x",)) for problem in ROWS[2:]]
    tables.OWN_STORIES.write([*family_stories([family]), *puzzle_stories(training[:8])])
    for table in (tables.NODES, tables.EDGES, tables.OWN_NODES, tables.OWN_EDGES):
        table.write([])
    return tmp_path


def trained(folder, model, epochs):
    pretrain(model)
    task = edit_task(model, replace(toy.TRAINING, epochs=epochs, min_epochs=epochs, batch_size=8), toy.ALONE)
    fit(task, distributed=toy.ALONE, folder=folder / "state")
    save_system(task.writer, folder / "checkpoint")
    return load_system(folder / "checkpoint")


@pytest.mark.slow
def test_a_trained_model_copies_a_word_that_it_has_never_seen(workspace):
    writer = trained(workspace, MODEL, epochs=12)
    unseen = row("unseen", "x = 30 - 18", "A jar held 30 buttons, and 18 rolled away. How many are left?")
    writer.index = InstanceIndex([graphed(unseen, nodes=[], edges=[])])
    (candidates,) = writer.write_candidates([parse("x = 97 - 24")], SearchSettings(edit_level=0))
    assert any("buttons" in candidate.text for candidate in candidates)


@pytest.mark.slow
@pytest.mark.parametrize("removed", ["sketch", "qcg", "same_shape", "aligned_slots", "copy", "pretraining_steps"])
def test_each_addition_can_be_removed(workspace, removed):
    writer = trained(workspace, replace(MODEL, **{removed: type(getattr(MODEL, removed))()}), epochs=1)
    (candidates,) = writer.write_candidates([parse("x = 97 - 24")], SearchSettings())
    assert [candidate.instance is None for candidate in candidates] == [removed == "sketch"] * MODEL.domains
