"""Checking users' data with pydantic, and saying what is wrong in plain words."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sandtable.engine import limits

Name = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH)]
Side = Literal["axis", "allies"]
Face = Annotated[int, Field(ge=1, le=6)]
MOST_FAULTS = 20
WORDING = {"extra_forbidden": "unknown key", "missing": "missing"}


def matching(pattern: str, wanted: str, **more: Any) -> Any:
    """Return the field of a text with a pattern, and how to tell a user what it must be like."""
    return Field(pattern=pattern, json_schema_extra={"patternErrorMessage": wanted}, **more)


def tallies(example: str) -> Any:
    """Return the field of a list of pieces that `expand` reads."""
    return matching(r"^[1-9] \w+(, [1-9] \w+)*$", f'must read like "{example}"', max_length=120)


def expand(listed: str) -> list[str]:
    """Return the key of each piece in a list such as "2 HUMBER, 1 DAIMLER"."""
    return [part[2:] for part in listed.split(", ") for _ in range(int(part[0]))]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


M = TypeVar("M", bound=BaseModel)


def checked(model: type[M], data: object, error: Callable[[str], Exception]) -> M:
    """Return the data as a model, or raise `error` with one line for each fault."""
    try:
        return model.model_validate(data)
    except ValidationError as faults:
        raise error(describe(faults.errors())) from None


def describe(faults: Iterable[Mapping[str, Any]]) -> str:
    lines = []
    for fault in list(faults)[:MOST_FAULTS]:
        key = "".join(f"[{p}]" if isinstance(p, int) else f".{p[:80]}" for p in fault["loc"])
        cause = WORDING.get(fault["type"], fault["msg"].removeprefix("Value error, "))
        lines.append(f"{key.removeprefix('.')}: {cause}" if key else cause)
    return "\n".join(lines)
