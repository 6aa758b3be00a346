"""Backups. One is always a SQLite file, whichever database it came from or goes back to."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, MetaData, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from sandtable.store import shelf_copies
from sandtable.store.database import (
    StoreError,
    cause_of,
    connect,
    engine_for,
    in_utc,
    reader,
    revision_of,
    url_in,
)
from sandtable.store.tables import campaigns, games, versions

ROWS_AT_ONCE = 100


class Contents(NamedTuple):
    games: int
    campaigns: int
    scenario_files: int


def back_up(url: URL | str, shelf: Path, file: Path) -> Contents:
    """Copy the database as it is at one moment, and the folder of the user's scenarios.

    It is never migrated, so a server of an older release may be running on it.
    """
    if file.exists():
        raise StoreError(f"{file} exists already. Give the backup a new name.")
    if not file.parent.is_dir():
        raise StoreError(f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent, prefix=".sandtable-") as folder:
        draft = url_in(Path(folder))
        with _closing(engine_for(url)) as source, reader(source).begin() as old:
            revision = revision_of(old)
            if revision is None:
                raise StoreError("That database holds no Sandtable games.")
            with _closing(connect(draft, revision)) as target, target.begin() as new:
                contents = Contents(*copy_rows(old, new), shelf_copies.pack(shelf, new))
        Path(draft.database or "").rename(file)  # So a backup that exists is whole.
    return contents


def restore(file: Path, url: URL | str, shelf: Path) -> Contents:
    """Fill an empty database from a backup, all or nothing, and add its scenarios to a folder."""
    # Windows cannot delete a file that SQLite failed to open and has not yet let go.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = url_in(Path(folder))  # It may need migrating, and the backup must not change.
        shutil.copyfile(file, copy.database or "")
        with _closing(engine_for(copy)) as source, source.begin() as old:
            if revision_of(old) is None:
                raise StoreError(f"{file} is not a Sandtable backup.")
        with (
            _closing(connect(copy)) as source,
            _closing(connect(url)) as target,
            source.begin() as old,
            target.begin() as new,
        ):
            if any(_counts(new)):
                raise StoreError(
                    "That database has games or campaigns already. Restore to a new folder with"
                    " --data, or to an empty database with --database."
                )
            return Contents(*copy_rows(old, new), shelf_copies.unpack(old, shelf))


@contextmanager
def _closing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    except SQLAlchemyError as error:
        raise StoreError(f"Nothing was copied: {cause_of(error)}") from None
    finally:
        engine.dispose()


def copy_rows(old: Connection, new: Connection) -> tuple[int, int]:
    sources, targets = MetaData(), MetaData()
    targets.reflect(new)
    tables = [table for table in targets.sorted_tables if table.name != versions.name]
    sources.reflect(old, only=[table.name for table in tables])
    for table in tables:
        new.execute(table.delete())  # Deleted games leave their scenarios behind.
        rows = old.execute(
            select(sources.tables[table.name]).execution_options(yield_per=ROWS_AT_ONCE)
        )
        for some in rows.mappings().partitions():
            new.execute(insert(table), [{k: _portable(v) for k, v in row.items()} for row in some])
    return _counts(new)


def _portable(value: object) -> object:
    return in_utc(value) if isinstance(value, datetime) else value


def _counts(db: Connection) -> tuple[int, int]:
    played, events = (
        db.execute(select(func.count()).select_from(table)).scalar_one()
        for table in (games, campaigns)
    )
    return played, events
