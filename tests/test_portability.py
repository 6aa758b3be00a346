"""What Windows and macOS do differently, as far as it can be checked on any system."""

import ast
import asyncio
import mimetypes
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PureWindowsPath

import pytest

from sandtable.server.app import create_app
from sandtable.server.windows import next_client
from sandtable.store.database import connect, url_in

PACKAGE = Path(__file__).parents[1] / "src" / "sandtable"
FILES = [path for path in PACKAGE.rglob("*") if "__pycache__" not in path.parts]
OPENING = re.compile(r"(?:read_text|write_text|(?<![.\w])(?<!def )open)\(|\.open\(['\"]")


def names_no_encoding(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
    if any(each.arg == "encoding" for each in call.keywords):
        return False
    if name == "open":  # The rules open things too, but give no mode.
        modes = [text for text in texts if re.fullmatch(r"[rwxabt+]{1,3}", str(text))]
        return "b" not in modes[0] if modes else isinstance(call.func, ast.Name)
    return (name, len(call.args)) in (("read_text", 0), ("write_text", 1))


def test_every_text_file_is_opened_with_an_encoding():
    sources = {path: path.read_text("utf-8") for path in FILES if path.suffix == ".py"}
    calls = [
        (path, node)
        for path, source in sources.items()
        if OPENING.search(source)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
    ]
    assert calls
    assert [f"{path}:{call.lineno}" for path, call in calls if names_no_encoding(call)] == []


def test_no_date_is_formatted_as_only_linux_can():
    texts = {path: path.read_text("utf-8") for path in FILES if path.suffix in (".py", ".html")}
    assert [path for path, text in texts.items() if re.search(r"%-[dmHIj]", text)] == []


def test_every_file_can_be_installed_on_windows_and_macos():
    names = [path.relative_to(PACKAGE).as_posix().lower() for path in FILES]
    assert len(set(names)) == len(names)
    stems = {part.partition(".")[0] for name in names for part in PureWindowsPath(name).parts}
    assert not stems & {"con", "prn", "aux", "nul"}
    assert all(re.fullmatch(r"[\w./-]{1,80}", name, re.ASCII) for name in names)


def test_the_registry_cannot_spoil_a_media_type(tmp_path):
    wanted = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    for suffix in wanted:
        mimetypes.add_type("text/plain", suffix)
    create_app(database := connect(url_in(tmp_path)), tmp_path)
    database.dispose()
    assert {suffix: mimetypes.guess_type(f"file{suffix}")[0] for suffix in wanted} == wanted


def test_a_title_that_the_code_page_lacks_is_still_printed(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "sandtable", "new", "gazala/rush", "hill", "--title", "Höhe → 102"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        capture_output=True,
        check=True,
    )
    assert "Höhe \\u2192 102" in done.stdout.decode("cp437")


def test_a_client_that_vanishes_while_it_is_accepted_does_not_stop_the_server():
    def accepting(*outcomes):
        waiting = iter(outcomes)

        async def accept():
            if isinstance(outcome := next(waiting), int):
                error = OSError()
                error.winerror = outcome
                raise error
            return outcome

        with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running on this one.
            return thread.submit(asyncio.run, next_client(accept)).result()

    assert accepting(64, 10054, "a phone") == "a phone"
    with pytest.raises(OSError, match=r"^$"):
        accepting(10038, "a phone")  # The listening socket itself has been closed.
