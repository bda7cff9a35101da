from dataclasses import replace

import pytest
import torch

from pipeline.tools.benchmarks.bart_peer import BartPeer
from pipeline.tools.benchmarks.ctranslate2_peer import CTranslate2Peer
from pipeline.tools.benchmarks.decoding import BEAM, decode_with_ours
from pipeline.tools.benchmarks.peers import PeerWeights
from tests.support import toy

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def corpus():
    return toy.corpus()


@pytest.fixture(scope="module")
def systems(corpus):
    return [system for system, _ in corpus.validation]


@pytest.fixture(scope="module")
def weights(corpus, systems, tmp_path_factory):
    model = replace(toy.MODEL, name="transformer")
    writer, _ = toy.train(tmp_path_factory.mktemp("training"), model=model, data=corpus, epochs=20, patience=20)
    return PeerWeights(writer, sources=[corpus.codec.encode_equations(system) for system in systems])


@pytest.fixture(scope="module")
def our_texts(weights, systems):
    return decode_with_ours(weights.writer, systems)


def test_our_texts_differ_so_that_agreeing_with_them_means_something(our_texts, systems):
    assert len(set(our_texts)) == len(systems)


def test_bart_runs_the_same_model(weights, systems, our_texts):
    assert BartPeer(weights).decode(systems, beam=BEAM, batch_size=5) == our_texts


def test_ctranslate2_runs_the_same_model_and_leaves_torchs_threads_alone(weights, systems, our_texts):
    threads = torch.get_num_threads()
    assert CTranslate2Peer(weights).decode(systems, beam=BEAM, batch_size=5) == our_texts
    assert torch.get_num_threads() == threads
