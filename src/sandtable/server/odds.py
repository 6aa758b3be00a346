"""The odds calculator: its page, and the same answers as JSON."""

from itertools import groupby
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictBool, StrictInt

from sandtable.engine import calculator, catalogue
from sandtable.engine.calculator import Asked
from sandtable.engine.jsonish import Json
from sandtable.engine.queries import Query
from sandtable.engine.validation import Model
from sandtable.server.pages import templates

router = APIRouter()


class Question(Model):
    game: Annotated[str, Field(max_length=200, description="A game's name or a scenario's id.")]
    kind: Annotated[str, Field(max_length=80)] = ""
    options: dict[str, StrictBool | StrictInt | str | list[str]] = Field(default_factory=dict)


def _asked(question: Question, lenient: bool) -> Asked:
    scenario = calculator.offered_scenario(question.game)
    return Asked(scenario, question.kind, Query(question.options, lenient=lenient))


@router.post("/api/odds")
def answer(question: Question) -> Json:
    """Give the exact odds of one roll, with each modifier and its rule."""
    return _asked(question, False).json()


@router.post("/api/odds/form")
def form(question: Question) -> Json:
    """List a game's kinds of roll, and the options of one. Values that do not fit are dropped."""
    asked = _asked(question, True)
    kinds = {name: each.title for name, each in asked.questions.items()}
    return {"kind": asked.kind, "kinds": kinds, "fields": asked.query.fields}


@router.get("/odds", include_in_schema=False)
def page(request: Request) -> Response:
    given = request.query_params
    offered = [each for each in catalogue.offered() if calculator.questions(each)]
    options: Json = {name: ",".join(given.getlist(name)) for name in given}
    usual = options.pop("scenario", offered[0].id)  # The name that the other pages take.
    game, kind = options.pop("game", usual), options.pop("kind", "")
    asked = Asked(calculator.offered_scenario(game), kind, Query(options, lenient=True))
    ruleset, query = asked.scenario.ruleset, asked.query
    fields = [field for field in query.fields if field["applies"]]
    context = {
        "asked": asked,
        "odds": asked.odds and asked.odds.json(),
        "games": list(dict.fromkeys([each.ruleset.name for each in offered])),
        "scenarios": [each for each in offered if each.ruleset is ruleset],
        "sections": [(name, list(own)) for name, own in groupby(fields, lambda f: f["section"])],
        "link": urlencode(
            {"game": asked.scenario.id, "kind": asked.kind, **query.changes()}, safe="/,"
        ),
        "percent": calculator.percent,
    }
    return templates.TemplateResponse(request, "odds.html", context)
