"""The project's files that a module needs, found by reading its import statements."""

import ast
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[2]


def source_of(module):
    base = ROOT.joinpath(*module.split("."))
    return next((path for path in (base.with_suffix(".py"), base / "__init__.py") if path.is_file()), None)


def imported_by(module):
    path = source_of(module)
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    tree = ast.parse(path.read_bytes())
    # The package's front door imports the network only inside `load`, which no stage calls.
    for node in tree.body if module == "model" else ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))


def closure(module):
    """Names of every module reached, other projects' included."""
    seen, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        if name and name not in seen:
            seen.add(name)
            waiting += [name.rpartition(".")[0], *(imported_by(name) if source_of(name) else ())]
    return seen


def files_used(module):
    """Less the `__init__.py` files that hold only a docstring."""
    paths = filter(None, map(source_of, closure(module)))
    return {path.relative_to(ROOT).as_posix() for path in paths if len(ast.parse(path.read_bytes()).body) > 1}
