import gc
import re
from typing import Annotated

import typer

from sandtable.cli.storage import Data, Database, data_folder, open_shelf
from sandtable.engine import limits


def _checked_url(url: str) -> str:
    if url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise typer.BadParameter("it reads like https://games.example.org, with no path.")
    return url.rstrip("/")


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Data = None,
    database: Database = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the network in.")
    ] = False,
    public_url: Annotated[
        str,
        typer.Option(
            metavar="URL",
            callback=_checked_url,
            help="The address of your tunnel or proxy, for the links that friends are given.",
        ),
    ] = "",
    new_games: Annotated[
        int, typer.Option(min=1, help="How many games one visitor may start in a minute.")
    ] = limits.NEW_GAMES,
) -> None:
    """Serve the games to a browser."""
    gc.disable()  # Until the server is ready. Imports leave little garbage and take long to check.

    from sandtable.server import network, running
    from sandtable.server.app import create_app
    from sandtable.store.database import connect, url_in

    with running.listen(port, lan) as listener:
        port = listener.getsockname()[1]
        folder = data_folder(data)
        open_shelf(data)
        app = create_app(connect(database or url_in(folder)), folder, lan, public_url, new_games)

        def ready() -> None:
            typer.echo(f"Sandtable is ready at http://127.0.0.1:{port}")
            for address in network.addresses() if lan else []:
                typer.echo(f"On this network: http://{address.ip}:{port}")
            if public_url:
                typer.echo(f"For friends: {public_url}")
            saved = "" if database else f"Games are saved in {folder}. "
            typer.echo(f"{saved}Press Ctrl+C to stop.")

        running.Server(app, ready).run([listener])
