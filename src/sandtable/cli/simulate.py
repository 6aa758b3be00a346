import json
import os
import secrets
import time
from pathlib import Path
from typing import Annotated

import typer

from sandtable.bots import SEARCHES
from sandtable.cli.scenarios import AsJson, OptionPairs, parse_options
from sandtable.engine import catalogue
from sandtable.engine.sides import ALLIES, AXIS, NAMES, SIDES

Bot = Annotated[
    str,
    typer.Option(
        metavar="PLAYER",
        help="random, scripted, search-quick, search, or your own as FILE.py:NAME.",
    ),
]
Playouts = Annotated[
    int | None,
    typer.Option(help="A search player's limit for each decision. Runs then repeat exactly."),
]
Seconds = Annotated[
    float | None, typer.Option(help="A search player's time for each decision. Default: 1.")
]
GAMES_WORTH_A_WORKER = 20  # Fewer than this are over before another process has started.


def simulate(
    scenario: Annotated[str, typer.Argument(help="A scenario's id, or the path of its file.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    axis: Bot = "scripted",
    allies: Bot = "scripted",
    playouts: Playouts = None,
    seconds: Seconds = None,
    option: OptionPairs = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=256, help="Processes to use. Default: one for each core."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(help="Save each game's record in this folder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play computer games and count the wins. Groups and options not given are drawn."""
    from rich.console import Console
    from rich.progress import track

    from sandtable.studies.simulation import Series, play

    started = time.perf_counter()
    seed = secrets.randbelow(10**6) if seed is None else seed
    players = {AXIS: axis, ALLIES: allies}
    source, options = catalogue.find(scenario).source, parse_options(option)
    series = Series(source, seed, players, options, records, playouts=playouts, seconds=seconds)
    worth_a_worker = 1 if SEARCHES.keys() & players.values() else GAMES_WORTH_A_WORKER
    workers = workers or max(1, min(os.cpu_count() or 1, games // worth_a_worker))
    wins, points, actions = dict.fromkeys((*SIDES, "draw"), 0), dict.fromkeys(SIDES, 0), 0
    console = Console(stderr=True)
    outcomes = play(series, games, min(workers, games))
    for outcome in track(
        outcomes, "Playing", games, console=console, transient=True, disable=not console.is_terminal
    ):
        wins[outcome.winner or "draw"] += 1
        actions += outcome.actions
        for side in SIDES:
            points[side] += outcome.scores[side]
    taken = round(time.perf_counter() - started, 3)
    means = {side: round(points[side] / games, 2) for side in SIDES}

    if as_json:
        result = {"games": games, "wins": wins, "mean_scores": means, "actions": actions}
        typer.echo(json.dumps({**result, "seconds": taken, "seed": seed}))
        return
    typer.echo(
        f"{scenario}, seed {seed}: {games:,} game{'s' * (games > 1)}"
        f" and {actions:,} actions in {taken:.1f} s"
    )
    for side in SIDES:
        share = f"{wins[side]:7,} {wins[side] / games:4.0%}"
        typer.echo(f"{f'{NAMES[side]} ({players[side]})':24}{share}   mean score {means[side]:.1f}")
    typer.echo(f"{'Draws':24}{wins['draw']:7,} {wins['draw'] / games:4.0%}")
