"""Each HTTP call, once, on a server that has just started."""

import time
from typing import Any

from benchmarks.timed.inputs import AIDS, LONGEST, PEOPLE, Inputs
from benchmarks.timed.watch import Watch
from tests.campaign.club import BOTH
from tests.campaign.desk import Event, settings
from tests.serving import Seats, Server, line, news

FORMS = dict(zip(AIDS, ("bombard", "shoot"), strict=True))
PICTURE = b"\x89PNG\r\n\x1a\n"


class Caller:
    """`places` says what the capitals in a path stand for, and `about` tells like calls apart."""

    def __init__(self, server: Server, watch: Watch, about="", headers=None, **places: str) -> None:
        self.server, self.watch, self.headers, self.places = server, watch, headers, places
        self.about = f" ({about})" if about else ""

    def __call__(self, call: str, **request: Any) -> Any:
        method, path = call.split()
        path = "/".join(self.places.get(part, part) for part in path.split("/"))
        with self.watch.timing(call + self.about):
            answer = self.server.http.request(method, path, headers=self.headers, **request)
        if answer.is_error:
            del self.watch.times[call + self.about]
            print(f"{call}{self.about} was refused, and is left out: {answer.text[:200]}")
        else:
            self.watch.requests.add((method, path))
        is_json = "json" in answer.headers.get("content-type", "")
        return answer.json() if is_json and answer.content else None


def _seated(seats: Seats, watch: Watch, about: str, side: str) -> Caller:
    return Caller(seats.server, watch, about, seats.headers(side), GAME=seats.path, ID=seats.id)


def _game(inputs: Inputs, server: Server, watch: Watch, name: str) -> None:
    going, solo, over = (inputs.seats(server, name + end) for end in ("", " solo", " over"))
    [side], scenario, record = solo.tokens, LONGEST[name], inputs.records[name].read_bytes()
    call = _seated(going, watch, name, side)
    view = call("GET GAME")
    with watch.timing(f"WebSocket GAME/live ({name})"), line(going, side) as socket:
        news(socket)
    action = view["actions"][0]["text"]
    call("GET GAME/check", params={"action": action})
    call("POST GAME/actions", json={"step": view["step"], "action": action})
    call("GET GAME/chat")
    call("POST GAME/chat", json={"text": "Your move."})
    call("GET GAME/instructions")
    call("POST GAME/instructions", json={"instructions": {}})
    call("POST GAME/entropy", json={"entropy": "5" * 64})
    call("POST GAME/seats", json={})
    call("GET GAME/link")
    if name == "kasserine":
        call("GET GAME/measure", params={"start": "30,30"})
    call("POST GAME/resign")
    _seated(solo, watch, name, side)("POST GAME/hint", json={"step": 0})
    call = _seated(over, watch, name, side)
    played = len(call("GET GAME/record")["steps"])
    call("GET GAME/audit")
    call("POST GAME/review")
    call("POST GAME/branches", json={"played": played - 1, "seats": PEOPLE})
    call("DELETE GAME")
    call("POST /api/previews/upload", content=record)
    call("POST /api/games/upload", content=record)
    call("POST /api/options", json={"scenario": scenario})
    call("POST /api/odds", json={"game": name})
    call("POST /api/odds/form", json={"game": name})
    seats = {"axis": "human", "allies": "invite"}
    fresh = Seats(server, call("POST /api/games", json={"scenario": scenario, "seats": seats}))
    call = _seated(fresh, watch, name, "axis")
    call("POST GAME/invitations")
    call("POST GAME/transfers")
    fresh.post("resign", "axis")
    call("POST GAME/rematch")


def _set_up(server: Server, watch: Watch) -> None:
    game = server.new_game(seed=1)
    view = game.my_turn()
    game.post("actions", view["side"], step=0, action=view["actions"][0]["text"])
    call = _seated(game, watch, "", view["side"])
    call("POST GAME/undo", json={"step": 1})
    call("POST GAME/auto-setup", json={"step": 2})
    game.my_turn()


def _aid(inputs: Inputs, server: Server, watch: Watch, name: str) -> None:
    aid = inputs.seats(server, name)
    call = _seated(aid, watch, name, *aid.tokens)
    played = call("GET GAME")["played"]
    call("POST /api/aids/options", json={"aid": name})
    call("POST /api/aids", json={"aid": name})
    call("GET /api/aids/ID/sheets")
    call("POST /api/aids/ID/invitations")
    call("POST /api/aids/ID/form", json={"opening": FORMS[name]})
    call("POST /api/aids/ID/undo-from", json={"step": 0, "entry": played - 1})
    call("POST GAME/actions", json={"step": 1, "action": "next"})


