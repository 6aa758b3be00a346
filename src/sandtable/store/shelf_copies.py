"""The folder of the user's own scenarios, as a table that only a backup has."""

from pathlib import Path, PureWindowsPath

from sqlalchemy import Column, Connection, LargeBinary, MetaData, Table, Text, insert, inspect

from sandtable.store.database import StoreError

files = Table(
    "scenario_files",
    MetaData(),
    Column("path", Text, nullable=False),  # Within the folder, with forward slashes.
    Column("content", LargeBinary, nullable=False),
)


def pack(shelf: Path, backup: Connection) -> int:
    """Copy every file that is not hidden and lies within the folder, and return their number."""
    files.create(backup)
    kept = [
        path
        for path in sorted(shelf.rglob("*"))
        if path.is_file()
        and path.resolve().is_relative_to(shelf.resolve())
        and not any(part.startswith(".") for part in path.relative_to(shelf).parts)
    ]
    for path in kept:
        name = path.relative_to(shelf).as_posix().encode(errors="replace").decode()
        backup.execute(insert(files), {"path": name, "content": path.read_bytes()})
    return len(kept)


def unpack(backup: Connection, shelf: Path) -> int:
    """Write a backup's files, replacing none, and return their number. Older backups have none."""
    rows = backup.execute(files.select()).all() if inspect(backup).has_table(files.name) else []
    wanted = {_place(shelf, name): content for name, content in rows}
    for path, content in wanted.items():
        if path.exists() and path.read_bytes() != content:
            raise StoreError(
                f"{path} differs from the backup's, so nothing was restored. Move it away, or"
                " restore to a new folder with --data."
            )
    for path, content in wanted.items():
        if not path.exists():  # By now it may, if this system takes two of the names for one.
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    return len(wanted)


def _place(shelf: Path, name: str) -> Path:
    read = PureWindowsPath(name)  # It knows both kinds of slash, and drives.
    if read.anchor or ".." in read.parts or not read.parts:
        raise StoreError(f"The backup is damaged: {name!r} is not within the scenarios' folder.")
    return shelf / name
