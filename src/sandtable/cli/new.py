import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from sandtable.cli.storage import Data, open_shelf


def new(
    scenario: Annotated[str, typer.Argument(help="The id or file of the scenario to copy.")],
    folder: Annotated[Path, typer.Argument(help="Where to put it. Its name gives the new id.")],
    title: Annotated[str, typer.Option(help="Default: the folder's name.")] = "",
    everything: Annotated[
        bool, typer.Option("--all", help="Copy every figure and force too, not only the map.")
    ] = False,
    data: Data = None,
) -> None:
    """Make an editable copy of a scenario."""
    from sandtable.authoring.copies import make_copy
    from sandtable.engine.drafts.text import FILE_NAME

    shelf = open_shelf(data)
    made = make_copy(scenario, folder, title, everything)
    file = folder / FILE_NAME
    typed = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file))
    typer.echo(f"Made {file}: {made.title} ({made.id}).")
    if not everything:
        typer.echo(f"It lies over the figures and forces in {made.ruleset.folder / 'data'}.")
        typer.echo("To change one, add its table and key to your file, or copy with --all.")
    typer.echo("\nEdit it, and then:")
    typer.echo(f"  sandtable check {typed}")
    typer.echo(f"  sandtable study {typed} --games 200 --out report.html")
    if folder.resolve().parent == shelf.resolve():
        typer.echo("It is on the home page of `sandtable serve`.")
    else:
        typer.echo(f"To play it in the browser, move the folder into {shelf}")