def _workbench(inputs: Inputs, server: Server, watch: Watch) -> None:
    call = Caller(server, watch)
    for path in ("/api/health", "/openapi.json", "/api/scenarios", "/api/studies", "/rules"):
        call(f"GET {path}")
    call("POST /api/games/list", json={})
    study = {"scenarios": ["gazala/rush"]}
    call("POST /api/studies/form", json=study)
    study |= {"games": 10 * inputs.scale, "axis": "random", "allies": "random"}
    call.places["ID"] = call("POST /api/studies", json=study)["id"]
    call("POST /api/studies/ID/cancel")
    call("POST /api/studies/ID/resume")
    while server.http.get("/api/studies").json()[0]["state"] in ("waiting", "running"):
        time.sleep(0.1)
    call("GET /studies/ID/report.html")
    call("DELETE /api/studies/ID")
    for name in ("gazala", "levant"):
        call, scenario = Caller(server, watch, name), {"scenario": LONGEST[name]}
        call("GET /workbench/download", params=scenario)
        opened = call("GET /api/editor/open", params=scenario)
        work = {key: opened[key] for key in ("source", "data")}
        call("POST /api/editor/read/upload", content=work["source"])
        call("POST /api/editor/check/upload", json=work)
        call("POST /api/editor/text/upload", json=work)
        saved = call("POST /api/editor/save/upload", json=work)
        call("POST /api/editor/remove", params={"scenario": f"{name}/{saved['name']}"})
        call("POST /api/workbench/upload", content=saved["source"])


def _club(inputs: Inputs, server: Server, watch: Watch) -> None:
    event, score = inputs.event, {"north": 5, "south": 3, "reason": "Agreed."}
    places = {"DESK": event.desk, "EVENT": event.public, "PHONE": inputs.phone}
    call = Caller(server, watch, N=str(inputs.under_way), **places)
    call.places["ID"] = event.campaign.id
    call("GET /api/campaigns/ID/grids/1/map")
    call("POST /api/campaigns/ID/grids/1/options", json={"scenario": ""})
    call("GET DESK/standings.csv")
    call("GET DESK/games.csv")
    call("GET DESK/event.json")
    exported = server.http.get(f"{event.desk}/event.json").content
    call("POST /campaigns/load/upload", files={"file": exported})
    empty = call("POST /campaigns/new/upload", data=settings())["go"]
    call("POST DESK/players/preview/upload", files={"file": inputs.roster.read_bytes()})
    row = {f"{key}-1": value for key, value in {"take": "on", "name": "Listed", **BOTH}.items()}
    call("POST DESK/players/import/upload", data=row)
    call("POST DESK/players", data={"name": "Late", **BOTH})
    call("POST DESK/players/computer")
    call("POST DESK/players/check-in")
    call("POST DESK/pictures/1/upload", files={"file": PICTURE + bytes(900_000 * inputs.scale)})
    call("GET EVENT/pictures/1")
    call("POST DESK/pictures/1/remove")
    call("POST EVENT/games/N/preview", data=score)
    call("POST DESK/games/N/venue", data={"on_screen": "true"})
    call("POST DESK/games/N/open")
    call("POST PHONE/games/N/open")
    call("POST PHONE/games/N/venue", data={"on_screen": "false"})
    call("POST PHONE/games/N/result", data=score)
    call("POST DESK/games/N/result", data=score)
    call("POST DESK/games/N/withdraw", data=score)
    call("POST DESK/games/N/void", data=score)
    call("POST PHONE/status", data={"status": "break"})
    call.places["P"] = f"p{len(inputs.names) + 2}"
    call("POST DESK/players/P", data={"name": "Later", **BOTH})
    call("POST DESK/players/P/status", data={"status": "break"})
    call("POST DESK/players/P/link")
    call("POST DESK/players/P/remove")
    call("POST DESK/tables", data={"grid": 1})
    call("POST DESK/tables/1", data={"closed": "true"})
    call.places["N"] = str(len(server.http.get(f"{event.desk}/event.json").json()["entries"]) - 1)
    call("POST DESK/log/N/undo")
    last = {"north": f"p{len(inputs.names) // 2}", "south": f"p{len(inputs.names) // 2 - 1}"}
    call("POST DESK/seat", data={"table": len(inputs.names) // 2, "reason": "Arranged.", **last})
    call("POST DESK/settings", data=settings())
    call.places["PHONE"] = call("POST EVENT/join", data={"name": "Walk-in", **BOTH})["go"]
    call("POST PHONE/groups", data=BOTH)
    call("POST DESK/start-now")
    call("POST DESK/pause", data={"paused": "false"})
    call.places["DESK"] = empty.removesuffix("/players")
    call("POST DESK/close", data={"closed": "true"})
    solo = {"format": "gazala", "name": "Me", "opponents": 3, "games_each": 3, **BOTH}
    call("POST /campaigns/solo", data=solo)
    careful = Event(server, "ABCD", approval="on")
    pairing = careful.wait_for("proposed", 1)[-1]["pairings"][0]
    call.places["DESK"] = careful.desk
    call("POST DESK/approve", data={"pairings": "{table} {north} {south}".format(**pairing)})


def time_all(inputs: Inputs, watch: Watch) -> None:
    with inputs.serving() as server:
        for name in LONGEST:
            _game(inputs, server, watch, name)
        _set_up(server, watch)
        for name in AIDS:
            _aid(inputs, server, watch, name)
        _workbench(inputs, server, watch)
        _club(inputs, server, watch)
