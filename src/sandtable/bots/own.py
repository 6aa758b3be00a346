"""A user's own Python player, named as `my_bot.py:choose` or `package.module:Name`.

Naming one runs its code, so a name that came over HTTP must never get here.
"""

import inspect
import linecache
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any
from zlib import crc32

from sandtable.engine.actions import Action
from sandtable.engine.errors import IllegalAction, OptionError, quoted, unknown
from sandtable.engine.game import Game

FORM = "Name your own player as my_bot.py:choose or package.module:Name."
ANSWER = "Return one of game.legal_actions(), or its notation."
MOVED = "It played moves on `game`. Answer for the position it was given, or try them on a clone."


class PlayerError(OptionError):
    """A user's own player is missing, or has failed."""


def strategy(name: str) -> Callable[[Game, Random], Action]:
    """Return the strategy of a function, or of a new instance of a class with `choose`."""
    choose = _chooser(name)
    call = _caller(name, choose)

    def play(game: Game, random: Random) -> Action:
        # It may try moves on its copy, so its answer is checked against the original.
        copy = game.clone(seed=random.getrandbits(64))
        answer = _run(name, call, copy, random)
        if not isinstance(answer, Action | str):
            raise PlayerError(f"{_title(name, choose)} returned {quoted(answer)}. {ANSWER}")
        try:
            return game.parse(answer)
        except IllegalAction as refusal:
            chose = f"{_title(name, choose)} chose {quoted(str(answer))}"
            moved = game.scenario.save(copy.position) != game.scenario.save(game.position)
            advice = MOVED if moved else ANSWER
            raise PlayerError(f"{chose}, which is not legal: {refusal}\n{advice}") from None

    return play


def _caller(name: str, choose: Any) -> Callable[[Game, Random], Any]:
    if _takes(choose, None, random=None):
        return lambda game, random: choose(game, random=random)
    if _takes(choose, game=None, random=None):  # It names them the other way round.
        return lambda game, random: choose(game=game, random=random)
    if _takes(choose, None):
        return lambda game, random: choose(game)
    if _takes(choose, None, None):
        return lambda game, random: choose(game, random)
    after = ", after self" * inspect.ismethod(choose)
    raise PlayerError(f"{_title(name, choose)} must take (game) or (game, random){after}.")


def _chooser(name: str) -> Any:
    source, _, attribute = name.rpartition(":")  # A drive letter has a colon too.
    if not source or not attribute.isidentifier():
        raise PlayerError(f"{quoted(name)} is not the name of a player. {FORM}")
    module = _module(name, source)
    if not hasattr(module, attribute):
        defined = [
            key
            for key, value in vars(module).items()
            if getattr(value, "__module__", None) == module.__name__ and not key.startswith("_")
        ]
        raise PlayerError(f"{source}: {unknown('function or class', attribute, defined)}")
    found = getattr(module, attribute)
    if inspect.isclass(found):
        if not _takes(found):
            raise PlayerError(f"{name} is made with no arguments, so give each one a default.")
        found = _run(name, found)
    choose = getattr(found, "choose", found)
    if not callable(choose):
        raise PlayerError(f"{name} must be a function, or a class with a method `choose`.")
    return choose


def _module(name: str, source: str) -> ModuleType:
    if source.lower().endswith(".py"):
        path = Path(source).expanduser().resolve()
        if not path.is_file():
            raise PlayerError(f"There is no file {path}. Check the path in {quoted(name)}.")
        return _from_file(name, path, _run(name, path.read_bytes))
    if not all(word.isidentifier() for word in source.split(".")):
        raise PlayerError(f"{quoted(source)} is neither a .py file nor a module. {FORM}")
    _let_import_from(Path.cwd())
    module: ModuleType | None = _run(name, _import, source)
    if module is None:
        raise PlayerError(f"No module {quoted(source)} is installed or in this folder. {FORM}")
    return module


def _import(source: str) -> ModuleType | None:
    try:
        return import_module(source)
    except ModuleNotFoundError as error:
        if f"{source}.".startswith(f"{error.name}."):
            return None
        raise


@cache
def _from_file(name: str, path: Path, code: bytes) -> ModuleType:
    """A file is run once, and again if it has been edited, as it may be beside a notebook."""
    # A name of its own, so that a file called random.py replaces nothing.
    module = ModuleType(f"own_player_{crc32(bytes(path)):x}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    _let_import_from(path.parent)
    linecache.checkcache(str(path))
    _run(name, lambda: exec(compile(code, path, "exec"), vars(module)))
    return module


def _let_import_from(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _takes(function: Any, *arguments: None, **keywords: None) -> bool:
    try:
        inspect.signature(function).bind(*arguments, **keywords)
    except (TypeError, ValueError):
        return False
    return True


def _title(name: str, choose: Any) -> str:
    code = getattr(inspect.unwrap(choose), "__code__", None)
    return f"{name} ({code.co_filename}, line {code.co_firstlineno})" if code else name


def _run(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    """Call the user's code, and report a failure by the user's own lines alone."""
    try:
        return function(*arguments)
    except (Exception, SystemExit) as error:
        fault = "".join([*_own_lines(error), *traceback.format_exception_only(error)])
        raise PlayerError(f"The player {name} failed:\n{fault}Fix that, and run again.") from None


def _own_lines(error: BaseException) -> list[str]:
    """Return the last frames that lie in the folder where the user's code was entered."""
    machinery = (__file__, inspect.getfile(import_module), "<frozen ")
    frames = traceback.extract_tb(error.__traceback__)
    called = [frame for frame in frames if not frame.filename.startswith(machinery)]
    own = [each for each in called if Path(each.filename).parent == Path(called[0].filename).parent]
    return traceback.format_list(own[-3:])
