"""Opening the database and bringing it up to date."""

import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    create_engine,
    event,
    func,
    insert,
    inspect,
    make_url,
    select,
)
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sandtable.engine.errors import SandtableError
from sandtable.store.encoding import encode
from sandtable.store.tables import metadata, versions

FILE_NAME = "sandtable.db"
NEWEST = max(path.name[:4] for path in Path(__file__).parent.glob("migrations/versions/[0-9]*.py"))
MIGRATION_LOCK = 1941
# So that a database that has gone silent is an error within seconds. The URL may say otherwise.
POSTGRES_PATIENCE = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "15000"}
# Without fullfsync, macOS leaves a commit in the drive's cache.
SQLITE_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")


class StoreError(SandtableError):
    """The database cannot be opened."""


def url_in(folder: Path) -> URL:
    """Return the URL of the SQLite database in a data folder, which is made if need be."""
    try:
        # Only its owner may read it, because it holds the dice to come.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / FILE_NAME
        path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(f"The data folder {folder} cannot be used: {error.strerror}.") from None
    return URL.create("sqlite", database=str(path))


def engine_for(url: URL | str) -> Engine:
    """Return an engine that has not yet connected."""
    settings: dict[str, Any] = {"hide_parameters": True, "json_serializer": encode}
    try:
        url = make_url(url)
        if url.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
            url = url.set(drivername="postgresql+psycopg", query={**POSTGRES_PATIENCE, **url.query})
            return create_engine(url, pool_pre_ping=True, **settings)
        if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
            raise ValueError("its URL must be postgresql://... or sqlite:///FILE")
        engine = create_engine(url, **settings)
    except ImportError as error:
        hint = 'For PostgreSQL, run: pip install "sandtable[postgres]"'
        raise StoreError(f"The database's driver is missing: {error}. {hint}") from None
    except (SQLAlchemyError, ValueError) as error:
        raise StoreError(f"The database cannot be opened: {error}") from None
    event.listen(engine, "connect", _configure_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def connect(url: URL | str, revision: str = NEWEST) -> Engine:
    engine = engine_for(url)
    try:
        with engine.begin() as db:
            if engine.dialect.name == "postgresql":  # Servers that start together take turns.
                db.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            found = revision_of(db)
            if found is None and revision == NEWEST:
                for tables in (metadata, versions.metadata):
                    tables.create_all(db, checkfirst=False)
                db.execute(insert(versions).values(version_num=NEWEST))
            elif found != revision:
                _migrate(db, revision)
    except SQLAlchemyError as error:
        raise StoreError(f"The database cannot be opened: {cause_of(error)}") from None
    return engine


def _migrate(db: Connection, revision: str) -> None:
    # Imported only now, because it would add a tenth to the server's start and to its memory.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", "sandtable.store:migrations")
    try:
        command.upgrade(config, revision)
    except CommandError:
        raise StoreError(
            "The database was made by a newer Sandtable. Upgrade to open it."
        ) from None


def revision_of(db: Connection) -> str | None:
    if not inspect(db).has_table(versions.name):
        return None
    revision: str | None = db.scalar(select(versions.c.version_num))
    return revision


def cause_of(error: SQLAlchemyError) -> str:
    """Return the first line only, because PostgreSQL's details can quote a row and its dice."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def in_utc(moment: datetime) -> datetime:
    """SQLite drops a time's zone, and PostgreSQL gives that of its session. We store only UTC."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def reader(engine: Engine) -> Engine:
    """Return the engine for transactions that only read, each from one moment."""
    if engine.dialect.name == "postgresql":
        return engine.execution_options(isolation_level="REPEATABLE READ")
    return engine.execution_options(reading=True)


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # sqlite3 would leave reads and migrations outside any transaction, so we begin them ourselves.
    connection.isolation_level = None
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that reads and then writes must take the write lock first, or it cannot wait.
    reading = connection.get_execution_options().get("reading")
    connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")
