"""The options that say where the games are kept."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sandtable.engine import catalogue

Data = Annotated[
    Path | None,
    typer.Option(
        envvar="SANDTABLE_DATA",
        help="Folder for saved games and your scenarios. Default: your data folder.",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="SANDTABLE_DATABASE", help="Keep games in this database instead."
    ),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    given = given or (Path(named) if (named := os.environ.get("SANDTABLE_DATA")) else None)
    return given or user_data_path("sandtable", appauthor=False)


def open_shelf(given: Path | None) -> Path:
    """Make the user's own scenarios known by their ids, and return their folder."""
    folder = data_folder(given) / catalogue.SHELF
    catalogue.open_shelf(folder)
    return folder
