"""The checker: a second network, the reader, turns a text back into equations, which are compared with the real ones.

reader_input.py  prepares a text for the reader, with its numbers hidden
reader.py        is the network, and returns its likeliest readings of a text
readings.py      converts readings to and from pieces, in the order of text_order.py
equivalence.py   decides whether a reading asks what the real equations answer
verdicts.py      joins these steps into `Checker`
"""
