"""Reading the campaign's forms. A fault names its field, and the page keeps what was typed."""

import re
from datetime import datetime, timedelta, timezone
from typing import Annotated, TypeVar

from fastapi import Depends, Request, UploadFile
from pydantic import BaseModel, ValidationError

from sandtable.campaign import changes, entries, names
from sandtable.campaign.day import Day, Game
from sandtable.campaign.entries import ENDS, Army, Result, Settings
from sandtable.campaign.errors import Refused
from sandtable.campaign.formats import HIGHEST_SCORE
from sandtable.engine.sides import SIDES
from sandtable.engine.validation import describe

M = TypeVar("M", bound=BaseModel)

TIMES = {"start": "start", "last_start": "last start", "end": "end"}
LIMITS = ("games_in_all", "games_each")


async def _fields(request: Request) -> dict[str, str]:
    form = await request.form(max_fields=2000)
    return {name: value for name, value in form.items() if isinstance(value, str)}


Fields = Annotated[dict[str, str], Depends(_fields)]


async def content_of(upload: UploadFile | None, limit: int, what: str) -> bytes:
    """Return an uploaded file, which is empty if none was chosen."""
    content = await upload.read(limit + 1) if upload else b""
    if len(content) > limit:
        raise Refused(f"{what} may be at most {limit // 10**6} MB.", "file")
    return content


def made(model: type[M], **values: object) -> M:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        faults = error.errors()
        raise Refused(describe(faults), str(faults[0]["loc"][-1])) from None


def whole(fields: dict[str, str], name: str, label: str, low: int = 1, high: int = 10**6) -> int:
    text = fields.get(name, "").strip()
    if not re.fullmatch(r"[0-9]{1,7}", text) or not low <= int(text) <= high:
        raise Refused(f"{label} must be a whole number from {low} to {high}.", name)
    return int(text)


def settings_of(fields: dict[str, str], utc_offset: int | None = None) -> Settings:
    """Times are the hall's own, which a new event takes from this computer's zone."""
    if not names.clean(fields.get("title", "")):
        raise Refused("The event needs a title.", "title")
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    times = {}
    for name, label in TIMES.items():
        try:
            times[name] = (
                datetime.fromisoformat(fields.get(name, "")).replace(tzinfo=zone).astimezone(zone)
            )
        except (ValueError, OverflowError, OSError):
            raise Refused(f"The {label} needs a date and a time.", name) from None
    switches = [name for name, field in Settings.model_fields.items() if field.annotation is bool]
    return made(
        Settings,
        title=names.clean(fields["title"]),
        utc_offset=(times["start"].utcoffset() or timedelta()) // timedelta(minutes=1),
        method=fields.get("method", "look-ahead"),
        **{name: int(moment.timestamp()) for name, moment in times.items()},
        **{name: name in fields for name in switches},
        **{name: whole(fields, name, "A number of games") for name in LIMITS if fields.get(name)},
    )


def armies_of(fields: dict[str, str]) -> dict[str, Army]:
    return {
        side: made(
            Army,
            group=fields[side],
            options={name: value for name, value in fields.items() if name.startswith(f"{side}_")},
            borrowed=names.clean(fields.get(f"borrowed_{side}", "")),
        )
        for side in SIDES
        if fields.get(side)
    }


def enrolment(
    day: Day, now: int, by: str, fields: dict[str, str], player: str = ""
) -> entries.Enrolled:
    """Return the entry that adds the form's player or, given an id, changes that one."""
    if not names.clean(fields.get("name", "")):
        raise Refused("A player needs a name.", "name")
    return made(
        entries.Enrolled,
        at=now,
        by=by,
        player=player or f"p{changes.fresh_number(day, entries.Enrolled)}",
        name=names.clean(fields["name"]),
        armies=armies_of(fields),
        change=bool(player),
    )


def result_of(day: Day, game: Game, fields: dict[str, str]) -> Result:
    sheet_totals(day, game, fields)  # With a faulty sheet, the scores beside it are out of date.
    scores = {
        end: whole(fields, end, f"{day.name(game.player(end))}'s score", 0, HIGHEST_SCORE)
        for end in ENDS
    }
    return made(Result, **scores, conceded=fields.get("conceded") or None)


def sheet_totals(day: Day, game: Game, fields: dict[str, str]) -> dict[str, str]:
    """Return each end's raw score from the counts on a score sheet."""
    totals = dict.fromkeys(ENDS, 0)
    for index, line in enumerate(day.grid_of(game).lines()):
        for end in ENDS:
            if fields.get(name := f"count-{end}-{index}"):
                totals[end] += line.worth(end, whole(fields, name, f"'{line.label}'", 0, line.most))
    return {end: str(total) for end, total in totals.items()}
