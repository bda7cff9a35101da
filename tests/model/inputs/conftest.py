import pytest

from model.inputs import read_rows


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        if isinstance(content, str):
            content = content.encode()
        path = tmp_path / name
        path.write_bytes(content)
        return read_rows(path, **options)

    return read
