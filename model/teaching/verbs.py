"""The verbs that questions use, with their forms. A question with any other verb is not turned into a statement."""

_REGULAR = """
add answer arrive bake borrow burn carry charge climb collect contain cover cycle deliver donate drain earn end fill
finish hike jump last live measure mix move need order owe pack paddle paint pick plant play pour practice print
produce raise reach receive rent save score serve share skate start stay travel use wait walk want wash watch weigh
work
""".split()
_IRREGULAR_PASTS = dict(
    pair.split(":")
    for pair in """
    begin:began bring:brought buy:bought catch:caught cost:cost cut:cut drink:drank drive:drove drop:dropped eat:ate
    fall:fell fly:flew hit:hit get:got give:gave go:went grow:grew have:had hold:held jog:jogged keep:kept lose:lost
    make:made pay:paid put:put read:read ride:rode rise:rose run:ran sell:sold spend:spent swim:swam take:took
    wear:wore win:won write:wrote
    """.split()
)
VERBS = frozenset({"be", *_REGULAR, *_IRREGULAR_PASTS})
MODALS = ("will", "would", "can", "could", "should", "must")
AUXILIARIES = ("do", "does", "did", *MODALS)


def conjugated(verb: str, auxiliary: str) -> str:
    """Return what "does ... pay" becomes in a statement: "pays"."""
    if auxiliary in MODALS:
        return f"{auxiliary} {verb}"
    if auxiliary == "do":
        return verb
    ends_in_consonant_and_y = verb.endswith("y") and verb[-2] not in "aeiou"
    if auxiliary == "did":
        stem = verb[:-1] + "i" if ends_in_consonant_and_y else verb.removesuffix("e")
        return _IRREGULAR_PASTS.get(verb, stem + "ed")
    if verb == "have":
        return "has"
    if ends_in_consonant_and_y:
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("sh", "ch", "x", "o")) else "s")
