"""The `sandtable` command. Each command imports what it needs late, to keep --help quick."""

import gc
import io
import sys


def main() -> None:
    gc.set_threshold(50_000)  # Imports and games leave few cycles, and looking takes a tenth.
    # Worker processes import this module too, and have no use for Typer.
    from sandtable.cli.app import app
    from sandtable.cli.storage import open_shelf
    from sandtable.engine.errors import SandtableError

    # A user's title may have letters that a Windows pipe's code page lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        open_shelf(None)
        app(prog_name="sandtable")
    except SandtableError as error:
        sys.exit(str(error))
    except OSError as error:
        # A file is written under another name and then moved, so the second name is the user's.
        file = error.filename2 or error.filename
        locked = sys.platform == "win32" and isinstance(error, PermissionError)
        advice = ". Close it if another program has it open." * locked
        sys.exit(f"{file}: {error.strerror}{advice}" if file else str(error))
