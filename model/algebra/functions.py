"""Reading function notation, as in `f(x) = 3x + 25; f(x) = 70`, which the grammar alone would take for products.

A name that always has a bracket after it is a function if the input gives its rule, or works out one of its values.
"""

from dataclasses import dataclass, replace

from .errors import EquationError
from .limits import MAX_CHARACTERS
from .notes import Notes
from .statements import Statement, bracketed, joined, sides_of, sign_at, statements_of
from .tokens import Token

_ALWAYS_FUNCTIONS = ("f", "g")
_USUAL_UNKNOWNS = ("x", "y", "z", "n", "k")
_NUMBERS = ("number", "fraction")


@dataclass(frozen=True)
class _Call:
    name: Token
    argument: list[Token]
    end: int

    @property
    def length(self) -> int:
        return len(self.argument) + 3

    @property
    def variable(self) -> str | None:
        """The x of f(x). Neither f(4) nor f(x + 1) has one."""
        if [token.kind for token in self.argument] == ["name"]:
            return self.argument[0].text
        return None


@dataclass(frozen=True)
class _Rule:
    call: _Call
    body: list[Token]
    statement: Statement


def read_functions(tokens: list[Token], notes: Notes) -> list[Token]:
    """Return tokens without function notation: a rule is put in wherever its function is used."""
    statements = statements_of(tokens)
    has_changed = False
    for name in _names_that_are_always_called(tokens):
        rewritten = _without_function(name, statements, notes)
        if rewritten is not None:
            statements = rewritten
            has_changed = True
    return joined(statements, end=tokens[-1]) if has_changed else tokens


def _names_that_are_always_called(tokens: list[Token]) -> list[str]:
    is_always_called: dict[str, bool] = {}
    for index, token in enumerate(tokens):
        if token.kind == "name":
            is_called = tokens[index + 1].kind == "("
            is_always_called[token.text] = is_always_called.get(token.text, True) and is_called
    return [name for name, always in is_always_called.items() if always]


def _without_function(name: str, statements: list[Statement], notes: Notes) -> list[Statement] | None:
    """Return None if the name is a factor after all."""
    calls = []
    for statement in statements:
        for index, token in enumerate(statement):
            call = _call_at(statement, index) if token.text == name else None
            if call:
                calls.append(call)
    rule = _rule_of(name, statements)
    if rule and len(calls) > 1:
        return _with_rule_put_in(rule, statements, notes)
    if rule and len(statements) == 1:
        quote = notes.quote(rule.call.name.start, rule.call.end)
        message = f"a function's rule alone has nothing to solve; add a value, as in '; {name}(4)' or '; {quote} = 20'"
        raise EquationError("underdetermined", message, rule.call.name.start)
    if len(calls) == 1 and (rule or _is_worked_out(calls[0], statements, notes)):
        return _with_value_named(calls[0], statements, notes)
    for call in calls:
        if name in _ALWAYS_FUNCTIONS and _names_in(call.argument):
            message = f"the function {name} has no rule such as {name}(x) = 2x + 1; for a product, write {name}*(...)"
            raise EquationError("function", message, call.name.start)
    return None


def _call_at(tokens: list[Token], index: int) -> _Call | None:
    if [token.kind for token in tokens[index : index + 2]] != ["name", "("]:
        return None
    depth = 0
    for last in range(index + 1, len(tokens)):
        depth += (tokens[last].kind == "(") - (tokens[last].kind == ")")
        if depth == 0:
            return _Call(name=tokens[index], argument=tokens[index + 2 : last], end=tokens[last].end)
    return None


def _equated_call(statement: Statement, name: str) -> tuple[_Call, list[Token]] | None:
    """Return the call that is one whole side of the equation, and the other side."""
    sides = sides_of(statement)
    if sides is None:
        return None
    for side, other in (sides, sides[::-1]):
        call = _call_at(side, 0)
        if call and call.name.text == name and call.length == len(side):
            return call, other
    return None


def _names_in(tokens: list[Token]) -> set[str]:
    return {token.text for token in tokens if token.kind == "name"}


