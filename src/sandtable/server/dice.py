"""A game's dice page: where its dice come from, each side's luck, and every roll."""

import asyncio
from functools import lru_cache
from itertools import groupby

from fastapi import APIRouter, Request, Response

from sandtable.engine import audit, luck
from sandtable.engine.errors import IllegalAction, RecordError
from sandtable.engine.game import Game
from sandtable.engine.jsonish import Json
from sandtable.engine.sides import ALLIES, AXIS, NAMES
from sandtable.server import orders
from sandtable.server.access import Found
from sandtable.server.pages import templates
from sandtable.store.match import INVITE

router = APIRouter()

# A gap is ordinary, and then worth a word, down to these chances.
ORDINARY = 0.2
NOTABLE = 0.05
RARE = 0.01


def how_often(chance: float) -> str:
    if chance > 0.5:
        return "most games"
    if chance < 1e-6:
        return "less than 1 game in a million"
    return f"1 game in {float(f'{1 / chance:.2g}'):,.0f}"


def reading(tally: luck.Tally) -> str:
    if tally.rarity >= ORDINARY:
        return "Ordinary"
    luck_was = "lucky" if tally.successes > tally.expected else "unlucky"
    degree = "a little" if tally.rarity >= NOTABLE else "" if tally.rarity >= RARE else "very"
    return f"{degree} {luck_was}".strip().capitalize()


def _row(kind: str, throws: list[luck.Throw]) -> Json:
    tally = luck.tally(throws)
    return {
        "kind": kind,
        "reading": reading(tally),
        "often": how_often(tally.rarity),
        **tally._asdict(),
    }


def _side(throws: list[luck.Throw]) -> Json:
    kinds: dict[str, list[luck.Throw]] = {}
    for throw in throws:
        if throw.trial:
            kinds.setdefault(throw.trial.kind, []).append(throw)
    rows = sorted((_row(*kind) for kind in kinds.items()), key=lambda row: -row["dice"])
    counts = luck.face_counts(throws)
    rarity = luck.unevenness(counts)
    return {
        "rows": rows,
        "total": _row("All rolls", throws) if rows else None,
        "counts": counts,
        "uneven": rarity is not None and rarity < NOTABLE,
        "often": None if rarity is None else how_often(rarity),
    }


@lru_cache(16)  # A match's game is replaced when it changes, and never altered.
def _finding(game: Game) -> Json:
    try:
        found = audit.verify(game.record())
    except RecordError as error:
        return {"verdict": "bad", "text": f"The server's check failed. {error}"}
    unproved = found.dice - found.dice_checked
    dice = (
        f"{unproved} of the {found.dice} dice cannot be checked, since their secret is not in this"
        " game."
        if unproved
        else f"all {found.dice} dice come from the secret."
    )
    steps = (
        "Every step follows from its action and its dice."
        if found.replayed
        else "The game was played under other rules, so its steps cannot be checked."
    )
    verdict = "good" if found.replayed and not unproved else ""
    return {"verdict": verdict, "text": f"The server's check: {dice} {steps}"}


@lru_cache(16)
def _account(game: Game) -> Json:
    lines, replayed = luck.rolled(game)
    throws = [throw for line in lines for throw in line.throws]
    return {
        "dice": game.provenance(),
        "secret": game.origin.secret.hex() if game.over else None,
        "faces_only": not replayed,
        "sides": {side: _side([t for t in throws if t.side == side]) for side in (ALLIES, AXIS)},
        "turns": [(turn, list(some)) for turn, some in groupby(lines, lambda line: line.turn)],
    }


@router.get("/games/{game_id}/dice")
async def dice_page(request: Request, match: Found) -> Response:
    game = orders.game_in(match)
    context = {"id": match.id, "scenario": game.scenario, "over": game.over, "names": NAMES}
    context["online"] = INVITE in match.seats.values()
    return await asyncio.to_thread(
        lambda: templates.TemplateResponse(request, "dice.html", {**context, **_account(game)})
    )


@router.get("/api/games/{game_id}/audit")
async def check_game(match: Found) -> Json:
    """The page asks for this afterwards, because it takes seconds in a long game."""
    if not orders.game_in(match).over:
        raise IllegalAction("A game's dice can be checked only once it is over.")
    return await asyncio.to_thread(_finding, match.game)
