"""The list of commands."""

from typing import Annotated

import typer

from sandtable.cli.backup import backup, restore
from sandtable.cli.campaign import campaign
from sandtable.cli.check import check
from sandtable.cli.new import new
from sandtable.cli.odds import odds
from sandtable.cli.replay import replay
from sandtable.cli.scenarios import scenarios
from sandtable.cli.schema import schema
from sandtable.cli.serve import serve
from sandtable.cli.simulate import simulate
from sandtable.cli.study import study

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (serve, backup, restore, scenarios, simulate, study, replay, new, check, schema):
    app.command()(command)
# Each game's calculator has its own options, and so its own help.
app.command(
    add_help_option=False,
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)(odds)
app.add_typer(campaign, name="campaign")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from sandtable.engine import dice

        build = "interpreted" if dice.__file__.endswith(".py") else "compiled"
        typer.echo(f"sandtable {version('sandtable')} ({build})")
        raise typer.Exit


@app.callback()
def sandtable(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Paper wargames in the browser, with every rule enforced."""
