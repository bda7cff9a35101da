from hypothesis import given
from hypothesis import strategies as st

from model.text.tokens import normalize, tokenize


def test_tokens_split_what_spacy_leaves_joined():
    words = tokenize("Mr. Lee's type,5 box isn't 4–15 or 4years; it's $1,250.50 at \x1b[32m3:30\u200b.").words
    assert " ".join(words) == "Mr. Lee 's type , 5 box is n't 4 - 15 or 4 years ; it 's $ 1,250.50 at 3:30 ."


@given(st.text())
def test_tokens_hold_the_whole_text(text):
    tokens = tokenize(text)
    joined = ""
    for word, has_space_after in zip(tokens.words, tokens.space_after, strict=True):
        joined += word
        if has_space_after:
            joined += " "
    assert joined == normalize(text)


@given(st.text())
def test_tokens_hold_nothing_invisible(text):
    for word in tokenize(text).words:
        assert word.isprintable()
        assert " " not in word
