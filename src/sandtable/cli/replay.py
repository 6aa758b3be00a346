from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sandtable.bots.coach import review
from sandtable.engine import audit, catalogue, records
from sandtable.engine.aid import Aid
from sandtable.engine.errors import OptionError
from sandtable.engine.events import plain_text
from sandtable.engine.game import Game
from sandtable.engine.history import numbered_steps
from sandtable.engine.jsonish import Json
from sandtable.engine.sides import ALLIES, AXIS, NAMES

ONLY_DICE_CHECKED = 3


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Check the record against its rules and dice instead.")
    ] = False,
    commitment: Annotated[
        str | None,
        typer.Option(metavar="HEX", help="Verify against the commitment noted at the start."),
    ] = None,
    coach: Annotated[
        bool, typer.Option("--coach", help="Print its winning chances, luck and mistakes instead.")
    ] = False,
) -> None:
    """Print a recorded game.

    With --verify, exit 1 if it was altered, or 3 if older rules let only its dice be checked.
    """
    checking = verify or commitment is not None
    if coach and checking:
        raise OptionError("Give --coach or --verify, but not both.")
    record = records.read(file)
    game = records.load(record)
    if not checking:
        title = f"{game.scenario.ruleset.title}: {game.scenario.title}"
        lines = ["", str(review(game))] if coach else _log(game)
        text = "\n".join([title, *lines, "", _standing(game)])
        # A record's text must not reach the terminal as control codes.
        typer.echo("".join(letter for letter in text if letter.isprintable() or letter == "\n"))
        return
    found = audit.verify(record, commitment)
    typer.echo(_standing(game))
    for line in _provenance(record["dice"], commitment is not None):
        typer.echo(line)
    if not isinstance(game, Aid) and not catalogue.is_shipped(game.scenario):
        typer.echo("Its scenario is not the one that comes with this Sandtable.")
    if found.replayed:
        typer.echo("Every step follows from its action and its dice.")
    else:
        typer.echo("It was played under other rules than these, so its steps cannot be checked.")
    if found.dice_checked == found.dice:
        typer.echo(f"All {found.dice} dice come from the record's secret.")
    else:
        unproved = found.dice - found.dice_checked
        typer.echo(
            f"{unproved} of its {found.dice} dice cannot be checked: their secret is not in it."
        )
    if not found.replayed:
        raise typer.Exit(ONLY_DICE_CHECKED)


def _provenance(chance: Json, noted: bool) -> Iterator[str]:
    if chance.get("commitment"):
        yield f"Commitment: {chance['commitment']}{', as you noted' if noted else ''}"
    if chance.get("commitment") and chance["since"]:
        yield f"It covers the dice from step {chance['since']} on."
    for stir in chance.get("stirs", []):
        yield f"Entropy of the {NAMES[stir['side']]}, from step {stir['step']}: {stir['entropy']}"


def _log(game: Game) -> Iterator[str]:
    history = game.history()
    for step in numbered_steps(history, 0):
        for event in step["events"]:
            text = plain_text(event, history.board)
            rolls = [
                f"{r['label']}: {' '.join(map(str, r['faces']))}" for r in event.get("rolls", [])
            ]
            dice = f" [{'; '.join(rolls)}]" if rolls else ""
            side = NAMES.get(event.get("side"), "")
            rule = f" ({event['rule']})" if event["rule"] else ""
            yield f"\n{text}" if event["kind"] == "heading" else f"  {side:7}{text}{dice}{rule}"


def _standing(game: Game) -> str:
    if isinstance(game, Aid):
        return str(game.scenario.listing(game.position)["standing"])
    score = f"Allies {game.scores[ALLIES]}, Axis {game.scores[AXIS]}."
    if game.resigned:
        return f"The {NAMES[game.resigned]} resigned: {score}"
    if not game.over:
        return f"Unfinished: {score}"
    return f"The {NAMES[game.winner]} won: {score}" if game.winner else f"A draw: {score}"
