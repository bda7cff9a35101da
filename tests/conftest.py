import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import model
from tests.support.imports import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The slowest file starts first, so that the other worker does the rest meanwhile."""
    items.sort(key=lambda item: item.path.name != "test_end_to_end.py")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISK_MWP_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each of many commands compiles the project anew
        patch.setenv("no_proxy", "127.0.0.1," + os.environ.get("no_proxy", ""))
        yield


@pytest.fixture(scope="session")
def mirror():
    folder = os.environ.get("DISK_MWP_MIRROR")
    if not folder or not (Path(folder) / "dolphin18k").is_dir():
        pytest.skip("needs the public corpora: set DISK_MWP_MIRROR")
    return Path(folder)


@pytest.fixture(scope="session")
def packaged():
    return model.load()


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from a copy, so that the checkout gets no build folder."""
    folder, skipped = (
        tmp_path_factory.mktemp("wheel"),
        shutil.ignore_patterns(".venv", ".git", "*cache", "build", "*.egg-info"),
    )
    source = shutil.copytree(ROOT, folder / "source", ignore=skipped)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def installed(wheel):
    """The `bin` of a new environment with the wheel, which borrows its dependencies from this one."""
    folder = wheel.parent / "environment"
    venv.create(folder, symlinks=True)
    subprocess.run([sys.executable, "-m", "pip", "--python", folder, "install", "-q", "--no-deps", wheel], check=True)
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin"
