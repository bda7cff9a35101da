"""The vocabulary of any pretrained encoder-decoder: the subwords of its own tokenizer, with the slots among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from ..algebra.expressions import NEGATION, System
from ..common.errors import UserError
from .codec import END, GLUE, MARKS, OPENERS, UNKNOWN, UNKNOWN_NAMES, Codec
from .equation_pieces import NUMBER_CLASSES, equation_pieces
from .slots import MAX_SLOTS, SLOT_PIECES, Slots, slot_piece, spell

_EQUATION_CHARACTERS = UNKNOWN_NAMES + "+-*/^=;()0123456789."


@dataclass(frozen=True)
class TokenizerCodec(Codec):
    """One vocabulary serves equations and text. It holds just the subwords that training uses."""

    tokenizer: Any  # of the transformers library
    max_pieces: int | None  # in a sequence; None where the model has no table of positions

    @classmethod
    def from_subwords(
        cls, texts: Sequence[Sequence[str]], use_slots: bool, tokenizer: Any, max_pieces: int | None
    ) -> Self:
        """Return the codec for these training texts, as `split_stretch` splits them, and for any equations."""
        used = {*_leading_marks(tokenizer)}
        for character in _EQUATION_CHARACTERS:
            used.update(_subwords_of_character(character, tokenizer))
        if use_slots:
            used.update(slot_piece(slot, "digits") for slot in range(MAX_SLOTS))
            used.update(_class_piece(number_class) for number_class in range(1, NUMBER_CLASSES))
        for text in texts:
            used.update(text)
        used -= {*MARKS, tokenizer.unk_token}

        slots = [piece for piece in SLOT_PIECES if piece in used]
        return cls(
            use_slots=use_slots,
            equation_vocabulary=[],
            text_vocabulary=[*MARKS, *slots, *sorted(used - set(slots))],
            spellings={},
            tokenizer=tokenizer,
            max_pieces=max_pieces,
        )

    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """Return (piece,) for each subword. A slot is followed by a piece for its number's class."""
        pieces = []
        for text, _, number_class in equation_pieces(system, self.use_slots):
            if text.startswith("<n"):
                pieces += [text.removesuffix(">") + ":digits>", _class_piece(number_class)]
                continue
            if text.startswith("<x"):
                index = int(text.removeprefix("<x").removesuffix(">"))
                text = UNKNOWN_NAMES[index % len(UNKNOWN_NAMES)]
            for character in text.replace(NEGATION, "-"):
                pieces += _subwords_of_character(character, self.tokenizer)
        return [(piece_id,) for piece_id in self.encode_subwords(pieces)]

    def encode_subwords(self, subwords: Sequence[str]) -> list[int]:
        """Return the ids of a sequence, with the marks that the pretrained model expects around it."""
        ids = [self.text_ids.get(subword, UNKNOWN) for subword in [*_leading_marks(self.tokenizer), *subwords]]
        ids.append(END)
        if self.max_pieces is not None and len(ids) > self.max_pieces:
            raise UserError(
                f"the pretrained model takes {self.max_pieces} subwords at most, and a problem needs {len(ids)}"
            )
        return ids

    def decode(self, ids: Sequence[int], slots: Slots) -> str:
        """Let the tokenizer join each stretch between slots. A space parts the stretches, unless GLUE joins them."""
        unwritten = {MARKS[END], *self.tokenizer.all_special_tokens}
        text = " "
        stretch: list[str] = []
        for index in ids:
            piece = self.text_vocabulary[index]
            if piece in unwritten or piece.startswith("<class"):
                continue
            if piece != GLUE and piece not in SLOT_PIECES:
                stretch.append(piece)
                continue
            text += self._joined(stretch)
            stretch = []
            if piece == GLUE or text.rstrip().endswith(OPENERS):
                text = text.rstrip()
            if piece in SLOT_PIECES:
                slot, form = SLOT_PIECES[piece]
                text += (spell(slots[slot], form, as_money=text.endswith("$")) or "") + " "
        text = " ".join((text + self._joined(stretch)).split())
        return text[:1].upper() + text[1:]

    def _joined(self, stretch: list[str]) -> str:
        if not stretch:
            return ""
        return str(self.tokenizer.convert_tokens_to_string(stretch)).strip() + " "


def split_stretch(stretch: str, tokenizer: Any) -> list[str]:
    """Split text that follows a slot. Tokenizers differ on leading spaces, so GLUE says that there is none."""
    if not stretch.strip():
        return []
    subwords = list(tokenizer.tokenize(stretch))
    return subwords if stretch.startswith(" ") else [GLUE, *subwords]


def _class_piece(number_class: int) -> str:
    return f"<class{number_class}>"


def _subwords_of_character(character: str, tokenizer: Any) -> list[str]:
    """A character that the tokenizer lacks, as T5's lacks ^, becomes a piece of its own."""
    subwords = list(tokenizer.tokenize(" " + character))
    if not subwords or tokenizer.unk_token in subwords:
        return [character]
    return subwords


def _leading_marks(tokenizer: Any) -> list[str]:
    """Return what the tokenizer puts before any text, such as BART's <s>."""
    encoded = tokenizer("a", return_special_tokens_mask=True)
    first_of_text = encoded["special_tokens_mask"].index(0)
    return list(tokenizer.convert_ids_to_tokens(encoded["input_ids"][:first_of_text]))
