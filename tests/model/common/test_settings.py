import math
from dataclasses import dataclass
from typing import Literal

import pytest

from model.common.errors import UserError
from model.common.settings import bounded, from_mapping
from model.networks.settings import ModelSettings


@dataclass(frozen=True)
class Example:
    name: str = "disk"
    device: Literal["cpu", "cuda"] = "cpu"
    qcg: bool = True
    width: int = bounded(128, 2)
    heads: int = bounded(4, 1)
    dropout: float = bounded(0.1, 0, 0.9)
    learning_rate: float = bounded(0.002, 0)
    threads: int | None = bounded(None, 1)

    def __post_init__(self):
        if self.width % self.heads:
            raise UserError("the width must be a multiple of the heads")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ([1], "model must hold keys and values, not [1]"),
        ({"qgc": False}, "model.qgc is not a setting; choose from name, device, qcg, width"),
        ({"name": 3}, "model.name must be text, not 3"),
        ({"device": "tpu"}, "model.device must be 'cpu' or 'cuda', not 'tpu'"),
        ({"qcg": "nope"}, "model.qcg must be true or false, not 'nope'"),
        ({"qcg": 1}, "model.qcg must be true or false, not 1"),
        ({"width": True}, "model.width must be a whole number, not True"),
        ({"width": 3.5}, "model.width must be a whole number, not 3.5"),
        ({"width": 4.0}, "model.width must be a whole number, not 4.0"),
        ({"width": "4"}, "model.width must be a whole number, not '4'"),
        ({"width": None}, "model.width must be a whole number, not None"),
        ({"threads": 0}, "model.threads must be at least 1, not 0"),
        ({"dropout": True}, "model.dropout must be a number, not True"),
        ({"dropout": "low"}, "model.dropout must be a number, not 'low'"),
        ({"dropout": 2}, "model.dropout must be at most 0.9, not 2"),
        ({"dropout": "2e0"}, "model.dropout must be at most 0.9, not 2e0"),
        ({"learning_rate": math.nan}, "model.learning_rate must be at least 0.0, not nan"),
        ({"heads": 5}, "the width must be a multiple of the heads"),
    ],
)
def test_bad_settings_say_what_is_allowed(values, message):
    with pytest.raises(UserError) as raised:
        from_mapping(Example, values, "model")
    assert str(raised.value).startswith(message)


def test_a_networks_width_must_suit_its_heads():
    with pytest.raises(UserError, match=r"multiple of model\.heads"):
        from_mapping(ModelSettings, {"heads": 5}, "model")


def test_missing_keys_take_their_defaults():
    assert from_mapping(Example, {"width": 8, "threads": None}, "model") == Example(width=8)


def test_a_rate_that_yaml_read_as_text_is_a_number():
    assert from_mapping(Example, {"learning_rate": "1e-5"}, "train").learning_rate == 0.00001


def test_a_whole_number_becomes_a_float_where_one_is_declared():
    assert type(from_mapping(Example, {"learning_rate": 1}, "train").learning_rate) is float
