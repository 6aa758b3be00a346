"""Balance studies started from a page. Plain functions here run off the event loop."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import groupby
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse
from pydantic import Field, StrictInt

from sandtable.bots import SEARCHES, STRATEGIES
from sandtable.engine import catalogue
from sandtable.engine.jsonish import Json
from sandtable.engine.options import given_options
from sandtable.engine.rules import Scenario
from sandtable.engine.sides import ALLIES, AXIS
from sandtable.engine.validation import Model
from sandtable.server import guards
from sandtable.server.access import GivenOptions, Text
from sandtable.server.pages import templates
from sandtable.server.study_queue import StudyQueue
from sandtable.studies import files, form
from sandtable.studies.plan import (
    MOST_GAMES,
    MOST_SCENARIOS,
    Study,
    Variant,
    only_built_in,
    plan,
    spread,
)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.studies = StudyQueue(app.state.folder.absolute() / "studies")
    yield
    app.state.studies.close()


router = APIRouter(lifespan=_lifespan)


class Subject(Model):
    scenarios: Annotated[list[Text], Field(min_length=1, max_length=MOST_SCENARIOS)]
    options: GivenOptions = Field(default_factory=dict)

    def found(self) -> list[Scenario[Any]]:
        return [catalogue.named(name) for name in spread(self.scenarios)]


class Varied(Model):
    options: GivenOptions = Field(default_factory=dict)
    figures: Annotated[list[Text], Field(max_length=20)] = Field(default_factory=list)
    scenario: Text = ""


class NewStudy(Subject):
    games: StrictInt = 1000
    seed: Annotated[StrictInt, Field(gt=-(2**63), lt=2**63)] = 1
    axis: Text = "scripted"
    allies: Text = "scripted"
    playouts: StrictInt | None = None
    variant: Varied | None = None


def _queue(request: Request) -> StudyQueue:
    queue: StudyQueue = request.app.state.studies
    return queue


def _hosts_queue(request: Request) -> StudyQueue:
    if not guards.is_local(request):
        raise HTTPException(403, "Only the computer that runs Sandtable may do this to a study.")
    return _queue(request)


Queue = Annotated[StudyQueue, Depends(_queue)]
HostsQueue = Annotated[StudyQueue, Depends(_hosts_queue)]


@router.get("/studies", include_in_schema=False)
def page(request: Request, scenario: str = "") -> Response:
    offered = sorted(catalogue.offered(), key=lambda each: each.ruleset.name)
    context = {
        "games": [(game, list(own)) for game, own in groupby(offered, lambda each: each.ruleset)],
        "chosen": scenario,
        "missing": scenario not in ("", *catalogue.rulesets(), *[each.id for each in offered]),
        "players": sorted(STRATEGIES, key=lambda name: name != "scripted"),
        "searches": SEARCHES,
        "most_games": MOST_GAMES,
        "host": guards.is_local(request),
    }
    return templates.TemplateResponse(request, "studies.html", context)


@router.get("/studies/{study_id}/{name}", include_in_schema=False)
def download(queue: Queue, study_id: str, name: str, save: bool = False) -> Response:
    path = queue.file(study_id, name)
    if path.suffix == ".html" and not save:
        policy = f"{files.POLICY}; frame-ancestors 'none'"
        return FileResponse(path, headers={guards.POLICY: policy})
    return FileResponse(path, filename=re.sub("^report", f"study-{study_id[:6]}", name))


@router.get("/api/studies")
def list_studies(queue: Queue) -> list[Json]:
    return queue.listing()


@router.post("/api/studies/form", dependencies=[Depends(_hosts_queue)])
def describe_study(subject: Subject) -> Json:
    """Return the options and figures that a study of these scenarios can set or vary."""
    from sandtable.authoring.meanings import meaning_at

    found = subject.found()
    fields, figures = form.fields(found, given_options(subject.options)), form.figures(found[0])
    meanings = {key: meaning_at(found[0].ruleset, key.split(".")) for key in figures}
    return {"fields": fields, "figures": figures, "meanings": meanings}


@router.post("/api/studies")
def start_study(new: NewStudy, queue: HostsQueue) -> Json:
    players, found, variant = {AXIS: new.axis, ALLIES: new.allies}, new.found(), None
    only_built_in(players.values())
    if varied := new.variant:
        others = [catalogue.named(varied.scenario)] * len(found) if varied.scenario else []
        origin = others[0].title if others else ""
        variant = Variant(given_options(varied.options), varied.figures, others, origin)
    options = given_options(new.options)
    study = plan(found, new.games, new.seed, players, new.playouts, options, variant=variant)
    return queue.add(study.title(), _about(study), study.rounds * study.arms, study.json())


def _about(study: Study) -> str:
    baseline, *variants = study.subjects[0]
    series = baseline.series
    parts = [" against ".join(series.players.values()), f"seed {series.seed}"]
    parts += [f"{name} = {value}" for name, value in series.options]
    parts += [f"half of them with {'; '.join(variant.changes)}" for variant in variants]
    return ", ".join(parts)


@router.post("/api/studies/{study_id}/cancel", status_code=204)
def cancel_study(study_id: str, queue: HostsQueue) -> None:
    queue.cancel(study_id)


@router.post("/api/studies/{study_id}/resume", status_code=204)
def resume_study(study_id: str, queue: HostsQueue) -> None:
    queue.resume(study_id)


@router.delete("/api/studies/{study_id}", status_code=204)
def delete_study(study_id: str, queue: HostsQueue) -> None:
    queue.delete(study_id)
