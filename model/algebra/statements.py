"""Taking a list of tokens apart into statements and sides, and putting one together."""

from .relations import BOUND_OF_SIGN
from .tokens import Token

Statement = list[Token]


def statements_of(tokens: list[Token]) -> list[Statement]:
    statements: list[Statement] = [[]]
    for token in tokens:
        if token.kind in ("separator", "end"):
            statements.append([])
        else:
            statements[-1].append(token)
    return [statement for statement in statements if statement]


def joined(statements: list[Statement], end: Token) -> list[Token]:
    tokens: list[Token] = []
    for statement in statements:
        if tokens:
            tokens.append(Token("separator", start=tokens[-1].end, end=tokens[-1].end, text=";"))
        tokens += statement
    return [*tokens, end]


def sides_of(statement: Statement) -> tuple[list[Token], list[Token]] | None:
    """Return the two sides of an equation, or None for any other statement."""
    places = [index for index, token in enumerate(statement) if token.kind == "="]
    if len(places) != 1 or statement[places[0]].text in BOUND_OF_SIGN:
        return None
    return statement[: places[0]], statement[places[0] + 1 :]


def sign_at(sign: str, position: int) -> Token:
    """Return an operator or a bracket that was not typed."""
    return Token(sign, start=position, end=position, text=sign)


def bracketed(tokens: list[Token]) -> list[Token]:
    return [sign_at("(", tokens[0].start), *tokens, sign_at(")", tokens[-1].end)]
