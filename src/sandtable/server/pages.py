"""The pages that a browser opens."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates

from sandtable.engine import catalogue, limits
from sandtable.engine.aid import Aid
from sandtable.engine.errors import unknown
from sandtable.server.access import Found

router = APIRouter()
_game_folders = [ruleset.folder for ruleset in catalogue.rulesets().values()]
# A game's own templates are in its folder, under templates/<game>/.
templates = Jinja2Templates(
    [each / "templates" for each in (Path(__file__).parent, *_game_folders)]
)


@router.get("/")
def home(request: Request, scenario: str = "") -> Response:
    shipped, own = catalogue.scenarios(), catalogue.users_own()
    games = [
        (ruleset, [each for each in shipped + own if each.ruleset is ruleset])
        for ruleset in catalogue.rulesets().values()
    ]
    named = next((each for each in shipped + own if each.id == scenario), None)
    context = {
        "games": games,
        "users_own": own,
        "chosen": named or shipped[0],
        "missing": "" if named else scenario[: limits.NAME_LENGTH],
    }
    return templates.TemplateResponse(request, "home.html", context)


@router.get("/games")
async def my_games(request: Request) -> Response:
    return templates.TemplateResponse(request, "games.html")


@router.get("/games/{game_id}")
async def play(request: Request, match: Found) -> Response:
    context = {"id": match.id, "scenario": match.game.scenario}
    page = "aid.html" if isinstance(match.game, Aid) else "play.html"
    return templates.TemplateResponse(request, page, context)


@router.get("/rules")
async def first_rulebook() -> Response:
    return RedirectResponse(f"/rules/{next(iter(catalogue.rulesets()))}")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> Response:
    from sandtable.server.rulebook import rulebook

    if game not in catalogue.rulesets():
        raise HTTPException(404, unknown("game", game, catalogue.rulesets()))
    context = {"book": rulebook(game), "shelf": catalogue.rulesets().values()}
    return templates.TemplateResponse(request, "rules.html", context)


@router.get("/hosting")
async def hosting(request: Request) -> Response:
    from sandtable.server.rulebook import hosting_guide

    return templates.TemplateResponse(request, "rules.html", {"book": hosting_guide()})
