"""The words around a key's values, such as "about" or "(solution set: x ≤ 7.5)", which an edit leaves as they are."""

import re
from typing import NamedTuple

_KEY = re.compile(
    r"""
    (?P<prefix> (?: about | at[ ]most | at[ ]least | less[ ]than | more[ ]than | [0-9 ]+/[0-9]+[ ]= ) [ ] )?
    (?P<values> .*? )
    (?P<remark> [ ] \( (?! about[ ] [^ ]* \) | [^()]* \) [ ;] ) .* \) )?  # "(about $3.33)" belongs to its value
    """,
    re.VERBOSE | re.DOTALL,
)


class KeyParts(NamedTuple):
    prefix: str
    values: str
    remark: str

    @property
    def is_qualified(self) -> bool:
        """Tell whether the key says more than its values, which then need not be those of the unknowns."""
        return bool(self.prefix or self.remark)

    def around(self, values: str) -> str:
        return self.prefix + values + self.remark


def split_key(answer: str) -> KeyParts:
    match = _KEY.fullmatch(answer)
    assert match is not None  # `values` matches anything
    return KeyParts(prefix=match["prefix"] or "", values=match["values"], remark=match["remark"] or "")
