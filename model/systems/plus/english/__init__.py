"""The English reader: it starts from a pretrained encoder, and so checks texts that other people wrote.

reader_text.py  prepares a text, with its numbers hidden, and word_pieces.py spells it for the encoder
normal_form.py  puts equations in the one form that the reader learns, and notation.py spells them for the decoder
network.py      reads a text into equations and scores them, on top of encoder.py
meaning.py      decides whether a reading means what the given equations mean
checker.py      joins these steps into `EnglishChecker`, which storage.py keeps in 8 bits
"""

SETTINGS_FILE = "english.json"  # a checkpoint with this file has an English reader
