"""Choosing a device, on machines that are made to seem to have a GPU."""

from types import SimpleNamespace

import pytest
import torch

import model
from model.common import devices
from model.common.device_names import DEVICE_VARIABLE
from model.common.devices import mixed_precision, pick_device
from model.common.errors import UserError

NO_KERNEL = "CUDA error: no kernel image is available for execution on the device"


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    """A machine with CUDA and MPS, both working. A test may change that."""
    fake = SimpleNamespace(has_gpus=True, cuda_error=None, major_version=8, tried=[])

    def ones(count, device):
        fake.tried.append(device)
        if device.type == "cuda" and fake.cuda_error:
            raise RuntimeError(f"{fake.cuda_error}\nSome advice on debugging.")
        return torch.zeros(count)

    monkeypatch.delenv(DEVICE_VARIABLE, raising=False)
    monkeypatch.setattr(torch, "ones", ones)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: fake.has_gpus)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: fake.has_gpus)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: SimpleNamespace(major=fake.major_version))
    monkeypatch.setattr(torch.cuda, "_check_bf16_tensor_supported", lambda _: True)
    devices._best_device.cache_clear()
    yield fake
    devices._best_device.cache_clear()


@pytest.mark.parametrize(
    ("variable", "name", "expected"),
    [
        ("", "auto", "cuda"),
        ("auto", "auto", "cuda"),
        ("CPU ", "auto", "cpu"),
        ("mps", "auto", "mps"),
        ("cuda", "cpu", "cpu"),
        ("cpu", "cuda", "cuda"),
    ],
)
def test_a_named_device_goes_before_the_variable(monkeypatch, variable, name, expected):
    monkeypatch.setenv(DEVICE_VARIABLE, variable)
    assert pick_device(name).type == expected


def test_a_gpu_that_torch_cannot_run_gives_way_to_the_cpu_with_one_note(machine, capsys):
    machine.cuda_error = NO_KERNEL
    assert [pick_device().type, pick_device().type] == ["cpu", "cpu"]
    assert capsys.readouterr().err.count(NO_KERNEL) == 1


def test_a_gpu_that_torch_cannot_run_is_an_error_when_it_is_named(machine):
    machine.cuda_error = NO_KERNEL
    with pytest.raises(UserError, match=f"{NO_KERNEL}$"):
        pick_device("cuda")


@pytest.mark.parametrize("name", ["cuda", "mps"])
def test_a_missing_gpu_is_an_error_when_it_is_named(machine, name):
    machine.has_gpus = False
    with pytest.raises(UserError, match=f"set to {name}, but torch finds no GPU"):
        pick_device(name)


def test_a_process_under_torchrun_tries_only_its_own_gpu(machine, monkeypatch):
    monkeypatch.setenv("LOCAL_RANK", "1")
    pick_device()
    assert machine.tried == [torch.device("cuda", 1)]


def test_load_blames_a_wrong_variable_and_not_the_model(monkeypatch):
    monkeypatch.setenv(DEVICE_VARIABLE, "gpu")
    with pytest.raises(UserError, match=r"^DISK_MWP_DEVICE must be one of auto, cpu, cuda, mps, not 'gpu'"):
        model.load()


def test_load_takes_a_device(machine):
    machine.has_gpus = False
    with pytest.raises(UserError, match=r"^the device is set to mps"):
        model.load(device="mps")


@pytest.mark.parametrize(("major_version", "uses_bf16"), [(7, False), (8, True)], ids=["T4", "A100"])
def test_bf16_is_used_only_where_it_is_not_emulated(machine, major_version, uses_bf16):
    machine.major_version = major_version
    with mixed_precision(torch.device("cuda")):
        assert torch.is_autocast_enabled("cuda") == uses_bf16


@pytest.fixture
def two_threads():
    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    yield
    torch.set_num_threads(threads)


def test_each_core_takes_whole_jobs_and_the_threads_come_back(two_threads):
    results = devices.one_for_each_core(lambda job: (job, torch.get_num_threads()), "abc", torch.device("cpu"))
    assert list(results) == [("a", 1), ("b", 1), ("c", 1)]
    assert torch.get_num_threads() == 2


def test_the_threads_come_back_when_a_job_fails(two_threads):
    with pytest.raises(ZeroDivisionError):
        list(devices.one_for_each_core(lambda job: 1 / job, [1, 0, 2], torch.device("cpu")))
    assert torch.get_num_threads() == 2
