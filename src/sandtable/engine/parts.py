"""What a game may add to its rules, each in a module of its own that is imported when wanted."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from sandtable.engine.rules import P, Scenario


@mypyc_attr(allow_interpreted_subclasses=True)
class Part(Generic[P]):
    """The base of each kind of part. A kind's own methods serve a game that has no such part."""

    def __init__(self, scenario: Scenario[P]) -> None:
        self.scenario = scenario


K = TypeVar("K", bound=Part[Any])


def part(scenario: Scenario[Any], kind: type[K]) -> K:
    """Return a scenario's part of one kind, which is made once.

    A `Judge` is the `PART` of the module `judge`, beside the module of the scenario's class.
    """
    name = kind.__name__.lower()
    if name not in scenario.parts:
        package = type(scenario).__module__.rpartition(".")[0]
        own = package and find_spec(f"{package}.{name}")
        scenario.parts[name] = (import_module(own.name).PART if own else kind)(scenario)
    made: K = scenario.parts[name]
    return made
