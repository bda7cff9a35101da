"""The writer: DISK with a copying decoder, and the rules that hold it to what it has seen in training.

codec.py        turns equations and stories into pieces, and pieces into text
network.py      rewrites a retrieved story for new equations
sampling.py     draws texts from the network
constraints.py  says which pieces can come next, with the help of phrases.py
coherence.py    rejects a finished text that mixes up its people or things
"""
