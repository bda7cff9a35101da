from dataclasses import replace

import torch

from model.networks.settings import SearchSettings
from pipeline.tools.benchmarks.decoding import with_bart, with_ctranslate2, with_ours
from pipeline.tools.benchmarks.peers import Peers
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import train
from tests.support import toy


def test_the_peers_run_the_same_model(tmp_path):
    corpus, model = toy.corpus(), replace(toy.MODEL, name="transformer")
    settings = replace(toy.TRAINING, epochs=20, patience=20)
    writer, _ = train(corpus, model, settings, DistributedContext(torch.device("cpu")), tmp_path, SearchSettings(1))
    systems = [system for system, _ in corpus.validation]
    peers = Peers(writer, {symbol for system in systems for symbol in corpus.codec.encode_equations(system)})
    ours = with_ours(writer, systems)
    assert len(set(ours)) == len(systems)
    assert with_bart(peers.bart().eval(), peers, systems, 5) == ours
    threads = torch.get_num_threads()
    assert with_ctranslate2(peers.ctranslate2(tmp_path), peers, systems, 5) == ours
    assert torch.get_num_threads() == threads
