import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import model

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISK_MWP_CACHE", str(tmp_path_factory.mktemp("cache")))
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
