"""Install the last commit in each way, outside the checkout, and play each game on the result.

python -m benchmarks.installs [--compiler yes|no] [--source wheel|sdist|git]

Each case has a new environment with the newest libraries, as a user would get. One with a compiler
takes minutes.
"""

import argparse
import os
import re
import subprocess
import sys
import time
import venv
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.serving import Server

ROOT = Path(__file__).parents[1]
SOURCES = ("wheel", "sdist", "git")
SCENARIOS = ("gazala/rush", "levant/litani", "kasserine/gap")
PAGES = ("/", "/rules/levant", "/hosting", "/campaigns", "/odds", "/print", "/editor", "/studies")
LONGEST_GAME = 5000


def run(*words: object, **settings: str) -> str:
    command = [str(word) for word in words]
    done = subprocess.run(
        command, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def make_sdist(folder: Path) -> Path:
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    run(sys.executable, "-m", "build", "--sdist", "--outdir", folder, folder / "clone")
    return next(folder.glob("*.tar.gz"))


def install(source: str, compiler: bool, sdist: Path, folder: Path) -> Path:
    """Return the folder of the new environment's commands."""
    venv.create(folder, with_pip=True)
    commands = folder / ("Scripts" if os.name == "nt" else "bin")
    hidden = {} if compiler else dict.fromkeys(("CC", "CXX"), str(folder / "no-compiler"))
    pip = (commands / "python", "-m", "pip")
    target = f"git+{ROOT.as_uri()}" if source == "git" else sdist
    if source == "wheel":
        run(*pip, "wheel", "--no-cache-dir", "--no-deps", "--wheel-dir", folder, sdist, **hidden)
        target = next(folder.glob("*.whl"))
    run(*pip, "install", "--no-cache-dir", "--no-compile", target, **hidden)
    return commands


def play(commands: Path, data: Path) -> int:
    """Open the pages, play each game to its end against the computer, and count the steps."""
    server, steps = Server(data, python=commands / "python"), 0
    try:
        games = [server.new_game(each, allies="scripted", seed=1) for each in SCENARIOS]
        for page in (*PAGES, *[f"/games/{game.id}" for game in games]):
            html = server.http.get(page).raise_for_status().text
            for file in re.findall(r'"(/(?:static|assets)/[^"#]+)', html):
                server.http.get(file).raise_for_status()
        for game in games:
            game.play(Random(1), LONGEST_GAME)
            assert game.view()["over"]
            steps += game.view()["step"]
    finally:
        server.stop()
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiler", choices=("no", "yes"))
    parser.add_argument("--source", choices=SOURCES)
    asked = parser.parse_args()
    for name in ("PYTHONPATH", "SANDTABLE_COMPILE"):
        os.environ.pop(name, None)
    print("| Source | Compiler | Build | Install, s | Steps played |\n|---|---|---|---:|---:|")
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        sdist = make_sdist(scratch)
        for compiler in [asked.compiler] if asked.compiler else ("no", "yes"):
            for source in [asked.source] if asked.source else SOURCES:
                folder, started = scratch / f"{source}-{compiler}", time.perf_counter()
                commands = install(source, compiler == "yes", sdist, folder)
                seconds = time.perf_counter() - started
                build = "compiled" if compiler == "yes" else "interpreted"
                version = run(commands / "sandtable", "--version")
                assert build in version, f"It should be {build}, but is {version}"
                steps = play(commands, folder / "data")
                print(f"| {source} | {compiler} | {build} | {seconds:.0f} | {steps} |", flush=True)


if __name__ == "__main__":
    main()
