"""The neural networks: DISK, the baselines, and the layers and search that they share.

Start at `base.py`, the interface of every network, or at `disk/__init__.py`, which maps the paper to its files.

A *piece* is one entry of a vocabulary: a word, a punctuation mark, an operator, a slot or the end mark. Networks read
and write the ids of pieces, and a codec (`text/codec.py`) converts equations and text to and from them.

A *slot* stands for one of the equations' numbers, by order of appearance. In "x = 12 + 9", slot 0 is 12 and slot 1 is
9. A network writes the slot and the codec fills in its value, so that any number can be written.

Other recurring words are explained where they are defined: `Packed` and `Layout` in `layout.py`, `Context` in
`batches.py`, and `Instance` in `instance.py`.

The letters in tensor shapes:

    B  sequences in a batch                 d  the model's width
    T  pieces in the longest sequence       V  pieces in the vocabulary
    S  symbols in the longest equations     K  domains
    N  pieces in the whole batch            P  instances in the pool
    W  beams for each context               G  nodes in the largest graph
"""
