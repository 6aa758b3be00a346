from pathlib import Path
from typing import Annotated

import typer

from sandtable.cli.storage import Data, Database, data_folder, open_shelf


def backup(
    file: Annotated[Path, typer.Argument(help="The new file, which only you can read.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every game, campaign and scenario of yours to a file. The server may be running."""
    from sandtable.store.backups import back_up
    from sandtable.store.database import FILE_NAME, StoreError, connect, url_in

    folder, shelf = data_folder(data), open_shelf(data)
    if not database and not (folder / FILE_NAME).exists():
        if not shelf.is_dir():
            raise StoreError(f"No games are saved in {folder}. Name their folder with --data.")
        connect(url_in(folder)).dispose()  # There are scenarios, but nobody has played yet.
    typer.echo(f"Saved {_counted(*back_up(database or url_in(folder), shelf, file))} in {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that backup made.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Fill a new data folder or an empty database from a backup."""
    from sandtable.store import backups
    from sandtable.store.database import url_in

    counts = backups.restore(file, database or url_in(data_folder(data)), open_shelf(data))
    typer.echo(f"Restored {_counted(*counts)}.")


def _counted(games: int, campaigns: int, files: int) -> str:
    counts = {"game": games, "campaign": campaigns} | ({"scenario file": files} if files else {})
    *others, last = [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items()]
    return f"{', '.join(others)} and {last}"
