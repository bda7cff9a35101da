import pytest
import torch
import transformers

from model.algebra import parse
from model.common.errors import UserError
from model.networks.baselines.subwords import SubwordCodec, subwords
from model.networks.layout import pack
from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from model.text.slots import slots_of
from model.text.tokens import tokenize
from pipeline.training.pretrained import Pretrained, fits_our_layers
from pipeline.training.settings import BartSettings
from tests.support import toy

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tokenizer():
    return transformers.AutoTokenizer.from_pretrained(BartSettings.model)


@pytest.fixture(scope="module")
def small_bart(tmp_path_factory, tokenizer):
    folder, sizes = tmp_path_factory.mktemp("bart"), {"layers": 2, "attention_heads": 2, "ffn_dim": 24}
    both = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    torch.manual_seed(0)
    network = transformers.BartModel(transformers.BartConfig(d_model=16, **both))
    for weight in network.parameters():
        weight.detach().normal_(std=0.5)
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def test_our_layers_with_the_pretrained_weights_compute_what_transformers_does(small_bart):
    pretrained = Pretrained(str(small_bart))
    corpus = pretrained.corpus(toy.problems(20), toy.TRAINING, use_slots=False)
    writer = NeuralWriter(pretrained.sized(ModelSettings(name="bart")), corpus.codec, corpus.text_length, [])
    pretrained.load_into(writer)
    example, generator = corpus.examples[0], writer.network.eval().generator
    states = generator.states(
        generator.embed(pack([example.text])), writer.network.plan(pack([example.equations]), None).context
    )

    def theirs(ids):
        names = [corpus.codec.text_vocabulary[piece].replace("<end>", "</s>") for piece in ids]
        return torch.tensor([pretrained.tokenizer.convert_tokens_to_ids(names)])

    reference = transformers.BartModel.from_pretrained(small_bart).eval()
    text = theirs(example.text)
    assert text[0].tolist() == pretrained.tokenizer(toy.problems()[0]["text"]).input_ids
    expected = reference(theirs(piece for piece, _ in example.equations), decoder_input_ids=text.roll(1, 1))
    torch.testing.assert_close(states, expected.last_hidden_state[0], atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    "text",
    [
        "A 12-inch pie costs $2.50 (12 slices), or 3/4 of three pies.",
        "12 cafés are in the ratio 3:4, at -12°, and x - 3 is twice that.",
    ],
)
def test_a_text_survives_its_subwords_and_takes_new_numbers(tokenizer, text):
    system = parse("12x = 2.5 + 3/4")
    pieces = subwords(tokenize(text), system, True, tokenizer.tokenize)
    codec = SubwordCodec.from_subwords([pieces], True)
    assert codec.decode(codec.encode_subwords(pieces), slots_of(system)) == text
    assert codec.decode(codec.encode_subwords(pieces), slots_of(parse("77x = 2.5 + 3/4"))) == text.replace("12", "77")


def test_another_kind_of_model_is_refused(tmp_path):
    transformers.BertConfig().save_pretrained(tmp_path)
    with pytest.raises(UserError, match="must be an encoder-decoder"):
        fits_our_layers(str(tmp_path))


def test_a_plain_bart_runs_on_our_layers(small_bart):
    assert fits_our_layers(str(small_bart))


def test_an_empty_folder_is_refused(tmp_path):
    (tmp_path / "bart").mkdir()
    with pytest.raises(UserError, match=r"could not load bart.model .*bart: the folder has no config.json"):
        fits_our_layers(str(tmp_path / "bart"))


def test_a_folder_without_a_tokenizer_is_refused(tmp_path):
    transformers.BartConfig().save_pretrained(tmp_path)
    with pytest.raises(UserError, match="tokenizer's files may be missing"):
        fits_our_layers(str(tmp_path))
