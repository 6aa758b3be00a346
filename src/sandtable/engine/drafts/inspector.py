"""Every fault of a scenario's whole data. Records are loaded without these checks."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from typing import Any, NamedTuple

from pydantic import BaseModel

from sandtable.engine import catalogue, limits
from sandtable.engine.dice import seeded
from sandtable.engine.drafts.faults import MOST_FAULTS, Fault, Steps, fault_from, key_of
from sandtable.engine.drafts.shape import Shape
from sandtable.engine.errors import SandtableError
from sandtable.engine.jsonish import Json
from sandtable.engine.rules import Ruleset, Scenario

Check = Callable[[Any], Iterable[str]]
Verdict = Scenario[Any] | list[Fault]
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_ESCAPED = re.compile(r"\\(u00|b|f)|\x7f")  # As JSON writes those, and some harmless letters.


class Inspector(NamedTuple):
    """The `PART` of a game's module `inspector`. Without one, its scenarios check themselves.

    Each of `checks` takes the data as a `model` and gives lines such as "key: message". All are
    run, whatever the others found, and one that the faults of others trip up is let off.

    `slips` are mistakes that do not stop play. Only `sandtable check` and the editor look for
    them, so a check added there refuses no file that an earlier release took.
    """

    model: type[BaseModel] | None = None
    checks: tuple[Check, ...] = ()
    limits: tuple[Check, ...] = ()  # If one of these finds a fault, nothing more is tried.
    slips: tuple[Check, ...] = ()


def repeats(named: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Give a line for each name, listed with its key, that an earlier key has too."""
    first: dict[str, str] = {}
    for key, name in named:
        if first.setdefault(name, key) != key:
            yield f"{key}: {name} is used twice, here and at {first[name]}"


def inspector_of(ruleset: Ruleset) -> Inspector:
    package = import_module(ruleset.build.__module__).__package__
    own = package and find_spec(f"{package}.inspector")
    return import_module(own.name).PART if own else Inspector()


def verdict(ruleset: Ruleset, source: str, strict: bool) -> Verdict:
    """Return the scenario with this data, or else its faults. If `strict`, slips are faults."""
    data = json.loads(source)
    faults = list(islice(_faults(ruleset, source, strict), MOST_FAULTS + 1))
    keys = {fault.key for fault in faults}
    faults += [fault for fault in _heading_faults(data) if fault.key not in keys]
    faults += islice(_text_faults(data, ()), MOST_FAULTS) if _ESCAPED.search(source) else []
    if faults:
        return list(dict.fromkeys(faults))
    try:
        scenario = catalogue.from_data(data)
        scenario.map()
        scenario.start(scenario.resolve(()), seeded(1), False)
    except SandtableError as error:
        return [fault_from(line) for line in str(error).splitlines()]
    except Exception as error:  # What no check foresaw must still not break the shelf.
        return [_unforeseen(error)]
    return scenario


def _faults(ruleset: Ruleset, source: str, strict: bool) -> Iterator[Fault]:
    inspector = inspector_of(ruleset)
    if inspector.model is None:
        return
    shape = Shape(inspector.model, source, catalogue.samples(ruleset))
    yield from shape.faults
    if shape.data is None:
        return
    too_large = [line for check in inspector.limits for line in check(shape.data)]
    yield from map(fault_from, too_large)
    # A stand-in for a key as weighty as `turns` would bring slips that are not the user's.
    strict = strict and all("." in fault.key for fault in shape.faults)
    found, tripped = bool(shape.faults), []
    for check in () if too_large else inspector.checks + inspector.slips * strict:
        try:
            for line in check(shape.data):
                if fault := shape.own(fault_from(line)):
                    found = True
                    yield fault
        except Exception as error:
            tripped.append(_unforeseen(error))
    yield from [] if found else tripped[:1]


def _heading_faults(data: Json) -> Iterator[Fault]:
    """Check what the engine itself reads."""
    for key in ("id", "title"):
        if not isinstance(data.get(key), str) or not 0 < len(data[key]) <= limits.NAME_LENGTH:
            yield Fault(key, f"must be text of 1 to {limits.NAME_LENGTH} characters")
    if not isinstance(data.get("number", 0), int):
        yield Fault("number", "must be a whole number")
    if not isinstance(data.get("summary", ""), str):
        yield Fault("summary", "must be text in quotes")
    if "aid" in data:
        yield Fault("aid", "is not a key of a scenario")


def _text_faults(data: object, steps: Steps) -> Iterator[Fault]:
    """A control character could steer a terminal, and no database or SVG file holds them all."""
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _text_faults(step, (*steps, step))
            yield from _text_faults(value, (*steps, step))
    elif isinstance(data, str) and (found := _CONTROL.search(data)):
        yield Fault(key_of(steps), f"has the control character {found[0]!r}")


def _unforeseen(error: Exception) -> Fault:
    return Fault("", f"cannot be set up with this data ({type(error).__name__}: {error!s:.200})")
