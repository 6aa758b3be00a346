"""Compile the hot modules with mypyc for a wheel, all or nothing, if there is a C compiler.

SANDTABLE_COMPILE=0 never compiles, and 1 fails rather than go without.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/sandtable")
ENGINE = (
    "actions dice events game hex_moves hex_sight hexes judge lattice ledger odds options parts"
    " points provenance rules sides"
)
# pydantic needs its models interpreted, and the rest would take longer to compile than they save.
COLD = (
    "__init__ calculator census checks companion editor encoding invariants refusals report"
    " routines saving screen sheets umpire"
)


def is_hot(path: Path) -> bool:
    names = {*path.parent.parts, path.stem}
    return not (names & set(COLD.split()) or path.stem.endswith("schema"))


def libraries() -> list[tuple[list[str], str | None]]:
    """One for each game, so that they build side by side. Gazala's inlines the engine."""
    modules = {
        game.name: sorted(path.as_posix() for path in game.rglob("*.py") if is_hot(path))
        for game in sorted((PACKAGE / "games").glob("[a-z]*"))
    }
    modules["gazala"] += [f"{PACKAGE.as_posix()}/engine/{name}.py" for name in ENGINE.split()]
    only = os.environ.get("ONLY", "").split() or modules
    return [(paths, f"sandtable._{game}") for game, paths in modules.items() if game in only]


def has_compiler() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        command = build.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            build.run_command("build_ext")
        except (BaseError, CCompilerError):
            return False
    return True


def is_wanted() -> bool:
    if "SANDTABLE_COMPILE" in os.environ:
        return os.environ["SANDTABLE_COMPILE"] == "1"
    return "bdist_wheel" in sys.argv and has_compiler()


if is_wanted():
    from mypyc.build import mypycify

    groups = libraries()
    paths = ["--follow-imports=silent", *[path for group, _ in groups for path in group]]
    level = os.environ.get("SANDTABLE_OPTIMISE", "1")
    extensions = mypycify(paths, opt_level=level, debug_level="0", separate=groups)
    if os.name == "posix":
        # Lets one compiled function call or inline another without going through the linker.
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden"]
    setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
else:
    setup()
