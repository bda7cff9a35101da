"""The networks that the paper compares DISK with.

transformer.py  a plain Transformer, and the shortest example of a `Network`
bart.py         a pretrained Transformer, with its vocabulary in subwords.py
seq2seq.py      LSTMs with attention and copying, from lstm.py and the three recurrent_*.py files
seqgan.py       Seq2seq, trained against a discriminator
dualcg.py       Seq2seq, trained together with a solver
deepgcn.py      Seq2seq's decoder over a graph network, which reads the expression trees of trees.py
"""
