import gc
import os
import re
import sys
import threading
from typing import Annotated

import typer

from sandtable.cli.storage import Data, Database, data_folder, open_shelf
from sandtable.engine import limits


def _checked_url(url: str) -> str:
    if url and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise typer.BadParameter("it reads like https://games.example.org, with no path.")
    return url.rstrip("/")


def _at_a_desktop() -> bool:
    """Say whether a person typed the command, on a computer with a screen."""
    windowed = {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    has_screen = sys.platform in ("win32", "darwin") or bool(windowed)
    return has_screen and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ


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
    browser: Annotated[
        bool, typer.Option(help="Open the home page, when typed at a desktop's terminal.")
    ] = True,
) -> None:
    """Serve the games to a browser."""
    gc.disable()  # Until the server is ready. Imports leave little garbage and take long to check.

    import webbrowser

    from sandtable.server import network, running
    from sandtable.server.app import create_app
    from sandtable.store.database import connect, url_in

    with running.listen(port, lan) as listener:
        port = listener.getsockname()[1]
        folder = data_folder(data)
        open_shelf(data)
        app = create_app(connect(database or url_in(folder)), folder, lan, public_url, new_games)

        def ready() -> None:
            home = f"http://127.0.0.1:{port}"
            typer.echo(f"Sandtable is ready at {home}")
            for address in network.addresses() if lan else []:
                typer.echo(f"On this network: http://{address.ip}:{port}")
            if public_url:
                typer.echo(f"For friends: {public_url}")
            kept = "Your scenarios are" if database else "Games and your scenarios are"
            typer.echo(f"{kept} saved in {folder.absolute()}")
            typer.echo("Leave this window open while you play. Press Ctrl+C to stop.")
            if browser and _at_a_desktop():  # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[home], daemon=True).start()

        running.Server(app, ready).run([listener])
