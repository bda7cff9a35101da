"""The project's files that a module needs, found by reading its import statements."""

import ast
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

from model.systems.registry import SYSTEMS

ROOT = Path(__file__).parents[2]


def source_of(module):
    base = ROOT.joinpath(*module.split("."))
    for path in (base.with_suffix(".py"), base / "__init__.py"):
        if path.is_file():
            return path
    return None


def running_statements(node):
    """Every node that can run: those under `if TYPE_CHECKING:` can't."""
    for child in ast.iter_child_nodes(node):
        if not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield child
            yield from running_statements(child)


def registered_modules():
    for registration in SYSTEMS.values():
        for path in filter(None, (registration.writer, registration.network)):
            yield "model." + path.split(":")[0]


@cache
def imported_by(module):
    return list(_imported_by(module))


def _imported_by(module):
    if module == "model":
        return  # the front door only gathers names, and imports the rest inside `load`, which no stage calls
    path = source_of(module)
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in running_statements(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base
            for alias in node.names:
                yield f"{base}.{alias.name}"
    if module == "model.systems.checkpoint":  # it can load any system
        yield from registered_modules()


def closure(module):
    """The names of every module reached, other projects' included."""
    seen = set()
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name and name not in seen:
            seen.add(name)
            waiting.append(name.rpartition(".")[0])
            if source_of(name):
                waiting += imported_by(name)
    return seen


def files_used(module):
    """The files reached, less the front door and the `__init__.py` files that hold only a docstring."""
    files = set()
    for name in closure(module):
        path = source_of(name)
        if path and name != "model" and len(ast.parse(path.read_bytes()).body) > 1:
            files.add(path.relative_to(ROOT).as_posix())
    return files
