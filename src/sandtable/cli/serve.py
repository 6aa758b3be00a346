from pathlib import Path
from typing import Annotated

import typer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="SANDTABLE_DATA", help="Folder for saved games. Default: your data folder."
        ),
    ] = None,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A database URL, in place of --data.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the network in.")
    ] = False,
) -> None:
    """Serve the games to a browser."""
    from platformdirs import user_data_path

    from sandtable.server import running
    from sandtable.server.app import create_app
    from sandtable.server.campaigns import network
    from sandtable.store.database import connect, url_in

    with running.listen(port, lan) as listener:
        port = listener.getsockname()[1]
        folder = data or user_data_path("sandtable", appauthor=False)
        app = create_app(connect(database or url_in(folder)), lan)

        def ready() -> None:
            typer.echo(f"Sandtable is ready at http://127.0.0.1:{port}")
            for address in network.addresses() if lan else []:
                typer.echo(f"On this network: http://{address.ip}:{port}")
            saved = "" if database else f"Games are saved in {folder}. "
            typer.echo(f"{saved}Press Ctrl+C to stop.")

        running.Server(app, ready).run([listener])
