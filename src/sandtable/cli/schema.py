import json
from typing import Annotated

import typer

from sandtable.engine import catalogue
from sandtable.engine.errors import ScenarioError, unknown


def schema(game: Annotated[str, typer.Argument(help="Such as gazala.")]) -> None:
    """Print the JSON Schema of a game's scenario files."""
    from sandtable.authoring.schemas import schema_of

    if game not in catalogue.rulesets():
        raise ScenarioError(unknown("game", game, catalogue.rulesets()))
    typer.echo(json.dumps(schema_of(catalogue.rulesets()[game]), indent=1))
