"""rows.yaml: a user's own systems and seeds, which join the built-in rows. docs/benchmark.md describes the file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from model.common.console import say
from model.common.errors import UserError
from model.inputs.decoding import decode
from pipeline.evaluation.experiments.rows import SEEDS, SYSTEMS, Overrides, row_name, row_overrides, split_row

OWN_ROWS = Path("rows.yaml")
FORMAT_VERSION = 1

_VERSION_KEY = "format_version"
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]*")  # it names files, also where case is ignored
_RESERVED_NAMES = ("sweep", "data")  # results/<corpus>/sweep.json, and the experiment that runs the data stages
_KEYS = ("like", "params", "seeds", "outside")
_SHARED_SECTIONS = ("crawl", "filter", "split", "evaluate")
_LARGEST_SEED = 2**31


@dataclass(frozen=True)
class ListedSystem:
    seeds: tuple[int, ...]
    overrides: Overrides | None  # None for an outside system, whose outputs are scored but never made here


@dataclass(frozen=True)
class RowList:
    """The built-in systems, and then those of rows.yaml."""

    systems: dict[str, ListedSystem]

    @classmethod
    def built_in(cls) -> "RowList":
        systems = {}
        for name, overrides in SYSTEMS.items():
            systems[name] = ListedSystem(seeds=SEEDS.get(name, (0,)), overrides=overrides)
        return cls(systems)

    @classmethod
    def read(cls) -> "RowList":
        systems = cls.built_in().systems
        if OWN_ROWS.exists():
            try:
                for name, entry in _entries(OWN_ROWS.read_bytes()).items():
                    systems[name] = _listed_system(name, entry, earlier=systems)
            except UserError as error:
                raise UserError(f"{OWN_ROWS}: {error}") from None
        return cls(systems)

    @property
    def rows(self) -> list[str]:
        rows = []
        for name, system in self.systems.items():
            for seed in system.seeds:
                rows.append(row_name(name, seed))
        return rows

    def is_outside(self, row: str) -> bool:
        name, _ = split_row(row)
        return self.systems[name].overrides is None

    def overrides(self, row: str) -> Overrides:
        """Return all the changes to params.yaml that make the row."""
        name, seed = split_row(row)
        overrides = self.systems[name].overrides
        if overrides is None:
            raise UserError(f"{row} is an outside system; score its outputs with `python -m pipeline.scoring score`")
        return row_overrides(overrides, seed)


def _entries(content: bytes) -> dict[Any, Any]:
    # DVC's YAML library. Unlike PyYAML, it refuses a repeated key, and reads 1e-3 as a number.
    loader = YAML(typ="safe", pure=True)
    try:
        document = loader.load(decode(content, notify=lambda note: say(f"{OWN_ROWS}: {note}")))
    except (YAMLError, ValueError) as error:
        cause = str(error).partition("To suppress this check")[0]
        raise UserError(f"it is not valid YAML: {' '.join(cause.split())}") from None
    if document is None:
        return {}
    if not isinstance(document, dict):
        raise UserError("it must hold an entry for each system, such as `disk: {seeds: [3, 4]}`")
    version = document.pop(_VERSION_KEY, FORMAT_VERSION)
    if version != FORMAT_VERSION:
        raise UserError(f"it has format {version!r}, and this disk-mwp reads format {FORMAT_VERSION}")
    return document


def _listed_system(name: Any, entry: Any, earlier: Mapping[str, ListedSystem]) -> ListedSystem:
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise UserError(f"the name {name!r} must be a word of lower-case letters, digits, - and _")
    if name in _RESERVED_NAMES:
        raise UserError(f"the name {name} is taken; choose another")
    if not isinstance(entry, dict) or not entry:
        raise UserError(f"{name} must hold some of the keys {', '.join(_KEYS)}")
    for key in entry:
        if key not in _KEYS:
            raise UserError(f"{name}.{key} is not a key; choose from {', '.join(_KEYS)}")
    seeds = _seeds(name, entry.get("seeds", [0]))

    if name in SYSTEMS:
        if list(entry) != ["seeds"]:
            raise UserError(f"{name} is built in, so it takes only seeds; give your own system another name")
        all_seeds = sorted({*earlier[name].seeds, *seeds})
        return ListedSystem(seeds=tuple(all_seeds), overrides=SYSTEMS[name])

    is_outside = entry.get("outside", False)
    if not isinstance(is_outside, bool):
        raise UserError(f"{name}.outside must be true or false, not {is_outside!r}")
    is_trained_here = "like" in entry or "params" in entry
    if is_outside == is_trained_here:
        raise UserError(f"{name} needs either `outside: true`, or else `like` or `params`")
    if is_outside:
        return ListedSystem(seeds=seeds, overrides=None)

    like = entry.get("like", "disk")
    inherited = earlier[like].overrides if isinstance(like, str) and like in earlier else None
    if inherited is None:
        raise UserError(
            f"{name}.like must name a built-in system, or one above it that has params; {like!r} is neither"
        )
    return ListedSystem(seeds=seeds, overrides=inherited | _params(name, entry.get("params", {})))


def _seeds(name: str, seeds: Any) -> tuple[int, ...]:
    is_list_of_seeds = isinstance(seeds, list) and seeds and all(_is_seed(seed) for seed in seeds)
    if not is_list_of_seeds or len(set(seeds)) < len(seeds):
        raise UserError(f"{name}.seeds must list different whole numbers, such as [0, 1, 2], not {seeds!r}")
    return tuple(sorted(seeds))


def _is_seed(value: object) -> bool:
    return type(value) is int and 0 <= value <= _LARGEST_SEED


def _params(name: str, params: Any) -> Overrides:
    if not isinstance(params, dict):
        raise UserError(f"{name}.params must hold params and values, such as {{model.width: 256}}")
    for param, value in params.items():
        section, _, key = str(param).partition(".")
        if not key or not isinstance(value, str | int | float | None):
            raise UserError(f"{name}.params: write each as `section.key: value`, not as `{param}: {value}`")
        if section in _SHARED_SECTIONS:
            raise UserError(f"{name}.params: all rows share {param}; change it for all of them with -S")
        if param == "train.seed":
            raise UserError(f"{name}.params: give train.seed under `seeds`")
    return params
