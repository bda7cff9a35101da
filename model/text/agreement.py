"""Making articles, plurals and capitals agree with the words and numbers put into a text."""

import re

_SENTENCE_START = re.compile(r"(^|(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<![ap]\.m)[.?!] )([a-z])")
_ARTICLE = re.compile(r"((?:^|(?<=[.?!] ))An?|(?<![\w'-])an?) (?=(\$?[\w,.]+))")
_VOWEL_SOUND = re.compile(
    r"(?!uni|use|usu|uku|ute|uran|eu|one\b|once)[aeiou]|hour|hon[eo]|heir|\$?(8|1[18](,?[0-9]{3})*(?![0-9]))", re.I
)
_MODIFIER = r"square|cubic|red|blue|green|yellow|purple|white|large|small|trading|comic|paper|\w+(?= tickets\b)"
_AFTER_ONE = re.compile(
    r"(?<![\w$.,/:-])(?<!\bday )(?<!\bweek )"
    rf"((?:1|[Oo]ne) (?:more |fewer |less |extra )?(?:(?:{_MODIFIER}) )?)([a-z]+)\b"
)
_BEFORE_ONE = re.compile(r"(?<=[Tt]here )(are|were)(?= (?:1|one) [a-z])")
_IRREGULAR = {
    **{"feet": "foot", "people": "person", "children": "child", "men": "man", "women": "woman"},
    **{"loaves": "loaf", "shelves": "shelf", "leaves": "leaf", "mice": "mouse", "geese": "goose", "buses": "bus"},
    **{plural: plural[:-1] for plural in ("cookies", "pies", "brownies", "movies", "smoothies", "ties", "calories")},
}
_NOT_PLURAL = re.compile(
    r".*(ss|us|is)|has|was|as|its|does|gives|gets|equals|takes|costs|holds|weighs|makes|travels|goes|runs|earns|pays"
    r"|moves|fills|works|contains|measures|drives|rides|walks|flies|charges|needs|uses|sells|heads|gas|lens|canvas"
)


def agree(text: str) -> str:
    text = _SENTENCE_START.sub(lambda start: start[1] + start[2].upper(), text)
    text = _AFTER_ONE.sub(lambda found: found[1] + singular(found[2]), text)
    text = _BEFORE_ONE.sub(lambda verb: {"are": "is", "were": "was"}[verb[0]], text)
    return _ARTICLE.sub(lambda found: found[1][0] + ("n " if _VOWEL_SOUND.match(found[2]) else " "), text)


def singular(word: str) -> str:
    """Any word that is not a plural noun stays as it is."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if not word.endswith("s") or _NOT_PLURAL.fullmatch(word):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if re.search(r"(ch|sh|x|ss|[gt]o)es$", word) else word[:-1]
