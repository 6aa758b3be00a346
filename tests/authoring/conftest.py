import pytest

from sandtable.engine import catalogue


@pytest.fixture
def shelf(tmp_path):
    folder = tmp_path / "data" / "scenarios"
    folder.mkdir(parents=True)
    catalogue.open_shelf(folder)
    yield folder
    catalogue.open_shelf(None)


@pytest.fixture
def write(tmp_path):
    def saved(text, name="mine.toml", encoding="utf-8", newline="\n"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding, newline=newline)
        return path

    return saved
