import sqlite3
from contextlib import closing

import pytest

from sandtable.store.backups import back_up, restore
from sandtable.store.database import StoreError, connect, revision_of, url_in
from sandtable.store.games import GameStore
from sandtable.store.match import new_match
from tests.playing import played


def test_a_backup_overwrites_nothing_and_neither_does_a_restore(engine, url, tmp_path):
    store, file = GameStore(engine), tmp_path / "backup.db"
    match, _ = new_match(played(5), {"axis": "human", "allies": "human"}, True)
    store.create(match)
    assert back_up(url, tmp_path / "none", file) == (1, 0, 0)
    with pytest.raises(StoreError, match="exists already"):
        back_up(url, tmp_path / "none", file)
    with pytest.raises(StoreError, match="has games or campaigns already"):
        restore(file, url, tmp_path / "none")
    store.delete(match.id)
    assert restore(file, url, tmp_path / "none") == (1, 0, 0)
    assert store.load(match.id).game.record() == match.game.record()


def test_an_older_database_is_backed_up_as_it_is_and_migrated_when_restored(url, tmp_path):
    old = connect(url, "0002")
    back_up(url, tmp_path / "none", tmp_path / "backup.db")
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        backup.execute("DROP TABLE scenario_files")  # Older releases wrote none.
    with old.connect() as db:
        assert revision_of(db) == "0002"
    old.dispose()
    content = (tmp_path / "backup.db").read_bytes()
    assert restore(tmp_path / "backup.db", url_in(tmp_path / "new"), tmp_path) == (0, 0, 0)
    assert (tmp_path / "backup.db").read_bytes() == content


def test_a_failed_backup_leaves_no_file(url, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    with pytest.raises(StoreError, match="no Sandtable games"):
        back_up(url, tmp_path / "none", folder / "backup.db")
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "cause"), [("", "not a Sandtable backup"), ("eggs " * 99, "not a database")]
)
def test_a_file_that_is_no_backup_is_refused(tmp_path, content, cause):
    (tmp_path / "file").write_text(content)
    with pytest.raises(StoreError, match=cause):
        restore(tmp_path / "file", url_in(tmp_path / "data"), tmp_path)


@pytest.fixture
def designers_backup(tmp_path):
    """A backup of one game, and of a scenario that is saved as Notepad would."""
    (mine := tmp_path / "scenarios" / "Höhe 102").mkdir(parents=True)
    (mine / "scenario.toml").write_bytes(b'title = "H\xf6he"\r\n')
    (mine / ".scenario.toml.partial").touch()
    engine = connect(url_in(tmp_path))
    GameStore(engine).create(new_match(played(0), {"axis": "human", "allies": "human"}, True)[0])
    engine.dispose()
    assert back_up(url_in(tmp_path), mine.parent, tmp_path / "backup.db") == (1, 0, 1)
    return tmp_path / "backup.db"


def test_scenarios_are_restored_byte_for_byte_but_never_over_other_work(designers_backup, tmp_path):
    url, file = url_in(tmp_path / "new"), tmp_path / "new/scenarios/Höhe 102/scenario.toml"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"newer work")
    with pytest.raises(StoreError, match="differs from the backup's"):
        restore(designers_backup, url, file.parents[1])
    assert file.read_bytes() == b"newer work"
    file.unlink()
    assert restore(designers_backup, url, file.parents[1]) == (1, 0, 1)
    assert file.read_bytes() == b'title = "H\xf6he"\r\n'


@pytest.mark.parametrize("name", ["../out.toml", "..\\out.toml", "{root}/out.toml", "C:out.toml"])
def test_a_backup_cannot_write_outside_the_scenarios_folder(designers_backup, tmp_path, name):
    with closing(sqlite3.connect(designers_backup)) as backup, backup:
        backup.execute("UPDATE scenario_files SET path = ?", [name.format(root=tmp_path)])
    with pytest.raises(StoreError, match="not within"):
        restore(designers_backup, url_in(tmp_path / "new"), tmp_path / "new/scenarios")
    assert list(tmp_path.rglob("*out.toml")) == []
