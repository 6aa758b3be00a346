import json
from typing import Annotated

import typer

from sandtable.cli.storage import Data, open_shelf
from sandtable.engine import catalogue
from sandtable.engine.options import Chooser, Options, given_options

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
OptionPairs = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="Set an option. May be repeated."),
]


def parse_options(pairs: list[str] | None) -> Options:
    parts = [pair.partition("=") for pair in pairs or []]
    if not all(equals for _, equals, _ in parts):
        raise typer.BadParameter(
            "write each as NAME=VALUE, such as north=axis", param_hint="--option"
        )
    return given_options({name.strip(): value for name, _, value in parts})


def scenarios(
    scenario: Annotated[str | None, typer.Argument(help="List this scenario's options.")] = None,
    option: OptionPairs = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """List the scenarios, your own included, or the options of one."""
    open_shelf(data)
    if scenario is None:
        rows = [{"id": each.id, "title": each.title} for each in catalogue.offered()]
        for entry in catalogue.shelved():
            if entry.faults:
                typer.echo(f"{entry.path} has faults, which `sandtable check` lists.", err=True)
        lines = [f"{row['id']:30} {row['title']}" for row in rows]
    else:
        chooser = Chooser(parse_options(option))
        catalogue.find(scenario).choose(chooser)
        chooser.finish()
        rows = chooser.fields
        lines = [
            f"{row['name'] + '=' + row['value']:32} {row['label']}: "
            + ", ".join(choice["value"] for choice in row["choices"])
            for row in chooser.fields
        ]
    typer.echo(json.dumps(rows) if as_json else "\n".join(lines))
