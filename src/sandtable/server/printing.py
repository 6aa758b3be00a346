"""Print and play. This gathers what goes on paper, and the page draws it and fills the leaves."""

from itertools import groupby
from typing import Any

from fastapi import APIRouter, Request, Response

from sandtable.engine import catalogue
from sandtable.engine.errors import OptionError, unknown
from sandtable.engine.jsonish import Json
from sandtable.engine.options import Chooser, Options, given_options
from sandtable.engine.parts import part
from sandtable.engine.rules import Scenario
from sandtable.engine.sheets import Sheets
from sandtable.engine.sides import NAMES
from sandtable.server.pages import templates

PAPERS = {"a4": "A4", "letter": "Letter"}
LETTER_COUNTRIES = ("-us", "-ca", "-mx", "-ph")
PARTS = {
    "map": "Map on one page",
    "tiles": "Map at playing size",
    "counters": "Counters and tracks",
    "forces": "Forces and set-up",
    "reference": "Quick reference",
}
OWN = ("scenario", "paper", "size", "parts")  # Any other parameter is an option of the scenario.

router = APIRouter()


def _known(what: str, given: str, known: dict[str, str]) -> str:
    if given not in known:
        raise OptionError(unknown(what, given, known))
    return given


def _paper(request: Request) -> str:
    language = request.headers.get("accept-language", "").partition(",")[0].lower()
    usual = "letter" if language.endswith(LETTER_COUNTRIES) else "a4"
    return _known("paper", request.query_params.get("paper", usual).lower(), PAPERS)


def _kit(scenario: Scenario[Any], options: Options) -> Json:
    sheets, ruleset = part(scenario, Sheets), scenario.ruleset
    return {
        "game": ruleset.name,
        "title": f"{ruleset.title}: {scenario.title}",
        "summary": scenario.summary,
        "draws": (ruleset.folder / "static" / "print.js").exists(),
        "drawings": sheets.drawings(options),
        "markers": [each._asdict() for each in sheets.markers(options)],
        "tracks": [each._asdict() for each in sheets.tracks(options)],
        "forces": [[each._asdict() for each in page] for page in sheets.forces(options)],
        "reference": [each._asdict() for each in sheets.reference(options)],
    }


@router.get("/print", include_in_schema=False)
def page(request: Request) -> Response:
    given, offered = request.query_params, catalogue.offered()
    scenario = catalogue.named(given.get("scenario", offered[0].id))
    # Like the builder's form, this drops the options that another scenario or group lacks.
    chooser = Chooser(given_options({k: v for k, v in given.items() if k not in OWN}), lenient=True)
    scenario.choose(chooser)
    sizes = part(scenario, Sheets).sizes()
    size = next((each for each in sizes if each.value == given.get("size")), sizes[0])
    named = ",".join(given.getlist("parts")).split(",") if "parts" in given else PARTS
    parts, paper = [_known("part", name, PARTS) for name in named if name], _paper(request)
    kit = _kit(scenario, chooser.finish())
    styles = [
        f"/assets/{name}/{sheet}"
        for name, ruleset in catalogue.rulesets().items()
        for sheet in ("game.css", "print.css")
        if (ruleset.folder / "static" / sheet).exists()
    ]
    by_game = groupby(sorted(offered, key=lambda each: each.ruleset.name), lambda s: s.ruleset)
    by_side = groupby(
        chooser.fields if part(scenario, Sheets).has_options else [], lambda f: f["side"]
    )
    context = {
        "scenario": scenario,
        "games": [(ruleset.title, list(own)) for ruleset, own in by_game],
        "options": [(NAMES.get(side, "The game"), list(own)) for side, own in by_side],
        "papers": PAPERS,
        "sizes": sizes,
        "size": size,
        "parts": PARTS,
        "styles": styles,
        "kit": {**kit, "paper": paper, "parts": parts, "scale": size.scale, "size": size.label},
    }
    return templates.TemplateResponse(request, "print.html", context)
