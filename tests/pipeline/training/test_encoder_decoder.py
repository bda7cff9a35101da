"""`bart.model` with tiny random models of several kinds, whose tokenizers are learnt from the toy task."""

import shutil

import pandas as pd
import pytest
import tokenizers
import torch
import transformers
from tokenizers import decoders, models, pre_tokenizers, processors, trainers

import model
from model.algebra import parse
from model.common.errors import UserError
from model.networks.batches import Batch
from model.networks.decoding.beam import beam_search
from model.networks.layout import pack
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.checkpoint import load_system, save_system
from model.text.codec import END
from model.text.slots import slots_of
from model.text.tokens import tokenize
from pipeline.training.encoder_decoder import start_encoder_decoder
from pipeline.training.pretrained import fits_our_layers
from tests.release import support
from tests.support import toy

pytestmark = pytest.mark.slow

MARKS = {"pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>", "bos_token": "<s>"}
IDS = {"vocab_size": 600, "pad_token_id": 0, "eos_token_id": 1, "decoder_start_token_id": 0}
BART_SIZES = {
    "d_model": 16,
    "encoder_layers": 1,
    "decoder_layers": 2,  # unlike the encoder, which our own layers can't do
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 16,
    "decoder_ffn_dim": 16,
    "init_std": 0.5,
}
PIE = "A 12-inch pie costs $2.50 (12 slices), or 3/4 of three pies, at 12% off."


def learnt_tokenizer(kind):
    tokenizer = tokenizers.Tokenizer(models.BPE(unk_token="<unk>"))
    if kind == "bart":
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        tokenizer.decoder = decoders.ByteLevel()
    else:
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
        tokenizer.decoder = decoders.Metaspace()
    texts = [PIE, *(problem["text"] for problem in toy.problems(20))]
    tokenizer.train_from_iterator(texts, trainers.BpeTrainer(special_tokens=list(MARKS.values()), show_progress=False))
    template = "<s> $A </s>" if kind == "bart" else "$A </s>"
    tokenizer.post_processor = processors.TemplateProcessing(template, special_tokens=[("</s>", 1), ("<s>", 3)])
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **MARKS)


def save_tiny_model(kind, folder, **changes):
    if kind == "bart":
        config = transformers.BartConfig(**BART_SIZES | IDS | changes)
    else:
        sizes = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2}
        config = transformers.T5Config(tie_word_embeddings=kind == "t5", **sizes | IDS | changes)
    torch.manual_seed(0)
    transformers.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(folder)
    learnt_tokenizer(kind).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module", params=["t5", "untied-t5", "bart"])
def folder(request, tmp_path_factory):
    return save_tiny_model(request.param, tmp_path_factory.mktemp("pretrained"))


def start(folder, problems=None, **changes):
    settings = ModelSettings(name="bart", **changes)
    return start_encoder_decoder(folder, problems=problems or toy.problems(20), model=settings, settings=toy.TRAINING)


def test_these_models_need_the_librarys_layers(folder):
    assert not fits_our_layers(folder)


def test_a_text_without_slots_is_encoded_and_scored_as_the_library_does(folder):
    writer, corpus = start(folder, slots=False)
    network = writer.network.eval()
    examples = corpus.examples[:3]
    batch = Batch(equations=pack([each.equations for each in examples]), text=pack([each.text for each in examples]))

    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    reference = transformers.AutoModelForSeq2SeqLM.from_pretrained(folder).eval()
    our_rows = network.their_ids.tolist()
    expected = 0
    for example, problem in zip(examples, toy.problems(3), strict=True):
        labels = tokenizer(problem["text"]).input_ids
        source = network.their_ids[torch.tensor(example.equations).T]
        logits = reference(input_ids=source, labels=torch.tensor([labels])).logits[0][:, our_rows]
        targets = torch.tensor([our_rows.index(label) for label in labels])
        expected += torch.nn.functional.cross_entropy(logits, targets, reduction="sum").item()
    assert network(batch, smoothing=0).parts["generation"].item() == pytest.approx(expected, rel=1e-4)


