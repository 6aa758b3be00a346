import json
import time
from pathlib import Path
from typing import Annotated

import typer

from sandtable.cli.scenarios import AsJson, OptionPairs, parse_options
from sandtable.cli.simulate import Bot
from sandtable.engine import catalogue
from sandtable.engine.sides import ALLIES, AXIS

INTERRUPTED = 130


def _repeated(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=f"{text} May be repeated.")


def study(
    scenarios: Annotated[
        list[str],
        typer.Argument(metavar="ID...", help="Scenarios' ids or files, or a game for all of its."),
    ],
    games: Annotated[int, typer.Option(help="How many games of each scenario.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 1,
    out: Annotated[
        Path, typer.Option(metavar="REPORT.html", help="CSV and JSON are written beside it.")
    ] = Path("study.html"),
    axis: Bot = "scripted",
    allies: Bot = "scripted",
    playouts: Annotated[
        int | None, typer.Option(help="A search player's limit for each decision.")
    ] = None,
    option: OptionPairs = None,
    figure: Annotated[
        list[str] | None, _repeated("KEY=VALUE", "Change a figure in every game.")
    ] = None,
    vary_option: Annotated[
        list[str] | None, _repeated("NAME=VALUE", "Compare with a variant that has this option.")
    ] = None,
    vary_figure: Annotated[
        list[str] | None,
        _repeated("KEY=VALUE", "Compare with a changed figure, such as figures.stacking=3."),
    ] = None,
    against: Annotated[
        str, typer.Option(metavar="ID|FILE", help="Compare with another scenario or house rules.")
    ] = "",
    workers: Annotated[
        int | None,
        typer.Option(min=1, max=256, help="Processes to use. Default: one for each core."),
    ] = None,
    scheduler: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """Play many computer games and report on the balance. Run it again to resume."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from sandtable.studies import crews
    from sandtable.studies.files import files_of
    from sandtable.studies.plan import Variant, plan, rivals, spread
    from sandtable.studies.running import run

    if workers and scheduler:
        raise typer.BadParameter("a cluster brings its own workers", param_hint="--workers")
    started, names, variant = time.perf_counter(), spread(scenarios), None
    found = [catalogue.find(name) for name in names]
    if vary_option or vary_figure or against:
        others = rivals(names, against) if against else []
        variant = Variant(parse_options(vary_option), vary_figure or (), others, Path(against).name)
    players, options = {AXIS: axis, ALLIES: allies}, parse_options(option)
    planned = plan(found, games, seed, players, playouts, options, figure or (), variant)
    crew = crews.cluster(scheduler) if scheduler else crews.local(workers)

    console, total = Console(stderr=True), planned.rounds * planned.arms
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    resumed = 0

    def show(played: int) -> None:
        nonlocal resumed
        if not bar.tasks:
            resumed = played
            bar.add_task("Playing", total=total, completed=played)
            if played:
                console.print(f"Resuming after {played:,} of {total:,} games.", highlight=False)
        bar.update(bar.task_ids[0], completed=played)

    try:
        with bar:
            summary = run(planned, out, crew, show)
    except KeyboardInterrupt:
        typer.echo("Stopped. Run the same command again to go on from here.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    seconds = round(time.perf_counter() - started, 3)
    files = {kind: str(path) for kind, path in files_of(out).items()}
    if as_json:
        typer.echo(json.dumps({**summary, "seconds": seconds, "resumed": resumed, "files": files}))
        return
    verdict = summary["verdict"]
    # A console's code page may lack these two.
    text = f"{verdict['headline']}.\n{verdict['text']}".replace("−", "-").replace("’", "'")
    typer.echo(
        f"{planned.title()}, seed {seed}: {total:,} game{'s' * (total > 1)} in {seconds:.1f} s"
    )
    typer.echo(f"{text}\nWrote {', '.join(files.values())}")
