"""A tiny BERT with random weights stands in for the pretrained encoder, so nothing is downloaded."""

import random
import string

import pytest
import safetensors.torch
import torch
import transformers

from model import load
from model.common.errors import UserError
from model.networks.layout import pack
from model.systems.checkpoint import load_system, save_system
from model.systems.plus.english.checker import EnglishChecker, Thresholds
from model.systems.plus.english.network import pack_readings
from model.systems.plus.english.reader_text import ReaderText
from model.systems.plus.english.storage import from_8_bits, in_8_bits
from pipeline.reader.examples import ExampleDrawer
from pipeline.reader.folders import install, save_checker
from pipeline.reader.pretrained import start_reader
from pipeline.reader.task import EnglishReaderTask, ReaderTraining
from pipeline.reader.training import starting_point
from pipeline.reader.word_problem import WordProblem
from pipeline.synthesis.families import Member
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import fit
from tests.support.imports import ROOT

SHELLS = WordProblem("a", "Ana has 14 shells. She finds 9 more. How many has she now?", "x = 14 + 9", ("x",))
CHARACTERS = string.ascii_lowercase + string.digits
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "shell", "has", "how", "##ing", *".?'-", *CHARACTERS]
PIECES += [f"##{character}" for character in CHARACTERS]


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(PIECES), hidden_size=16, num_hidden_layers=2, num_attention_heads=2, intermediate_size=32
    )
    network = transformers.BertModel(config).eval()
    config.save_pretrained(folder)
    safetensors.torch.save_file(network.state_dict(), folder / "model.safetensors")
    (folder / "vocab.txt").write_text("\n".join(PIECES))
    return folder, network


@pytest.mark.parametrize("word", ["shells", "shelling", "o'clock", "twenty-five", "café", "3rd", "§"])
def test_words_are_split_as_berts_own_tokenizer_splits_them(bert, word):
    folder, _ = bert
    _, word_pieces = start_reader(str(folder))
    ours = [word_pieces.vocabulary[piece] for piece in word_pieces.of_word(word)]
    assert ours == transformers.BertTokenizer(folder / "vocab.txt").tokenize(word)


def test_our_layers_compute_what_bert_computes(bert):
    folder, network = bert
    reader, word_pieces = start_reader(str(folder))
    pieces = ["[CLS]", "how", "shell", "##s", "?", "[SEP]"]
    ours = pack([[word_pieces.ids[piece] for piece in pieces]])
    theirs = torch.tensor([[PIECES.index(piece) for piece in pieces]])
    states = reader.eval().encoder(ours.rows, echoes=torch.zeros_like(ours.rows), layout=ours.layout)
    torch.testing.assert_close(states, network(theirs).last_hidden_state[0])


def test_8_bits_keep_each_weight_to_half_a_step():
    weight = torch.randn(5, 40, generator=torch.Generator().manual_seed(0))
    error = (from_8_bits(in_8_bits({"w": weight}))["w"] - weight).abs()
    assert (error <= weight.abs().amax(dim=1, keepdim=True) / 253).all()


def test_padding_changes_no_judgement(bert):
    reader, word_pieces = start_reader(str(bert[0]))
    short, long = (ReaderText.of(text).pieces(word_pieces) for text in ("2 and 3?", SHELLS.text))
    alone = reader.eval()(pack([short]), pack_readings([[5, 6]]), owners=torch.tensor([0]))
    padded = reader(pack([long, short]), pack_readings([[5, 6], [5, 6, 7, 8]]), owners=torch.tensor([1, 0]))
    torch.testing.assert_close(padded.log_probability[:1], alone.log_probability)
    torch.testing.assert_close(padded.fit[:1], alone.fit)


def trained(folder, state_folder, epochs):
    torch.manual_seed(0)
    reader, word_pieces = start_reader(str(folder))
    drawer = ExampleDrawer({"mawps": [SHELLS]}, word_pieces)
    drawer.names, drawer.shares = ["mawps"], [1]
    training = ReaderTraining(steps=17, batch_size=1, learning_rate=1e-3, dropout=0.0, seed=0)
    task = EnglishReaderTask(reader, drawer, training, workers=0)
    task.epochs = epochs
    return fit(task, DistributedContext(torch.device("cpu")), folder=state_folder)


@pytest.mark.slow
def test_a_resumed_run_ends_as_an_unbroken_one_does(bert, tmp_path):
    trained(bert[0], tmp_path / "resumed", epochs=1)
    resumed = trained(bert[0], tmp_path / "resumed", epochs=2)
    torch.testing.assert_close(resumed.weights, trained(bert[0], tmp_path / "whole", epochs=2).weights, atol=0, rtol=0)


def test_training_can_start_from_a_trained_reader(bert, tmp_path):
    reader, word_pieces = start_reader(str(bert[0]))
    save_checker(EnglishChecker(reader, word_pieces, Thresholds()), tmp_path)
    started, _ = starting_point(str(tmp_path), dropout=0.1)
    torch.testing.assert_close(started.pointer.weight, reader.pointer.weight, atol=1e-3, rtol=0)


@pytest.fixture
def checkpoint(bert, tmp_path):
    """A released checkpoint of disk-plus, saved anew, to which an untrained English reader has been added."""
    save_checker(EnglishChecker(*start_reader(str(bert[0])), Thresholds()), tmp_path / "reader")
    save_system(load_system(ROOT / "tests/release/v1/checkpoints/disk-plus"), tmp_path / "checkpoint")
    install(tmp_path / "reader", tmp_path / "checkpoint")
    return tmp_path / "checkpoint"


def test_a_damaged_reader_is_named_by_the_first_check_and_stops_no_generation(checkpoint):
    (checkpoint / "english.layers.safetensors").write_bytes(b"cut off")
    generator = load(checkpoint)
    assert generator.generate(SHELLS.equations)
    with pytest.raises(UserError, match=r"is damaged: english\.layers\.safetensors"):
        generator.check(SHELLS.equations, SHELLS.text)


def contrast(bert, *members):
    """Return the readings, right and wrong, of two members of a family that are drawn together."""
    family = [Member(f"a:{index}", text, equations, ("x",)) for index, (text, equations) in enumerate(members)]
    drawer = ExampleDrawer({}, start_reader(str(bert[0]))[1], families=[family])
    drawer.names, drawer.shares = ["families"], [1]
    return [(example.right, example.wrong) for example in drawer.draw(random.Random(1))]


def test_each_member_of_a_family_has_its_siblings_reading_as_a_wrong_one(bert):
    first, second = contrast(bert, ("Add 14 and 9.", "x = 14 + 9"), ("From 14 take 9.", "x = 14 - 9"))
    assert first == second[::-1]


def test_a_sibling_with_the_same_answer_gives_no_wrong_reading(bert):
    first, second = contrast(bert, ("Double 14 + 9.", "x = 2*(14 + 9)"), ("Double 14 + 9.", "x = 2*14 + 2*9"))
    assert first[1] != second[0]


def test_frozen_layers_are_not_trained(bert):
    reader, word_pieces = start_reader(str(bert[0]))
    training = ReaderTraining(steps=1, batch_size=1, learning_rate=1e-3, dropout=0.0, seed=0, frozen_layers=1)
    EnglishReaderTask(reader, ExampleDrawer({}, word_pieces), training, workers=0)
    assert [layer.hidden.weight.requires_grad for layer in reader.encoder.feed_forwards] == [False, True]
