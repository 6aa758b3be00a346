"""Compile the hot modules with mypyc for a wheel, all or nothing, if there is a C compiler.

SANDTABLE_COMPILE=0 never compiles, and 1 fails rather than go without.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

WANTED = os.environ.get("SANDTABLE_COMPILE")
PACKAGE = Path("src/sandtable")
ENGINE = (
    "actions aid dice events game hex_moves hex_sight hexes judge lattice ledger logistic odds"
    " options parts points provenance rules sides"
)
# pydantic needs its models interpreted, and the rest would take longer to compile than they save.
COLD = (
    "__init__ briefing calculator census checks companion editor encoding inspector invariants"
    " refusals report routines saving screen sheets tutor umpire"
)


def is_hot(path: Path) -> bool:
    names = {*path.parent.parts, path.stem}
    return not (names & set(COLD.split()) or path.stem.endswith("schema"))


def libraries() -> list[tuple[list[str], str]]:
    """One for each game, so that they build side by side. Gazala's inlines the engine."""
    modules = {
        game.name: sorted(path.as_posix() for path in game.rglob("*.py") if is_hot(path))
        for game in sorted((PACKAGE / "games").glob("[a-z]*"))
    }
    modules["gazala"] += [f"{PACKAGE.as_posix()}/engine/{name}.py" for name in ENGINE.split()]
    return [(paths, f"sandtable._{game}") for game, paths in modules.items()]


def extensions() -> list[Extension]:
    from mypyc.build import mypycify

    groups = libraries()
    # A build has none of the libraries that only interpreted modules use.
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    paths = [path for group, _ in groups for path in group]
    level = os.environ.get("SANDTABLE_OPTIMISE", "1")  # The tests ask for 0, which builds faster.
    try:
        made = mypycify([*options, *paths], opt_level=level, debug_level="0", separate=groups)
    except SystemExit:  # It has printed why, as it may on a Python that is newer than itself.
        if WANTED == "1":
            raise
        return []
    for extension in made if os.name == "posix" else []:
        # Calls that bypass the linker, and floats that round as they do when interpreted.
        flags = ["-fvisibility=hidden", "-ffp-contract=off"]
        if level == "1" and extension.name.startswith("sandtable._gazala"):
            flags.append("-O2")  # The game that is played in bulk is worth a slower build.
        extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    # The long jobs start first, and the many small ones fill the gaps.
    return sorted(made, key=lambda extension: not extension.name.startswith("sandtable._"))


class AllOrNothing(build_ext):
    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            if WANTED == "1":
                raise
            self.warn(f"Sandtable will run interpreted, since it cannot be compiled: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def has_compiler() -> bool:
    """Build an empty module, which is far quicker than finding out after mypyc has run."""
    # Without Apple's tools, cc is a stub that opens a window and offers to install them.
    if sys.platform == "darwin" and subprocess.call(["/usr/bin/xcode-select", "--print-path"]):
        return False
    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        code = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
        source.write_text(code, encoding="ascii")
        build = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except (BaseError, CCompilerError, OSError) as error:
            print(f"Sandtable will run interpreted, since there is no C compiler: {error}")
            return False
    return True


if WANTED == "1" or (WANTED != "0" and "bdist_wheel" in sys.argv and has_compiler()):
    setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
else:
    setup()
