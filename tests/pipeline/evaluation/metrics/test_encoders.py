"""BERTScore with tiny encoders of other kinds, from folders."""

import pytest
import torch
import transformers
from bert_score import BERTScorer

from model.common.errors import UserError
from pipeline.evaluation.metrics.bertscore import PoolScorer
from pipeline.evaluation.metrics.paired import bertscores

OUTPUTS = ["ana has ten red pens", "how many pens are left"]
REFERENCES = ["ben has two pens", "how many are red"]
WORDS = sorted(set(" ".join(OUTPUTS + REFERENCES).split()))


def save_bert(folder, seed=0):
    """Its files have no pooler, like those of many real models."""
    folder.mkdir(exist_ok=True)
    vocabulary = folder / "vocab.txt"
    vocabulary.write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS]))
    transformers.BertTokenizer(vocabulary, model_max_length=32).save_pretrained(folder)
    config = transformers.BertConfig(
        vocab_size=32, hidden_size=8, num_hidden_layers=2, num_attention_heads=1, intermediate_size=8
    )
    torch.manual_seed(seed)
    transformers.BertModel(config, add_pooling_layer=False).save_pretrained(folder)


def save_t5(folder):
    transformers.ByT5Tokenizer(model_max_length=32).save_pretrained(folder)
    config = transformers.T5Config(vocab_size=384, d_model=8, d_kv=8, d_ff=8, num_layers=2, num_heads=1)
    torch.manual_seed(0)
    transformers.T5Model(config).save_pretrained(folder)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    """The tests name their models by relative paths, since the library looks for "t5" in the whole path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISK_MWP_CACHE", str(tmp_path / "cache"))


def our_scores(name, layer=1):
    return bertscores(OUTPUTS, REFERENCES, model=name, layer=layer)


def library_scores(name):
    # One text to a batch: the library's padding can change a score where all the cosines are negative.
    _, _, f1 = BERTScorer(name, num_layers=1, device="cpu").score(OUTPUTS, REFERENCES, batch_size=1)
    return pytest.approx(f1.tolist(), abs=1e-5)


def test_a_bert_is_not_taken_for_a_t5_by_its_path(tmp_path):
    save_bert(tmp_path / "bert")
    save_bert(tmp_path / "experiment5")
    assert our_scores("experiment5") == library_scores("bert")


@pytest.mark.parametrize("name", ["t5", "encoder"])
def test_a_t5_gives_the_librarys_scores_under_any_name(tmp_path, name):
    save_t5(tmp_path / "t5")
    save_t5(tmp_path / name)
    assert our_scores(name) == library_scores("t5")


def test_new_weights_in_the_same_folder_do_not_meet_old_vectors(tmp_path):
    save_bert(tmp_path / "bert", seed=0)
    our_scores("bert")
    save_bert(tmp_path / "bert", seed=1)
    assert our_scores("bert") == library_scores("bert")


def test_an_unchanged_model_finds_its_vectors_again(tmp_path):
    save_bert(tmp_path / "bert")
    our_scores("bert")
    our_scores("bert")
    assert len(list((tmp_path / "cache/bertscore").iterdir())) == 1


def scores_and_texts_embedded(texts, pool):
    """Score with a newly loaded encoder, as a new run does."""
    scorer = PoolScorer("bert", layer=1, device=torch.device("cpu"))
    embedded = []
    scorer.model.register_forward_hook(lambda module, inputs, output: embedded.extend(inputs[0]))
    scores = torch.full((len(texts), len(pool)), torch.nan)
    for places, batch_scores in scorer.scores(texts, pool):
        scores[places] = batch_scores
    return scores, len(embedded)


def test_a_rerun_with_another_pool_embeds_only_new_texts(tmp_path):
    save_bert(tmp_path / "bert")
    texts = OUTPUTS + REFERENCES
    _, first_count = scores_and_texts_embedded(texts[:3], pool=texts[:1])
    scores, second_count = scores_and_texts_embedded(texts, pool=REFERENCES)
    assert (first_count, second_count) == (3, 1)
    assert scores[:2].diagonal().tolist() == library_scores("bert")


def test_chosen_pairs_get_the_librarys_scores(tmp_path):
    save_bert(tmp_path / "bert")
    scorer = PoolScorer("bert", layer=1, device=torch.device("cpu"))
    assert scorer.pair_scores(OUTPUTS + REFERENCES, pairs=[(0, 2), (1, 3)]) == library_scores("bert")


def test_a_full_store_takes_no_more_and_changes_no_score(tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.evaluation.metrics.vector_store.MOST_BYTES", 0)
    save_bert(tmp_path / "bert")
    scores_and_texts_embedded(OUTPUTS, pool=REFERENCES)
    scores, count = scores_and_texts_embedded(OUTPUTS, pool=REFERENCES)
    assert count == 4
    assert scores.diagonal().tolist() == library_scores("bert")


def test_a_damaged_store_is_named(tmp_path):
    save_bert(tmp_path / "bert")
    our_scores("bert")
    (store,) = (tmp_path / "cache/bertscore").iterdir()
    store.write_text("no database " * 100)
    with pytest.raises(UserError, match=f"{store.name}: .* you can delete it"):
        our_scores("bert")


def test_a_layer_that_the_model_lacks_is_refused(tmp_path):
    save_bert(tmp_path / "bert")
    with pytest.raises(UserError, match="it has 2 layers, so no layer 3"):
        our_scores("bert", layer=3)


@pytest.mark.parametrize(
    ("file", "cause"),
    [("config.json", "has no config.json"), ("vocab.txt", "tokenizer's files"), ("model.safetensors", "no file named")],
)
def test_a_folder_that_lacks_a_file_is_refused(tmp_path, file, cause):
    save_bert(tmp_path / "bert")
    (tmp_path / "bert" / file).unlink()
    with pytest.raises(UserError, match=f"could not load bert for BERTScore: .*{cause}"):
        our_scores("bert")


def test_damaged_weights_are_refused(tmp_path):
    save_bert(tmp_path / "bert")
    (tmp_path / "bert/model.safetensors").write_bytes(b"half a download")
    with pytest.raises(UserError, match="could not load bert for BERTScore"):
        our_scores("bert")
