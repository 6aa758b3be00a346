from pathlib import Path
from typing import Annotated

import typer

from sandtable.cli.storage import Data, open_shelf


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Scenario files or folders. Default: all your own scenarios."),
    ] = None,
    data: Data = None,
) -> None:
    """List every fault of a scenario, one on each line. Exits with 1 if there are any."""
    from sandtable.authoring.faults import entries_at
    from sandtable.engine.drafts.shelf import Shelf

    shelf = open_shelf(data)
    entries = [each for path in paths or [] for each in entries_at(path, shelf)]
    entries = entries or Shelf(shelf, strict=True).entries()
    if not entries:
        typer.echo(f"There are no scenarios in {shelf} yet.")
    for entry in entries:
        ids = ", ".join(each.id for each in entry.scenarios)
        typer.echo("\n".join(map(str, entry.faults)) or f"{entry.path}: no faults in {ids}")
    raise typer.Exit(int(any(entry.faults for entry in entries)))
