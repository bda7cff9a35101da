"""The writer: a disk-edit network, and the rules that hold it to texts that can be vouched for.

codec.py        turns equations and stories into pieces, and pieces into text
network.py      rewrites a retrieved story for new equations
sampling.py     draws texts from the network
paraphrase.py   for a situation's story, says which pieces can come next and which texts are right
constraints.py  for a stored story, says which pieces can come next, with the help of phrases.py
coherence.py    rejects a finished text that mixes up its people or things
repeats.py      recognises a training story
"""
