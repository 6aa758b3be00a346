"""What aids need beyond the routes of games. docs/aids-reference.md lists these."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Field, StrictInt

from sandtable.engine import catalogue
from sandtable.engine.aid import new_aid
from sandtable.engine.aid_rules import AidRules
from sandtable.engine.errors import ScenarioError
from sandtable.engine.jsonish import Json
from sandtable.engine.ledger import KEEPER
from sandtable.engine.options import Chooser, given_options
from sandtable.engine.validation import Model
from sandtable.server import orders, seats
from sandtable.server.access import Asker, AtStep, Found, GivenOptions, Text, matches_of, view_of
from sandtable.server.company import link_to
from sandtable.server.floods import limit_new_games
from sandtable.server.guards import is_local
from sandtable.server.orders import aid_in
from sandtable.server.pages import templates
from sandtable.store.match import HUMAN, Match, new_code

router = APIRouter()


class Start(Model):
    aid: Text
    scenario: Text | None = None
    options: GivenOptions = Field(default_factory=dict)

    def base(self) -> object:
        """A path is never taken for a scenario over HTTP."""
        return None if self.scenario is None else catalogue.named(self.scenario)


class Draft(Model):
    opening: Text
    answers: Annotated[dict[Text, Text], Field(max_length=100)] = Field(default_factory=dict)


class UndoFrom(AtStep):
    entry: StrictInt


@router.get("/aids/{game}/{name}", include_in_schema=False)
def start_page(request: Request, game: str, name: str) -> Response:
    try:
        kind = catalogue.aid_kind(f"{game}/{name}")
    except ScenarioError as error:
        raise HTTPException(404, str(error)) from None
    scenarios = [catalogue.shipped(each) for each in kind.scenarios]
    scenarios += [each for each in catalogue.users_own() if each.ruleset.name == game]
    context = {"ruleset": catalogue.rulesets()[game], "kind": kind, "scenarios": scenarios}
    return templates.TemplateResponse(request, "aid_start.html", context)


def _extra_page(request: Request, match: Match, name: str, offered: bool) -> Response:
    if not offered:
        raise HTTPException(404, "This game has no such page.")
    context = {"id": match.id, "scenario": match.game.scenario}
    return templates.TemplateResponse(request, name, context)


@router.get("/games/{game_id}/hall", include_in_schema=False)
async def hall_page(request: Request, match: Found) -> Response:
    rules = match.game.scenario
    offered = isinstance(rules, AidRules) and rules.has_hall
    return _extra_page(request, match, "aid_hall.html", offered)


@router.get("/games/{game_id}/sheets", include_in_schema=False)
async def sheets_page(request: Request, match: Found) -> Response:
    rules = match.game.scenario
    offered = isinstance(rules, AidRules) and rules.has_sheets
    return _extra_page(request, match, "aid_sheets.html", offered)


@router.get("/api/aids/{game_id}/sheets")
async def list_sheets(match: Found) -> Json:
    return {"sheets": aid_in(match.game).sheets()}


@router.post("/api/aids/options")
async def describe_aid_options(start: Start) -> Json:
    """Return the form for an aid's options, keeping those given that still fit."""
    chooser = Chooser(given_options(start.options), lenient=True)
    catalogue.aid_rules(start.aid, start.base()).choose(chooser)
    return {"fields": chooser.fields}


@router.post("/api/aids", dependencies=[Depends(limit_new_games)])
async def create_aid(start: Start, request: Request) -> Json:
    aid = new_aid(start.aid, start.base(), options=start.options)
    return await matches_of(request).create(aid, {KEEPER: HUMAN}, is_local(request))


@router.post("/api/aids/{game_id}/form")
async def describe_form(draft: Draft, match: Found) -> Json:
    """Return a form with its odds, for the answers so far. Nothing is entered."""
    return aid_in(match.game).form(draft.opening, draft.answers)


@router.post("/api/aids/{game_id}/undo-from")
async def undo_from(undo: UndoFrom, caller: Asker) -> Response:
    match = await caller.change(lambda match, _: orders.undo_from(match, undo.entry), undo.step)
    return view_of(match, caller.side, None)


@router.post("/api/aids/{game_id}/invitations")
async def invite_device(caller: Asker, request: Request) -> Json:
    """Return a link that lets one more device keep the aid, and one that only shows it."""
    code = new_code()

    def invite(match: Match, side: str) -> Match:
        aid_in(match.game)
        return seats.issue(match, code, side, "invitation")

    await caller.change(invite)
    page = link_to(request, caller.game_id, None)["link"]
    shown = {"display": f"{page}?watch", "hall": f"{page}/hall"}
    return {**link_to(request, caller.game_id, code), **shown}