def test_the_search_gives_each_text_the_likelihood_that_training_would(folder):
    writer, corpus = start(folder)
    network = writer.network.eval()
    equations = [example.equations for example in corpus.examples[:4]]
    forbidden = torch.tensor([[True, False]] * len(equations))
    with torch.inference_mode():
        stepper = network.stepper(network.plan(pack(equations), None).context, beams=3)
        found = beam_search(stepper, forbidden, SearchSettings(beam=3, length_normalize=False, length_reward=40))
    for source, hypothesis in zip(equations, found, strict=True):
        batch = Batch(equations=pack([source]), text=pack([[*hypothesis.pieces, END]]))
        assert -network(batch, smoothing=0).parts["generation"].item() == pytest.approx(hypothesis.likelihood, rel=1e-3)


def test_the_stepper_goes_on_with_the_contexts_that_are_kept(folder):
    writer, corpus = start(folder)
    network = writer.network.eval()

    def after_one_piece(examples, running):
        stepper = network.stepper(network.plan(pack([each.equations for each in examples]), None).context, beams=2)
        stepper.log_probabilities()
        stepper.advance(torch.zeros(len(examples), 2, dtype=torch.long), torch.tensor([[5, 6]] * len(examples)))
        stepper.keep(torch.tensor(running))
        return stepper.log_probabilities()

    kept = after_one_piece(corpus.examples[:2], running=[False, True])
    torch.testing.assert_close(kept, after_one_piece(corpus.examples[1:2], running=[True]), atol=1e-4, rtol=0)


def test_a_text_survives_its_subwords_and_takes_new_numbers(folder):
    tokens = tokenize(PIE)
    problem = {
        "split": "train",
        "equations": "12x = 2.5 + 3/4",
        "tokens": tokens.words,
        "space_after": tokens.space_after,
    }
    writer, corpus = start(folder, problems=[problem])
    assert writer.codec.decode(corpus.examples[0].text, slots_of(parse("77x = 2.5 + 3/4"))) == PIE.replace("12", "77")


def test_operators_that_the_tokenizer_lacks_stay_apart(folder):
    writer, _ = start(folder)
    encoded = {tuple(writer.codec.encode_equations(parse(f"x {sign} 2 = -9"))) for sign in "+-*/^"}
    assert len(encoded) == 5


def test_a_checkpoint_writes_what_the_model_did(folder, tmp_path):
    writer, _ = start(folder)
    save_system(writer, tmp_path / "saved")
    systems = [parse("x = 14 + 9")]
    before = writer.write_candidates(systems, SearchSettings())[0][0]
    after = load_system(tmp_path / "saved").write_candidates(systems, SearchSettings())[0][0]
    assert after.text == before.text
    assert after.likelihood == pytest.approx(before.likelihood, abs=1e-4)


def test_the_train_stage_fine_tunes_a_t5_whose_checkpoint_stands_alone(tmp_path):
    params = support.tiny_params()
    params["model"]["name"] = "bart"
    params["bart"].update(
        model=save_tiny_model("t5", tmp_path / "t5"), epochs=2, learning_rate=0.01, validation_sample=2
    )
    support.remove_training_outputs(support.lay_out_workspace(tmp_path, params))
    outcome = support.python_m("pipeline.train", folder=tmp_path)
    assert outcome.status == 0, outcome.messages
    first_loss, second_loss = pd.read_csv(tmp_path / "data/curves.csv").generation
    assert second_loss < first_loss
    shutil.rmtree(tmp_path / "t5")
    assert model.load(tmp_path / "data/checkpoint").generate(support.SHELLS)[0].answer == "x = 23"


def test_a_model_with_too_few_positions_is_refused(tmp_path):
    with pytest.raises(UserError, match="takes 8 subwords at most"):
        start(save_tiny_model("bart", tmp_path, max_position_embeddings=8))
