"""The `sandtable` command. Each command imports what it needs late, to keep --help quick."""

import sys


def main() -> None:
    # Worker processes import this module too, and have no use for Typer.
    from sandtable.cli.app import app
    from sandtable.cli.storage import open_shelf
    from sandtable.engine.errors import SandtableError

    try:
        open_shelf(None)
        app(prog_name="sandtable")
    except SandtableError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