def _rule_of(name: str, statements: list[Statement]) -> _Rule | None:
    for statement in statements:
        equated = _equated_call(statement, name)
        if equated is None:
            continue
        call, body = equated
        variable = call.variable
        if variable and any(variable in other for other in _names_in(body)):  # the x of `kx` too
            return _Rule(call=call, body=body, statement=statement)
    return None


def _is_worked_out(call: _Call, statements: list[Statement], notes: Notes) -> bool:
    """Tell `C(3) = 2*3 + 5`, whose other side puts the 3 into a rule, from `k(12) = 54`."""
    name = call.name.text
    for statement in statements:
        equated = _equated_call(statement, name)
        if equated is None or _names_in(call.argument) or len(equated[1]) < 3:
            continue
        inputs = {token.values for token in call.argument if token.kind in _NUMBERS}
        uses_the_input = any(token.values in inputs for token in equated[1])
        if name in _ALWAYS_FUNCTIONS or (uses_the_input and name not in _USUAL_UNKNOWNS):
            return True
        notes.add(call.name.start, call.end, reading="a product", instead_of="a function")
    return False


def _note_value(call: _Call, notes: Notes) -> None:
    notes.add(call.name.start, call.end, reading=f"a function's value, called {call.name.text}", instead_of="a product")


def _with_value_named(call: _Call, statements: list[Statement], notes: Notes) -> list[Statement]:
    """Turn `f(3) = 2*3 + 5` into `f = 2*3 + 5`."""
    _note_value(call, notes)
    rewritten = []
    for statement in statements:
        if call.name in statement:
            index = statement.index(call.name)
            statement = [*statement[: index + 1], *statement[index + call.length :]]
        rewritten.append(statement)
    return rewritten


def _with_rule_put_in(rule: _Rule, statements: list[Statement], notes: Notes) -> list[Statement]:
    name = rule.call.name
    if _names_in(rule.body) != {rule.call.variable}:
        message = f"the rule of the function {name.text} may hold no letter but {rule.call.variable}"
        raise EquationError("function", message, name.start)
    notes.add(name.start, rule.call.end, reading="a function", instead_of="a product")

    rewritten = []
    has_question = False
    for statement in statements:
        if statement is rule.statement:
            continue
        asked = _asked_call(statement, name.text)
        if asked is None:
            rewritten.append(_with_calls_replaced(statement, rule))
            continue
        if has_question:
            raise EquationError("function", f"ask for one value of {name.text} at a time", asked.name.start)
        has_question = True
        _note_value(asked, notes)
        rewritten.append([asked.name, sign_at("=", asked.end), *_value_at(asked, rule)])
    return rewritten


def _asked_call(statement: Statement, name: str) -> _Call | None:
    """Return the call of a statement such as `f(4)` or `f(4) = ?`."""
    call = _call_at(statement, 0)
    if call is None or call.name.text != name:
        return None
    rest = [token.kind for token in statement[call.length :]]
    return call if rest in ([], ["blank"], ["="], ["=", "blank"]) else None


def _with_calls_replaced(statement: Statement, rule: _Rule) -> Statement:
    replaced: Statement = []
    index = 0
    while index < len(statement):
        call = _call_at(statement, index)
        if call and call.name.text == rule.call.name.text:
            replaced += bracketed(_value_at(call, rule))
            index += call.length
        else:
            replaced.append(statement[index])
            index += 1
        if len(replaced) > MAX_CHARACTERS:
            raise EquationError("limit", "the equations are too long once the function's rule is put in")
    return replaced


def _value_at(call: _Call, rule: _Rule) -> list[Token]:
    """Return the rule with the call's argument in the place of its variable."""
    if not call.argument or (_names_in(call.argument) and not call.variable):
        message = f"the function {call.name.text} can take only a number or one letter"
        raise EquationError("function", message, call.name.start)
    if len(rule.body) * len(call.argument) > MAX_CHARACTERS:
        raise EquationError("limit", "the equations are too long once the function's rule is put in")
    value = []
    for token in rule.body:
        if token.kind != "name":
            value.append(token)
        elif call.variable:
            value.append(replace(token, text=call.variable))
        else:
            value += bracketed([replace(part, start=token.start, end=token.end) for part in call.argument])
    return value
