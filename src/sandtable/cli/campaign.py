import json
from pathlib import Path
from typing import Annotated

import typer

from sandtable.cli.scenarios import AsJson
from sandtable.engine import limits

campaign = typer.Typer(no_args_is_help=True, help="Prepare a One Day Campaign.")


@campaign.command()
def roster(
    file: Annotated[Path, typer.Argument(help="A list of players, as CSV or a workbook.")],
    format_file: Annotated[
        Path | None,
        typer.Option("--format", metavar="FILE.toml", help="A campaign format other than Gazala."),
    ] = None,
    encoding: Annotated[
        str, typer.Option(help="The code page of a CSV file that is not Unicode, such as cp1250.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Show how a roster is read, or exit 1 with all its problems."""
    from sandtable.campaign import formats
    from sandtable.campaign.roster import read

    if format_file is None:
        format = formats.shipped()["gazala"]
    else:
        format = formats.parse(_content(format_file, limits.SCENARIO_BYTES))
    rows = read(_content(file, limits.ROSTER_BYTES), format, encoding)
    if guessed := next((row.guessed for row in rows if row.guessed), None):
        typer.echo(
            f"The file does not say its encoding, so it was read as {guessed}. If a name is wrong, "
            "add --encoding cp1250 (Central European) or cp1251 (Cyrillic), or save it as xlsx.",
            err=True,
        )
    problems = [f"Row {row.number}: {text}" for row in rows for text in row.problems.values()]
    if problems:
        typer.echo("\n".join(problems), err=True)
        raise typer.Exit(1)
    if as_json:
        players = [{"name": row.name, "axis": row.axis, "allies": row.allies} for row in rows]
        typer.echo(json.dumps(players))
        return

    from rich.console import Console
    from rich.table import Table

    table = Table("Name", "Axis", "Allies", box=None, pad_edge=False)
    for row in rows:
        groups = [format.group(each).name if each else "-" for each in (row.axis, row.allies)]
        table.add_row(row.name, *groups)
    Console(markup=False, emoji=False, highlight=False, width=250).print(table)


def _content(path: Path, limit: int) -> bytes:
    """Return a file's bytes, or just enough of them to show that it is over the limit."""
    with path.open("rb") as file:
        return file.read(limit + 1)
