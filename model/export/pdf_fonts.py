"""Choosing a font for each word of a PDF, and refusing what would not print properly."""

import unicodedata
from functools import cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from ..common.errors import UserError

_SIGNS = "−π≤≥≠≈√∞"  # not in PDF's own fonts, but in Vera, which comes with ReportLab
_FONT_FILES = (
    "LiberationSans-Regular.ttf",
    "arial.ttf",
    "Arial.ttf",
    "DejaVuSans.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "DroidSansFallbackFull.ttf",
)
_ACCENTS = range(0x300, 0x370)
_ADVICE = "save the sheet as .docx or .html"


def runs_of(word: str, is_bold: bool) -> list[tuple[str, str]]:
    """Splits a word into parts that one font can print. Returns each part with its font's name."""
    western_font = "Helvetica-Bold" if is_bold else "Helvetica"
    if word.isascii():
        return [(word, western_font)]
    word = unicodedata.normalize("NFC", word)
    runs: list[tuple[str, str]] = []
    for character in word:
        if character.encode("cp1252", errors="ignore"):
            font = western_font
        elif character in _SIGNS:
            font = _font_for(character, word, file_names=("VeraBd.ttf" if is_bold else "Vera.ttf",))
        else:
            font = _font_for(character, word, file_names=_FONT_FILES)
        if runs and runs[-1][1] == font:
            runs[-1] = (runs[-1][0] + character, font)
        else:
            runs.append((character, font))
    return runs


def _font_for(character: str, word: str, file_names: tuple[str, ...]) -> str:
    shown = word.replace("\N{LEFT-TO-RIGHT MARK}", "")
    if _needs_shaping(character):
        raise UserError(f"a PDF can't join or order the letters of {shown!r} properly; {_ADVICE}")
    for file_name in file_names:
        font = _installed_font(file_name)
        if font and font.face.charToGlyph.get(ord(character)):
            return file_name
    raise UserError(f"no font was found to print {shown!r} in a PDF; {_ADVICE}")


def _needs_shaping(character: str) -> bool:
    """Tells whether a character is of a script such as Arabic or Devanagari, which can't be set letter by letter."""
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return True
    return unicodedata.category(character).startswith("M") and ord(character) not in _ACCENTS


@cache
def _installed_font(file_name: str) -> TTFont | None:
    try:
        font = TTFont(file_name, file_name)
    except TTFError:
        return None
    registerFont(font)
    return font
