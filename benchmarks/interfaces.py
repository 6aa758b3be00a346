"""Time each command, page and HTTP call on small and ten-times-large inputs, the worst first.

python -m benchmarks.interfaces [commands] [pages] [calls] [--only TEXT] [--seed N] [--rows N]

Each is timed once, the first time that it is used. Unless a seed is given, every run has new games.
"""

import argparse
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.routing import iter_route_contexts

from benchmarks.timed import calls, commands, pages
from benchmarks.timed.inputs import Inputs
from benchmarks.timed.watch import Watch
from sandtable.server.app import create_app
from sandtable.store.database import connect, url_in

PARTS = {"commands": commands, "pages": pages, "calls": calls}  # The calls change the inputs.
SCALES = (1, 10)


def untimed(watch: Watch) -> list[str]:
    """Return the routes that no request reached, so that a new one is not overlooked."""
    with TemporaryDirectory() as folder:
        database = connect(url_in(Path(folder)))
        routes = list(iter_route_contexts(create_app(database, Path(folder)).routes))
        database.dispose()
    return [
        f"{method} {route.path}"
        for route in routes
        for method in sorted((route.methods or set()) - {"HEAD"})
        if not any(how == method and route.path_regex.match(path) for how, path in watch.requests)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--only", default="", help="Time the commands and pages with this text.")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--rows", type=int, help="Print only so many of the worst.")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"There is no part {unknown.pop()}.")
    small, large = watches = [Watch(asked.only) for _ in SCALES]
    for scale, watch in zip(SCALES, watches, strict=True):
        with TemporaryDirectory() as folder:
            inputs = Inputs(Path(folder), scale, asked.seed)
            print(f"Seed {asked.seed}, size {scale}: {inputs}", flush=True)
            for name, part in PARTS.items():
                if name in (asked.parts or PARTS):
                    part.time_all(inputs, watch)
    print("\n| What | Small, ms | Large, ms | Processor when large, ms |\n|---|---:|---:|---:|")
    rows = [(name, small.times[name].wall, *time) for name, time in large.times.items()]
    for name, *seconds in sorted(rows, key=lambda row: -max(row[1:3]))[: asked.rows]:
        print(f"| {name} | {' | '.join(f'{1000 * each:,.0f}' for each in seconds)} |")
    if {"pages", "calls"} <= set(asked.parts or PARTS) and not asked.only:
        print("\nNot timed:", ", ".join(untimed(large)) or "nothing")


if __name__ == "__main__":
    main()
